"""Does the hand have this yaku, and why not?"""

from dataclasses import replace
from functools import partial

from rules.core.readings import Shape
from rules.core.ruleset import Ruleset
from rules.puzzles import near_yaku
from rules.puzzles.model import Choice, Level
from rules.puzzles.near_yaku import Theme
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap
from rules.rulings.questions import WinQuestion
from rules.rulings.win import rule_win
from rules.scoring.conditions import Fault
from rules.scoring.layouts import layouts
from rules.scoring.missed import faults_of, missed

HOUSE_OPTIONS = ()
_THEMES = (
    ("guest_wind", Level.EASY, near_yaku.VALUE_TRIPLET),
    ("twin_runs", Level.EASY, near_yaku.TWIN_RUNS),
    ("full_flush", Level.EASY, near_yaku.FULL_FLUSH),
    ("almost_pinfu", Level.MEDIUM, near_yaku.PINFU),
    ("outside_hand", Level.MEDIUM, near_yaku.PURE_OUTSIDE),
    ("concealed_triplets", Level.HARD, near_yaku.CONCEALED_TRIPLETS),
    ("tangled_pinfu", Level.HARD, near_yaku.TANGLED_PINFU),
)


def solve(question: WinQuestion, rules: Ruleset) -> Choice:
    """The flaws. Every way to split the hand must show the same ones, or another choice would be true."""
    win, (yaku,) = rule_win(question, rules).claim.win, question.yaku or ()
    if not (miss := missed(win, yaku, rules)):
        return ()
    found = layouts(win, rules)
    splits = {_flaws(faults_of(layout, yaku)) for layout in found}
    need(not miss.because and len(splits) == 1)
    # A shanpon wait makes a triplet, and is not two-sided either.
    need(yaku != "pinfu" or all(layout.shape is not Shape.TWO_PAIRS for layout in found))
    return splits.pop()


def _flaws(faults: dict[str, Fault]) -> Choice:
    """Two conditions can each fail in two ways that players tell apart."""
    flaws = []
    for name, fault in faults.items():
        if name == "value_triplet":
            flaws += ["guest_wind" if group.is_triplet else "value_pair" for group in fault.groups] or [name]
        elif name == "concealed_triplets":
            flaws += [name if group.called else "ronned_triplet" for group in fault.groups]
        else:
            flaws.append(name)
    return tuple(dict.fromkeys(flaws))


def offer(question: WinQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """One flaw each, so a deal with two is thrown back."""
    theme = next(theme for *_, theme in _THEMES if (theme.yaku,) == question.yaku)
    return [(), *((flaw,) for flaw in theme.flaws_for(pool.rules.players))]


def _deal(theme: Theme, pool: TilePool) -> WinQuestion:
    hand = theme.hand(pool, pool.aim(("", *theme.flaws_for(pool.rules.players))))
    return replace(hand.ask(), yaku=(theme.yaku,))


def _trap(name: str, level: Level, theme: Theme) -> Trap:
    fewer = theme is near_yaku.TANGLED_PINFU  # than any other pinfu has
    choices = ((), *((flaw,) for flaw in theme.flaws)) if fewer else ()
    weight = 0.7 if theme is near_yaku.PURE_OUTSIDE else 1
    return Trap(name, level, partial(_deal, theme), weight=weight, choices=choices)


TRAPS = tuple(_trap(*it) for it in _THEMES)

"""Which of two yaku does this hand have?"""

from dataclasses import replace
from functools import partial
from itertools import product

from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.puzzles import near_yaku
from rules.puzzles.model import Choice, Level
from rules.puzzles.near_yaku import Theme
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap, subsets
from rules.rulings.questions import WinQuestion
from rules.rulings.win import rule_win
from rules.scoring.adapter import score
from rules.scoring.missed import missed, scored_as

HOUSE_OPTIONS = ("open_tanyao",)


def solve(question: WinQuestion, rules: Ruleset) -> Choice:
    """A yaku that is there but not counted is a matter of words, so such a hand is thrown back."""
    win = rule_win(question, rules).claim.win
    need(win.tile.plain in waits(win.hand, rules))
    misses = {yaku: missed(win, yaku, rules) for yaku in question.yaku or ()}
    need(not any(miss and miss.because for miss in misses.values()))
    return tuple(yaku for yaku, miss in misses.items() if not miss)


def offer(question: WinQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    return subsets(question.yaku or ())


def _deal(theme: Theme, companions: list[str], pool: TilePool) -> WinQuestion:
    """The theme's yaku, and another that such hands often have.

    Which is named first stays the same from deal to deal, or the likelier would be right more often.
    """
    second, first, at = pool.aim([*product((False, True), (False, True), range(2))])
    wanted = first, second
    hand = theme.hand(pool, "" if wanted[at] else pool.pick(theme.flaws_for(pool.rules.players)))
    value = score(hand.win, pool.rules)
    asked = [pool.pick([it for it in companions if bool(scored_as(value, it)) is wanted[1 - at]])]
    asked.insert(at, theme.yaku)
    return replace(hand.ask(), yaku=tuple(asked))


def _trap(name: str, level: Level, theme: Theme, companions: str) -> Trap:
    return Trap(name, level, partial(_deal, theme, companions.split()), group=name)


TRAPS = (
    _trap("all_simples", Level.EASY, near_yaku.ALL_SIMPLES, "iipeikou pinfu"),
    _trap("guest_wind", Level.EASY, near_yaku.VALUE_TRIPLET, "iipeikou menzen_tsumo"),
    _trap("twin_runs", Level.EASY, near_yaku.TWIN_RUNS, "tanyao menzen_tsumo"),
    _trap("almost_pinfu", Level.MEDIUM, near_yaku.PINFU, "tanyao iipeikou"),
    _trap("straight", Level.MEDIUM, near_yaku.STRAIGHT, "pinfu honitsu"),
    replace(
        _trap("three_colours", Level.MEDIUM, near_yaku.THREE_COLOURS, "pinfu tanyao"),
        arises=lambda rules: rules.players == 4,
    ),
    replace(_trap("outside_hand", Level.HARD, near_yaku.OUTSIDE, "pinfu iipeikou yakuhai"), weight=0.5),
    _trap("concealed_triplets", Level.HARD, near_yaku.CONCEALED_TRIPLETS, "toitoi"),
    _trap("pairs_or_runs", Level.HARD, near_yaku.TWO_TWINS, "pinfu tanyao"),
    _trap("tangled_pinfu", Level.HARD, near_yaku.TANGLED_PINFU, "iipeikou"),
)

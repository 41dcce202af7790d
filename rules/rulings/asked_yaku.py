"""Does this win have the yaku that were asked about?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.core.events import By
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.rulings.questions import WinQuestion
from rules.scoring.adapter import Win, score
from rules.scoring.missed import Miss, missed, scored_as


@dataclass(frozen=True, slots=True)
class AskedYaku:
    """`held` are the others, by the names under which they score. `assumed` are the options that were not
    given, where another value of one would change which yaku are missed."""

    misses: list[Miss]
    held: list[str]
    assumed: list[str]


def rule_on_yaku(asked: Sequence[str], question: WinQuestion, win: Win, rules: Ruleset) -> AskedYaku:
    misses = [miss for yaku in asked if (miss := missed(win, yaku, rules))]
    value = score(win, rules) if len(misses) < len(asked) else None

    def changes(other: Win) -> bool:
        return [yaku for yaku in asked if missed(other, yaku, rules)] != [miss.yaku for miss in misses]

    told_how = question.by or question.events or question.extra
    winds = any(win.hand.plus(win.tile).tiles.count(wind.tile) >= 2 for wind in Seat)
    untold = {
        "by": [] if told_how else [replace(win, by=by) for by in By],
        "seat": [replace(win, seat=it) for it in seats(rules.players) if winds and not question.seat],
        "round": [replace(win, round=it) for it in (Seat.EAST, Seat.SOUTH) if winds and not question.round],
    }
    return AskedYaku(
        misses,
        [name for yaku in asked for name in scored_as(value, yaku)],
        [option for option, wins in untold.items() if any(map(changes, wins))],
    )

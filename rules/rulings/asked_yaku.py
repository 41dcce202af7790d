"""Does this win have the yaku that were asked about?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.core.ruleset import Ruleset
from rules.rulings.other_wins import holds_winds, left_open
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

    untold = {
        option: [replace(win, **{option: it}) for it in values]
        for option, values in left_open(question, win, rules).items()
        if values[1:] and (option == "by" or holds_winds(win))
    }
    return AskedYaku(
        misses,
        [name for yaku in asked for name in scored_as(value, yaku)],
        [option for option, wins in untold.items() if any(map(changes, wins))],
    )

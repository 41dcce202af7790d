"""The score table, which /points shows when it is given nothing."""

from bot.answers.answer import Answer, FollowUp, Mark
from bot.pictures.grid import Cell, Grid
from bot.text.phrasebook import Phrasebook
from rules.core.events import By
from rules.core.ruleset import Ruleset
from rules.scoring.points import LIMIT_BASE, LIMIT_HAN, base_points, cannot_happen, honba_value, payments

HAN = (1, 2, 3, 4)
FU = (20, 25, 30, 40, 50, 60, 70)


def score_table(rules: Ruleset, say: Phrasebook, *, dealer: bool) -> Answer:
    def cell(base: int, ways: list[By]) -> Cell:
        """A ron above a tsumo, whose payments are written the smaller first."""
        paid = {by: sorted(set(payments(base, by, rules, dealer=dealer))) for by in ways}
        return tuple("/".join(map(str, paid[by])) if by in paid else "-" for by in By)

    counted = {
        fu: [
            cell(base_points(han, fu, rules), [by for by in By if not cannot_happen(han, fu, by)])
            for han in HAN
        ]
        for fu in FU
    }
    limits = {limit: cell(base, list(By)) for limit, base in LIMIT_BASE.items()}
    role = "dealer" if dealer else "other"
    heads = [say("points.han", han=han) for han in HAN]
    rows = [
        ((say(f"points.table.role.{role}"),), *((head,) for head in heads)),
        *(((say("points.fu", fu=fu),), *cells) for fu, cells in counted.items()),
        tuple((say(f"limit.{limit}"), _from_han(limit, rules, say)) for limit in limits),
        tuple(limits.values()),
    ]
    alt = [say.join(heads, "list")]
    alt += [f"{say('points.fu', fu=fu)}: {', '.join(map(_in_line, cells))}" for fu, cells in counted.items()]
    alt += [f"{say(f'limit.{limit}')}: {_in_line(it)}" for limit, it in limits.items()]
    other = "other" if dealer else "dealer"
    return Answer(
        Mark.YES,
        say(f"points.table.title.{role}"),
        [say(f"points.table.key.{role}")],
        grid=Grid(tuple(rows), "\n".join(alt), sections=(1, len(FU) + 1)),
        advice=[say("points.table.honba", points=honba_value(rules))],
        details=alt,
        follow_ups=[FollowUp(say(f"points.table.role.{other}"), {"dealer": str(not dealer).lower()})],
        fields=dict.fromkeys(("han", "fu", "points", "total")),
    )


def _from_han(limit: str, rules: Ruleset, say: Phrasebook) -> str:
    counts = limit != "yakuman" or rules.counted_yakuman
    return say("points.table.from_han", han=LIMIT_HAN[limit]) if counts else ""


def _in_line(cell: Cell) -> str:
    return f"{cell[0]} ({cell[1]})"

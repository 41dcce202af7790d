"""The score table, which /points shows when it is given nothing."""

from bot.answers.answer import Answer, FollowUp, Mark
from bot.pictures.grid import Cell, Grid
from bot.text.phrasebook import Phrasebook
from rules.core.events import By
from rules.rulings.price_list import FU, HAN, Price, PriceList


def score_table(prices: PriceList, say: Phrasebook, *, dealer: bool) -> Answer:
    counted = {fu: list(map(_cell, row)) for fu, row in prices.counted.items()}
    limits = {limit: _cell(price) for limit, price in prices.limits.items()}
    role = "dealer" if dealer else "other"
    heads = [say("points.han", han=han) for han in HAN]
    rows = [
        ((say(f"points.table.role.{role}"),), *((head,) for head in heads)),
        *(((say("points.fu", fu=fu),), *cells) for fu, cells in counted.items()),
        tuple((say(f"limit.{limit}"), _from_han(prices.from_han.get(limit), say)) for limit in limits),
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
        advice=[say("points.table.honba", points=prices.honba)],
        details=alt,
        follow_ups=[FollowUp(say(f"points.table.role.{other}"), {"dealer": str(not dealer).lower()})],
        fields=dict.fromkeys(("han", "fu", "points", "total")),
    )


def _cell(price: Price) -> Cell:
    """A ron above a tsumo."""
    return tuple("/".join(map(str, price[by])) if by in price else "-" for by in By)


def _from_han(han: int | None, say: Phrasebook) -> str:
    return say("points.table.from_han", han=han) if han else ""


def _in_line(cell: Cell) -> str:
    return f"{cell[0]} ({cell[1]})"

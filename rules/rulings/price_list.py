"""What every common han and fu, and every limit, pays: the figures of the score table."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.events import By
from rules.core.ruleset import Ruleset
from rules.scoring.points import LIMIT_BASE, LIMIT_HAN, base_points, cannot_happen, honba_value, payments

HAN = (1, 2, 3, 4)
FU = (20, 25, 30, 40, 50, 60, 70)

# The payments for each way in which such a hand can be won, the smaller first.
Price = dict[By, list[int]]


@dataclass(frozen=True, slots=True)
class PriceList:
    """`counted` has a price for each of HAN, by fu. `from_han` has the limits that han alone can reach."""

    counted: dict[int, list[Price]]
    limits: dict[str, Price]
    from_han: dict[str, int]
    honba: int


def price_list(rules: Ruleset, *, dealer: bool) -> PriceList:
    def price(base: int, ways: Iterable[By]) -> Price:
        return {by: sorted(set(payments(base, by, rules, dealer=dealer))) for by in ways}

    def counted(han: int, fu: int) -> Price:
        return price(base_points(han, fu, rules), (by for by in By if not cannot_happen(han, fu, by)))

    return PriceList(
        {fu: [counted(han, fu) for han in HAN] for fu in FU},
        {limit: price(base, By) for limit, base in LIMIT_BASE.items()},
        {limit: han for limit, han in LIMIT_HAN.items() if limit != "yakuman" or rules.counted_yakuman},
        honba_value(rules),
    )

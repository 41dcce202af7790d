"""What han and fu, a limit, or a list of yaku pay."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product, starmap

from rules.core.errors import Ambiguous, Impossible, Unreadable
from rules.core.events import By
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat
from rules.game.settlement import Winner, settle_wins
from rules.rulings.guess import Holds, Worth, check_guess
from rules.rulings.price_list import PriceList, price_list
from rules.rulings.questions import PointsQuestion
from rules.scoring.named import NamedHand, named_hand
from rules.scoring.points import (
    KIRIAGE_BASE,
    LIMIT_BASE,
    LIMIT_HAN,
    MANGAN_BASE,
    STICK,
    YAKUMAN_HAN,
    base_points,
    cannot_happen,
    honba_value,
    limit_of,
    payments,
    raw_base,
    rounded_up,
    shares,
)
from rules.scoring.yaku import DORA, DOUBLE_YAKUMAN, HAN

COMMON_FU = (30, 40, 50, 60)
MOST_FU_CASES = 3


@dataclass(frozen=True, slots=True)
class Value:
    """One thing that the hand may be worth. What makes no difference to it is None.

    With `or_more`, higher fu pay the same.
    """

    by: By
    closed: bool | None
    yaku: dict[str, int]
    han: int | None
    fu: int | None
    base: int
    or_more: bool = False

    @property
    def counted_base(self) -> int | None:
        """What han and fu multiply to, unless a limit takes its place."""
        return None if limit_of(self.base) else raw_base(self.han or 0, self.fu or 0)

    def paid_by_share(self, rules: Ruleset, *, dealer: bool) -> dict[int, int]:
        """For each multiple of the base that somebody owes, what they pay once it is rounded up."""
        paid = payments(self.base, self.by, rules, dealer=dealer)
        return dict(zip(shares(self.by, rules, dealer=dealer), paid, strict=True))


@dataclass(frozen=True, slots=True)
class Payout:
    """`points` are the hand's own. `paid` is what each payer hands over, honba included."""

    points: int
    paid: tuple[int, ...]
    total: int


@dataclass(frozen=True, slots=True)
class PointsRuling:
    """With no `values` the hand cannot win, or nothing was asked. A ron and a non-dealer come first.

    `ruled_out` says why han and fu cannot come by one of the ways that the question left open.
    """

    question: PointsQuestion
    values: tuple[Value, ...] = ()
    named: NamedHand | None = None
    options: tuple[str, ...] = ()
    ruled_out: tuple[Impossible, ...] = ()

    def price_list(self, rules: Ruleset) -> PriceList:
        return price_list(rules, dealer=bool(self.question.dealer))

    def extras(self, rules: Ruleset) -> tuple[int, int]:
        """What the honba and the sticks add, in points."""
        return (self.question.honba or 0) * honba_value(rules), (self.question.sticks or 0) * STICK

    @property
    def is_table(self) -> bool:
        return self.named is None

    @property
    def roles(self) -> tuple[bool, ...]:
        """Whether the winner deals, in each case that is left open."""
        names = self.question.yaku or ()
        dealer = "tenhou" in names if {"tenhou", "chiihou", "renhou"} & {*names} else self.question.dealer
        return (False, True) if dealer is None else (dealer,)

    @property
    def lacks_ron(self) -> bool:
        """Whether a ron was left open, and has too few han."""
        left_open = not (self.question.by or (self.named and self.named.by) or self.ruled_out)
        return left_open and all(value.by is By.TSUMO for value in self.values)

    @property
    def leading(self) -> tuple[Value, ...]:
        """The values of the first way of winning. If there are several, more must be known."""
        return tuple(value for value in self.values if value.by is self.values[0].by)

    def payout(self, value: Value, rules: Ruleset, *, dealer: bool) -> Payout:
        seat, sticks = Seat.EAST if dealer else Seat.SOUTH, self.question.sticks or 0
        discarder = Seat.WEST if value.by is By.RON else None
        winner = Winner(seat, value.base, sticks)
        changes = settle_wins(rules, [winner], discarder, self.question.honba or 0, sticks).changes
        points = sum(payments(value.base, value.by, rules, dealer=dealer))
        return Payout(points, tuple(-change for change in changes.values() if change < 0), changes[seat])

    def guess_holds(self, rules: Ruleset) -> Holds | None:
        """None if there is no guess, or these values cannot settle it."""

        def worth(value: Value, dealer: bool) -> Worth:
            payout, own = self.payout(value, rules, dealer=dealer), value.paid_by_share(rules, dealer=dealer)
            return Worth(
                value.base, {payout.points, sum(payout.paid), payout.total}, [{*payout.paid}, {*own.values()}]
            )

        if not self.question.guess or self.lacks_ron:
            return None
        leading = [worth(value, self.roles[0]) for value in self.leading]
        holds = check_guess(self.question.guess, leading, starmap(worth, product(self.values, self.roles)))
        only_common_fu = len({it.fu for it in self.values}) >= MOST_FU_CASES
        return None if only_common_fu and holds in ("no", "more") else holds


def rule_points(question: PointsQuestion, rules: Ruleset) -> PointsRuling:
    if question.han is None and not question.yaku:
        if question.fu is not None or question.guess:
            raise Unreadable("read.missing_option", option="han", command="points")
        return PointsRuling(question, options=("kiriage", "counted_yakuman"))
    named = named_hand(question.yaku or (), rules)
    if named.by and question.by not in (None, named.by):
        raise Impossible(f"points.only_{named.by}")
    ruling = PointsRuling(question, named=named)
    if question.dealer not in (None, *ruling.roles):
        raise Impossible("points.blessing")
    values: list[Value] = []
    refusals = []
    ways = [by] if (by := question.by or named.by) else list(By)
    forms = [True, False] if named.closed is None else [named.closed]
    for by, closed in product(ways, forms):
        try:
            values += _values(question, named, rules, by, closed)
        except Impossible as refusal:
            refusals.append(refusal)
    if refusals and not values:
        raise refusals[0]
    merged = [value for by in ways for value in _merged([it for it in values if it.by is by], len(forms))]
    options = _options(question, named, values, rules)
    return replace(ruling, values=tuple(merged), options=options, ruled_out=tuple(refusals))


def _values(
    question: PointsQuestion, named: NamedHand, rules: Ruleset, by: By, closed: bool
) -> Iterator[Value]:
    yaku = named.han(rules, by, closed=closed) if named.counts or named.left_out else {}
    limits = [name for name in question.yaku or () if name in LIMIT_BASE]
    if len(set(limits)) > 1:
        raise Ambiguous("points.two_limits")
    counted = sum(yaku.values())
    if any(han >= YAKUMAN_HAN and name not in DORA for name, han in yaku.items()):
        yield Value(by, closed, yaku, counted, None, base_points(counted, 0, rules, yakuman=True))
    elif limits and question.han is None:
        if base_points(counted, COMMON_FU[0], rules) > LIMIT_BASE[limits[0]]:
            raise Impossible("points.more_than_said", han=counted)
        times = len(limits) if limits[0] == "yakuman" and (rules.yakuman_stack or rules.double_yakuman) else 1
        yield Value(by, closed, {}, None, None, LIMIT_BASE[limits[0]] * times)
    elif question.han is not None and question.han < counted:
        raise Impossible("points.more_than_said", han=counted)
    elif (han := question.han or counted) - sum(yaku.get(it, 0) for it in DORA) >= rules.min_han:
        for fu, or_more in _fu_cases(question.fu, han, named, rules, by, closed):
            base = base_points(han, fu or 0, rules)
            if limits and limit_of(base) != limits[0]:
                if question.fu or han >= LIMIT_HAN["mangan"]:
                    raise Impossible("points.other_limit", han=han)
                continue
            yield Value(by, closed, yaku if han == counted else {}, han, fu, base, or_more)


def _fu_cases(
    said: int | None, han: int, named: NamedHand, rules: Ruleset, by: By, closed: bool
) -> Iterator[tuple[int | None, bool]]:
    """Each fu to show, and whether more would pay the same."""
    pinfu = 20 if by is By.TSUMO else 30
    fixed = 25 if named.counts["chiitoitsu"] else pinfu if named.counts["pinfu"] else None
    if said is not None:
        said = said if said == 25 or said < 20 else rounded_up(said, 10)
        if fixed and said != fixed:
            raise Impossible("points.seven_pairs_fu" if fixed == 25 else "points.pinfu_fu")
    if (fu := fixed or said) is not None:
        if why := cannot_happen(han, fu, by):
            raise Impossible(f"points.{why}")
        yield fu, False
    elif han >= LIMIT_HAN["mangan"]:
        yield None, False
    else:
        # Where all the yaku are named and pinfu is not, a closed ron has some fu beyond its 30.
        all_named = closed and by is By.RON and han == sum(named.han(rules, by, closed=True).values())
        for fu in COMMON_FU[all_named:][:MOST_FU_CASES]:
            yield fu, (or_more := base_points(han, fu, rules) == MANGAN_BASE)
            if or_more:
                break


def _merged(values: list[Value], forms: int) -> list[Value]:
    """Closed and open are told apart only where the question left that open and the han differ."""
    if forms > 1 and (len({it.han for it in values}) > 1 or len({it.closed for it in values}) == 1):
        return values
    unique = {value.fu: replace(value, closed=None) for value in values}
    return sorted(unique.values(), key=lambda value: value.fu or 0)


def _options(
    question: PointsQuestion, named: NamedHand, values: list[Value], rules: Ruleset
) -> tuple[str, ...]:
    yakuman = [name for name in named.counts if name in HAN and HAN[name][0] == YAKUMAN_HAN]
    deciding = {
        "kiriage": any(raw_base(it.han or 0, it.fu or 0) == KIRIAGE_BASE for it in values),
        "counted_yakuman": not yakuman and any((it.han or 0) >= YAKUMAN_HAN for it in values),
        "yakuman_stack": len(yakuman) + (question.yaku or ()).count("yakuman") > 1,
        "double_yakuman": any(name in DOUBLE_YAKUMAN for name in yakuman),
        "renhou_value": named.counts["renhou"],
        "open_tanyao": named.counts["tanyao"] and not named.closed,
        "min_han": rules.min_han > 1,
    }
    return (*(option for option, decided in deciding.items() if decided), *named.options)

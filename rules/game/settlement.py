"""Who pays whom when a hand ends, and whether the dealer stays."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.core.events import By
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.scoring.points import MANGAN_BASE, STICK, YAKUMAN_BASE, YAKUMAN_HAN, honba_value, payments


class Why(StrEnum):
    HAND = "hand"
    LIABILITY = "liability"
    HONBA = "honba"
    STICKS = "sticks"
    NOTEN = "noten"
    NAGASHI = "nagashi"
    CHOMBO = "chombo"


@dataclass(frozen=True, slots=True)
class Payment:
    """A payer of None is the table, which holds the sticks."""

    payer: Seat | None
    payee: Seat
    points: int
    why: Why


@dataclass(frozen=True, slots=True)
class Liability:
    """`han` are those of the yakuman that `seat` fed, or None if they answer for the hand as such."""

    seat: Seat
    han: int | None = None


@dataclass(frozen=True, slots=True)
class Winner:
    """`sticks` is how many this winner takes from the table."""

    seat: Seat
    base: int
    sticks: int = 0
    liabilities: tuple[Liability, ...] = ()


@dataclass(frozen=True, slots=True)
class Settlement:
    """A hand is `void` after an abort or a chombo. `options` are those that decided something here."""

    players: int
    payments: tuple[Payment, ...]
    dealer_repeats: bool
    next_honba: int
    sticks_left: int
    void: bool = False
    options: tuple[str, ...] = ()

    @property
    def changes(self) -> dict[Seat, int]:
        """What each seat gains or loses now. Deposits made earlier are not in it."""
        changes = dict.fromkeys(seats(self.players), 0)
        for payment in self.payments:
            changes[payment.payee] += payment.points
            if payment.payer:
                changes[payment.payer] -= payment.points
        return changes


def settle_wins(
    rules: Ruleset, winners: Sequence[Winner], discarder: Seat | None, honba: int = 0, sticks: int = 0
) -> Settlement:
    """A tsumo has no discarder. The nearest winner comes first; `sticks` are all that lie on the table."""
    paid: list[Payment] = []
    for winner in winners:
        takes_honba = winner is winners[0] or rules.multiple_ron_sticks == "own_back"
        paid += _for_win(rules, winner, discarder, honba * takes_honba)
        paid.append(Payment(None, winner.seat, winner.sticks * STICK, Why.STICKS))
    repeats = any(winner.seat is Seat.EAST for winner in winners)
    fed = [(winner, it) for winner in winners for it in winner.liabilities if it.han]
    deciding = {
        "liability_covers": any(_fed_base(it) < winner.base for winner, it in fed),
        "liability_honba": honba and any(discarder != it.seat for _, it in fed),
        "multiple_ron_sticks": len(winners) > 1 and (honba or sticks),
    }
    return Settlement(
        rules.players,
        tuple(payment for payment in paid if payment.points),
        repeats,
        honba + 1 if repeats else 0,
        sticks - sum(winner.sticks for winner in winners),
        options=tuple(option for option, decided in deciding.items() if decided),
    )


def _for_win(rules: Ruleset, winner: Winner, discarder: Seat | None, honba: int) -> Iterator[Payment]:
    seat, rest = winner.seat, winner.base
    for liability in winner.liabilities:
        whole = rules.liability_covers == "whole_hand" and liability is winner.liabilities[-1]
        base = rest if whole or not liability.han else min(rest, _fed_base(liability))
        rest -= base
        points = sum(_owed(rules, seat, base, discarder).values())
        half = points // 2 if discarder and discarder is not liability.seat else 0
        yield Payment(liability.seat, seat, points - half, Why.LIABILITY)
        yield Payment(discarder, seat, half, Why.HAND)
    owed = _owed(rules, seat, rest, discarder)
    yield from (Payment(payer, seat, points, Why.HAND) for payer, points in owed.items())

    payers = list(owed)
    if winner.liabilities and (rules.liability_honba == "liable" or not (discarder or rest)):
        payers = [winner.liabilities[0].seat]
    yield from (Payment(it, seat, honba * honba_value(rules) // len(payers), Why.HONBA) for it in payers)


def _fed_base(liability: Liability) -> int:
    return (liability.han or 0) // YAKUMAN_HAN * YAKUMAN_BASE


def _owed(rules: Ruleset, winner: Seat, base: int, discarder: Seat | None = None) -> dict[Seat, int]:
    payers = [discarder] if discarder else [seat for seat in seats(rules.players) if seat is not winner]
    points = payments(base, By.RON if discarder else By.TSUMO, rules, dealer=winner is Seat.EAST)
    return dict(zip(payers, points, strict=True))


def settle_draw(
    rules: Ruleset, tenpai: Collection[Seat], honba: int = 0, sticks: int = 0, nagashi: Collection[Seat] = ()
) -> Settlement:
    """The wall ran out. `nagashi` are those whose discards would be a nagashi mangan, where it is played."""
    noten = [seat for seat in seats(rules.players) if seat not in tenpai]
    options = ["nagashi_mangan"] if nagashi else []
    paid: list[Payment] = []
    if nagashi and rules.nagashi_mangan:
        paid = [
            Payment(payer, seat, points, Why.NAGASHI)
            for seat in sorted(nagashi)
            for payer, points in _owed(rules, seat, MANGAN_BASE).items()
        ]
    elif tenpai and noten:
        options.append("noten_payments")
        paid = list(_noten_payments(sorted(tenpai), noten)) if rules.noten_payments else []
    options += ["dealer_repeats"] if Seat.EAST in tenpai else []
    repeats = dealer_stays_after_draw(rules, tenpai=Seat.EAST in tenpai)
    return Settlement(rules.players, tuple(paid), repeats, honba + 1, sticks, options=tuple(options))


def dealer_stays_after_draw(rules: Ruleset, *, tenpai: bool) -> bool:
    return tenpai and rules.dealer_repeats == "tenpai"


def _noten_payments(tenpai: list[Seat], noten: list[Seat]) -> Iterator[Payment]:
    """1,000 for each player but one. Two and two pay in pairs, as at a table."""
    same = len(tenpai) == len(noten)
    pairs = list(zip(noten, tenpai, strict=True)) if same else [(a, b) for a in noten for b in tenpai]
    pot = 1000 * (len(tenpai) + len(noten) - 1)
    return (Payment(payer, payee, pot // len(pairs), Why.NOTEN) for payer, payee in pairs)


def settle_abort(rules: Ruleset, honba: int = 0, sticks: int = 0) -> Settlement:
    return Settlement(rules.players, (), True, honba + 1, sticks, void=True)


def settle_chombo(
    rules: Ruleset,
    offenders: Collection[Seat],
    honba: int = 0,
    sticks: int = 0,
    refunds: Collection[Seat] = (),
) -> Settlement:
    """`refunds` get back the stick that they paid in this hand. A penalty after uma moves no points now."""
    paid = [
        Payment(offender, payee, points, Why.CHOMBO)
        for offender in sorted(offenders)
        if rules.chombo == "reverse_mangan"
        for payee, points in _owed(rules, offender, MANGAN_BASE).items()
    ]
    paid += [Payment(None, seat, STICK, Why.STICKS) for seat in refunds]
    left = sticks - len(refunds)
    return Settlement(rules.players, tuple(paid), True, honba, left, void=True, options=("chombo",))

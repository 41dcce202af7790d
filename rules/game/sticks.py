"""Who wins when several claim, and who takes the sticks."""

from collections import Counter
from collections.abc import Iterable

from rules.core.tiles import Seat
from rules.round.state import Round


def winners_among(table: Round, claimants: Iterable[Seat]) -> tuple[Seat, ...]:
    """The valid claims that stand, nearest after the discarder first. None stand in a triple ron abort."""
    discarder = table.offer.seat if table.offer else Seat.EAST
    nearest_first = tuple(sorted(claimants, key=lambda seat: (seat - discarder) % table.rules.players))
    if len(nearest_first) < 2 or table.rules.multiple_ron == "head_bump":
        return nearest_first[:1]
    return () if table.rules.multiple_ron == "double" and len(nearest_first) == 3 else nearest_first


def sticks_paid(table: Round, *, ronned: bool) -> list[Seat]:
    """Whose sticks from this hand's events lie on the table. `ronned` says that the offer was won on."""
    paid_early = ("at_once_kept",) if ronned else ("at_once_kept", "at_once_refunded")
    return [
        seat
        for seat, it in table.players.items()
        if it.riichi and it.riichi.discards_made
        if it.riichi.established or table.rules.stick_paid in paid_early
    ]


def sticks_from_before(table: Round) -> list[Seat]:
    """The stick of a riichi from before the first event is one of those that were on the table already."""
    earlier = [seat for seat, it in table.players.items() if it.riichi and not it.riichi.discards_made]
    return earlier[: table.sticks]


def sticks_won(table: Round, winners: tuple[Seat, ...]) -> dict[Seat, int]:
    paid = sticks_paid(table, ronned=True)
    anyone = table.rules.sticks_go_to == "any_winner"
    takers = [seat for seat in winners if anyone or table.players[seat].riichi]
    if not takers:
        return {}
    own_back = len(takers) > 1 and table.rules.multiple_ron_sticks == "own_back"
    owners = paid + sticks_from_before(table) if own_back else []
    won = Counter(seat for seat in takers if seat in owners)
    won[takers[0]] += table.sticks + len(paid) - won.total()
    return {seat: won[seat] for seat in takers if won[seat]}

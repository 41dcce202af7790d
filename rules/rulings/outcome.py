"""How a round comes out, for /table, /win and logs alike: whose claims stand, and what each foul costs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from rules.core.errors import Impossible
from rules.core.tiles import Seat
from rules.game.sticks import winners_among
from rules.round.claim import Claim
from rules.round.draws import has_nagashi, lacks_nine_terminals
from rules.round.fouls import CHOMBO_OFFENCES, Foul, Offence, Penalties, Penalty
from rules.round.liability import Feeding, feedings
from rules.round.shown import fouls_of, shown_claim
from rules.round.state import Ending, Phase, Round

# A riichi hand that was changed is dead, and so cannot be shown as tenpai when the wall runs out.
_SPOIL_A_RIICHI = (Offence.CHANGED_HAND, Offence.PLAYED_ON_CALL_IN_RIICHI)


class Standing(Enum):
    """What a foul does to its player's win."""

    STANDS = auto()
    IN_DOUBT = auto()  # for the referee to say
    VOID = auto()


def cost_of(foul: Foul, penalties: Penalties) -> Penalty:
    return penalties.get(foul.offence, Penalty.CHOMBO if foul.offence in CHOMBO_OFFENCES else Penalty.REFEREE)


def standing_after(foul: Foul, penalties: Penalties) -> Standing:
    cost = cost_of(foul, penalties)
    if foul.offence is Offence.LATE_RIICHI and cost in (Penalty.REFEREE, Penalty.NOT_OFFERED):
        return Standing.STANDS  # the riichi is void, and that is all
    if cost in (Penalty.CHOMBO, Penalty.DEAD_HAND, Penalty.NOT_OFFERED):
        return Standing.VOID
    return Standing.IN_DOUBT if cost is Penalty.REFEREE else Standing.STANDS


@dataclass(frozen=True)
class Outcome:
    """`fouls` pairs each foul with what it costs; with None, it costs nothing unless the hand is checked.

    `valid` are the claims that would stand alone, `claims` those whose hands are known, and `fed` has
    whatever could make somebody liable for a player's hand.
    """

    table: Round
    ending: Ending | None
    valid: tuple[Seat, ...]
    winners: tuple[Seat, ...]
    in_doubt: tuple[Seat, ...]
    claims: dict[Seat, Claim]
    fouls: list[tuple[Foul, Penalty | None]]
    fed: dict[Seat, tuple[Feeding, ...]]
    nagashi: tuple[Seat, ...]

    @property
    def bumped(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.valid if self.winners and seat not in self.winners)

    @property
    def offenders(self) -> tuple[Seat, ...]:
        return tuple(sorted({foul.seat for foul, _ in self.fouls}))

    @property
    def penalised(self) -> tuple[Seat, ...]:
        return self.incurring(Penalty.CHOMBO)

    @property
    def is_replayed(self) -> bool:
        return bool(self.penalised) and not self.winners

    def incurring(self, penalty: Penalty) -> tuple[Seat, ...]:
        return tuple(sorted({foul.seat for foul, cost in self.fouls if cost is penalty}))

    def liable_for(self, seat: Seat) -> tuple[Feeding, ...]:
        return tuple(it for it in self.fed.get(seat, ()) if it.applies(self.table.rules))


def outcome_of(
    table: Round,
    penalties: Penalties,
    known: Mapping[Seat, Claim] = {},
    feeders: Mapping[Seat, Seat] = {},
) -> Outcome:
    """`known` are claims already judged. `feeders` says who fed a hand's last set: its own seat if nobody."""
    judged = {seat: known.get(seat) or shown_claim(table, table.players[seat]) for seat in table.claims}
    claims = {seat: claim for seat, claim in judged.items() if claim}
    found = {seat: list(fouls_of(table, player, claims.get(seat))) for seat, player in table.players.items()}
    standings = {seat: {standing_after(foul, penalties) for foul in found[seat]} for seat in table.claims}
    for seat in table.claims:
        if any(cost_of(foul, penalties) is Penalty.DEAD_HAND for foul in found[seat]):
            found[seat].append(Foul(seat, Offence.FALSE_WIN, reasons=(Penalty.DEAD_HAND,)))
    valid = tuple(sorted(seat for seat in table.claims if Standing.VOID not in standings[seat]))
    winners = winners_among(table, valid)
    fouls = [(it, _penalty(table, it, penalties, bool(winners))) for some in found.values() for it in some]
    chombo = not winners and any(cost is Penalty.CHOMBO for _, cost in fouls)
    drawn = table.ending is Ending.EXHAUSTIVE
    dead = {foul.seat for foul, cost in fouls if cost is Penalty.DEAD_HAND}
    alive = (it for it in table.players.values() if drawn and it.seat not in dead)
    nagashi = tuple(player.seat for player in alive if has_nagashi(table, player))

    ending = table.ending
    if table.nine_terminals and lacks_nine_terminals(table.players[table.nine_terminals[0]]):
        ending = None if ending is Ending.NINE_TERMINALS else ending
    if not winners and (table.claims or (chombo and not ending)):
        ending = Ending.TRIPLE_RON if valid else Ending.CHOMBO if chombo else None
    elif nagashi and table.rules.nagashi_mangan and not chombo:
        ending = Ending.NAGASHI
    doubtful = tuple(seat for seat in winners if Standing.IN_DOUBT in standings[seat])
    fed = {seat: some for seat in table.players if (some := _fed(table, seat, claims, feeders.get(seat)))}
    return Outcome(table, ending, valid, winners, doubtful, claims, fouls, fed, nagashi)


def _penalty(table: Round, foul: Foul, penalties: Penalties, won: bool) -> Penalty | None:
    """A riichi hand answers for itself only when it has to be shown."""
    cost = cost_of(foul, penalties)
    if won and foul.seat in table.claims and cost is Penalty.CHOMBO:
        return Penalty.VOID
    if cost is Penalty.DEAD_HAND and foul.offence in _SPOIL_A_RIICHI and table.ending is Ending.EXHAUSTIVE:
        return Penalty.CHOMBO
    checked = (
        foul.offence not in CHOMBO_OFFENCES
        or cost is Penalty.NOT_OFFERED
        or foul.seat in table.claims
        or table.ending in (Ending.EXHAUSTIVE, Ending.FOUR_RIICHI)
        or (bool(table.claims) and table.rules.riichi_check == "always")
    )
    return cost if checked else None


def _fed(table: Round, seat: Seat, claims: Mapping[Seat, Claim], said: Seat | None) -> tuple[Feeding, ...]:
    replaced = table.ending is Ending.TSUMO and seat in table.claims and table.phase is Phase.REPLACED
    found: Iterable[Feeding] = tuple(
        feedings(table.players[seat], rinshan=claims[seat].win.rinshan if seat in claims else replaced)
    )
    if not said:
        return tuple(found)
    if told := next((it.seat for it in found if it.seat and it.seat is not said), None):
        raise Impossible("other_feeder", seat=told)
    return tuple(replace(it, seat=said) for it in found if said is not seat)

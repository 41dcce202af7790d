"""A round's outcome put to the settlement, with what is missing where a story does not tell enough."""

from dataclasses import dataclass, replace

from rules.core.tiles import Seat, Tiles
from rules.game.settlement import (
    Liability,
    Settlement,
    Winner,
    settle_abort,
    settle_chombo,
    settle_draw,
    settle_wins,
)
from rules.game.sticks import sticks_from_before, sticks_paid, sticks_won
from rules.round.claim import claim_now
from rules.round.draws import is_tenpai
from rules.round.fouls import Penalty
from rules.round.liability import RINSHAN
from rules.round.shown import winning_tile
from rules.round.state import ABORTS, Ending, Round
from rules.rulings.outcome import Outcome, outcome_of


@dataclass(frozen=True, slots=True)
class Accounts:
    """`settlement` is None while play goes on. It rests on stand-ins for what nobody told: the worth of the
    `unvalued` hands, whether the `undeclared` are tenpai, who fed the `unfed`, and the `unnamed` discarder.
    """

    settlement: Settlement | None
    sticks_won: dict[Seat, int]
    sticks_left: int
    tenpai: tuple[Seat, ...] = ()
    undeclared: tuple[Seat, ...] = ()
    unvalued: tuple[Seat, ...] = ()
    unfed: tuple[Seat, ...] = ()
    unnamed: Seat | None = None
    paid_in_full: bool = True
    dealer_known: bool = True
    sticks_added: int = 0  # by the riichi among the events
    sticks_counted_in: tuple[Seat, ...] = ()  # whose riichi is older, and whose sticks were there before

    @property
    def changes(self) -> dict[Seat, int] | None:
        return self.settlement.changes if self.settlement and self.paid_in_full else None

    @property
    def dealer_repeats(self) -> bool | None:
        return self.settlement.dealer_repeats if self.settlement and self.dealer_known else None

    @property
    def next_honba(self) -> int | None:
        return self.settlement.next_honba if self.settlement else None


def settle_round(table: Round, dora: Tiles = (), ura: Tiles = ()) -> tuple[Outcome, Accounts]:
    """For a finished round whose hands were dealt, such as a log's."""
    claims = {seat: claim_now(table, table.players[seat], dora, ura) for seat in table.claims}
    outcome = outcome_of(table, {}, {seat: claim for seat, claim in claims.items() if claim})
    return outcome, accounts_of(outcome)


def accounts_of(outcome: Outcome) -> Accounts:
    table = outcome.table
    paid = sticks_paid(table, ronned=bool(outcome.valid))
    accounts = _settled(outcome, paid)
    return replace(accounts, sticks_added=len(paid), sticks_counted_in=tuple(sticks_from_before(table)))


def _settled(outcome: Outcome, paid: list[Seat]) -> Accounts:
    table, sticks = outcome.table, outcome.table.sticks + len(paid)
    if outcome.winners:
        return _after_wins(outcome, sticks)
    if outcome.is_replayed:
        refunds = (*sticks_from_before(table), *paid)
        settled = settle_chombo(table.rules, outcome.penalised, table.honba, sticks, refunds)
        return Accounts(settled, {}, settled.sticks_left)
    if outcome.ending in ABORTS:
        return Accounts(settle_abort(table.rules, table.honba, sticks), {}, sticks)
    return _after_draw(outcome, sticks) if outcome.ending else Accounts(None, {}, sticks)


def _after_wins(outcome: Outcome, sticks: int) -> Accounts:
    table, won = outcome.table, sticks_won(outcome.table, outcome.winners)
    winners = [_winner(outcome, seat, won.get(seat, 0)) for seat in outcome.winners]
    discarder = unnamed = None
    if table.ending is Ending.RON and table.offer and not table.history[table.offer.step].filled:
        discarder = table.offer.seat
    elif table.ending is Ending.RON:
        liable = {it.seat for winner in winners for it in winner.liabilities}
        others = (seat for seat in table.players if seat not in outcome.winners)
        discarder = unnamed = min(others, key=liable.__contains__)
    settled = settle_wins(table.rules, winners, discarder, table.honba, sticks)
    unvalued = tuple(it.seat for it in winners if not it.base)
    unfed = tuple(seat for seat in outcome.winners if not all(it.seat for it in outcome.liable_for(seat)))
    # How a chombo beside a win is paid, and whether a doubtful win is, are for the referee to say.
    open_points = unvalued or unfed or unnamed or outcome.in_doubt or outcome.penalised
    return Accounts(
        settled,
        won,
        settled.sticks_left,
        unvalued=unvalued,
        unfed=unfed,
        unnamed=unnamed,
        paid_in_full=not open_points,
    )


def _winner(outcome: Outcome, seat: Seat, sticks: int) -> Winner:
    table, claim = outcome.table, outcome.claims.get(seat)
    player = table.players[seat]
    score = claim.score if claim and (player.hand or winning_tile(table, player)) else None
    liabilities = tuple(
        Liability(it.seat, score.yaku.get(it.yaku) if score and it.yaku != RINSHAN else None)
        for it in outcome.liable_for(seat)
        if it.seat
    )
    return Winner(seat, score.base if score else 0, sticks, liabilities)


def _after_draw(outcome: Outcome, sticks: int) -> Accounts:
    table, rules, dead = outcome.table, outcome.table.rules, outcome.incurring(Penalty.DEAD_HAND)
    states = {seat: seat not in dead and is_tenpai(it, rules) for seat, it in table.players.items()}
    tenpai = tuple(seat for seat, state in states.items() if state)
    undeclared = tuple(seat for seat, state in states.items() if state is None)
    return Accounts(
        settle_draw(rules, tenpai, table.honba, sticks, outcome.nagashi),
        {},
        sticks,
        tenpai,
        undeclared,
        paid_in_full=not (undeclared and rules.noten_payments) or outcome.ending is Ending.NAGASHI,
        dealer_known=Seat.EAST not in undeclared or rules.dealer_repeats != "tenpai",
    )

"""A hand's end: its settlement, and the moments of several rons, nagashi mangan and abortive draws."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.core.events import Act, Event, Events
from rules.core.tiles import Seat
from rules.game.settlement import Settlement, settle_abort
from rules.game.sticks import sticks_paid
from rules.logs.moments import Moment, MomentKind
from rules.logs.playback import Playback
from rules.logs.winning_tiles import is_triple_ron
from rules.round.state import ABORTS, Ending
from rules.rulings.table import TableRuling


@dataclass(frozen=True, slots=True)
class HandEnd:
    """`settlement` is None where it hangs on a hidden hand or a foul. `deposits` are this hand's riichi."""

    ending: str
    settlement: Settlement | None
    deposits: tuple[Seat, ...]
    moments: tuple[Moment, ...]


def closing_events(play: Playback) -> Events:
    """What follows the hand's last move. Not every format says why it was aborted, but the table does."""
    table, mover = play.table, play.event.seat
    if play.claimants:
        return tuple(map(play.claim_by, play.claimants))
    if is_triple_ron(play):
        return tuple(Event(Act.RON, seat) for seat in table.players if seat is not mover)
    if table.has_drawn and table.no_calls_yet and mover and not table.players[mover].discards:
        return (Event(Act.NINE_TERMINALS, mover),)
    return (Event(Act.PASS),)


def end_hand(play: Playback) -> HandEnd:
    """At the hand's last move, which ends the playback."""
    closing, abort = closing_events(play), _abort(play)
    moment = Moment(MomentKind.OTHER_ABORT, play.place, tuple(play.table.players), None, scene=play.scene)
    question = play.table_question(closing, drawer=play.event.seat if play.table.has_drawn else None)
    ruling = play.table_ruling(closing)
    deposits = tuple(sticks_paid(play.table, ronned=bool(play.table.claims)))
    if abort := abort or (MomentKind(ruling.ending) if ruling.ending in ABORTS else None):
        settled = settle_abort(play.rules, play.hand.honba, play.hand.sticks + len(deposits))
        return HandEnd(abort, settled, deposits, (_aborted(play, replace(moment, question=question), abort),))
    known = ruling.accounts.paid_in_full and not ruling.is_replayed
    moments = tuple(_remarkable(play, replace(moment, question=question), ruling))
    ending = play.table.ending if ruling.ending is not Ending.NAGASHI else ruling.ending
    return HandEnd(str(ending), ruling.accounts.settlement if known else None, deposits, moments)


def _abort(play: Playback) -> MomentKind | None:
    """The abort that the log records, whether or not these rules have it."""
    table, closing = play.table, closing_events(play)
    if play.claimants:
        return None
    if closing[0].act is not Act.PASS:
        return MomentKind.TRIPLE_RON if closing[0].act is Act.RON else MomentKind.NINE_TERMINALS
    if not (table.wall or table.has_drawn):
        return None
    rules = table.rules
    table.rules = replace(rules, four_riichi_aborts=True, four_kans_abort=True, four_winds_abort=True)
    how = table.offer and table.abort_after(table.offer)
    table.rules = rules
    return MomentKind(how) if how else MomentKind.OTHER_ABORT


def _aborted(play: Playback, moment: Moment, kind: MomentKind) -> Moment:
    mover, tile = play.event.seat, play.event.tile
    match kind:
        case MomentKind.TRIPLE_RON if mover:
            moment = replace(moment, seats=(*play.table.claims, mover), tile=tile, source=mover)
        case MomentKind.NINE_TERMINALS:
            moment = replace(moment, source=mover)
        case MomentKind.FOUR_WINDS:
            moment = replace(moment, tile=tile)
        case MomentKind.OTHER_ABORT:
            moment = replace(moment, question=None)
    return replace(moment, topic=kind)


def _remarkable(play: Playback, moment: Moment, ruling: TableRuling) -> Iterator[Moment]:
    """A head bump that the log ignored is a moment of that win."""
    mover = play.event.seat
    if len(ruling.winners) > 1 and mover:
        yield replace(
            moment,
            topic=MomentKind.MULTIPLE_RON,
            seats=(*ruling.winners, mover),
            tile=play.event.tile,
            source=mover,
            sticks=tuple(ruling.sticks_won.items()),
        )
    if ruling.ending is Ending.NAGASHI:
        others = (seat for seat in play.table.players if seat not in ruling.nagashi)
        for seat in ruling.nagashi:
            yield replace(moment, topic=MomentKind.NAGASHI, seats=(seat, *others))

"""Moments of a hand's end: several rons, and abortive draws."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.events import Act, Event
from rules.core.tiles import Seat, distinct
from rules.game.sticks import sticks_won, winners_among
from rules.logs.moments import Moment, MomentKind
from rules.logs.playback import Playback
from rules.logs.winning_tiles import is_triple_ron
from rules.round.state import Ending
from rules.rulings.table import rule_table

_ABORTS = {Ending.FOUR_RIICHI: MomentKind.FOUR_RIICHI, Ending.FOUR_KANS: MomentKind.FOUR_KANS}


def ending(play: Playback) -> Iterator[Moment]:
    """At the hand's last move, before the claims or the draw that the log records."""
    table, event = play.table, play.event
    if len(play.claimants) > 1:
        yield from _several_rons(play, play.claimants)
    elif is_triple_ron(play):
        yield from _several_rons(play, tuple(seat for seat in table.players if seat is not event.seat))
    elif play.coming.act is Act.PASS and (table.wall or table.has_drawn):
        yield _abort(play)


def _several_rons(play: Playback, claimants: tuple[Seat, ...]) -> Iterator[Moment]:
    event = play.event
    winners = winners_among(play.table, claimants) if play.claimants else ()
    if len(winners) == 1 or not event.seat:
        return  # The head bump that the log ignored is a moment of its own.
    question = play.table_question(*(Event(Act.RON, seat) for seat in claimants), *play.shows(*claimants))
    yield Moment(
        MomentKind.MULTIPLE_RON if winners else MomentKind.TRIPLE_RON,
        play.place,
        (*(winners or claimants), event.seat),
        question,
        event.tile,
        event.seat,
        sticks=tuple(sticks_won(play.table, winners).items()),
    )


def _abort(play: Playback) -> Moment:
    """Not every format says why a hand was aborted, but the table does."""
    table, event = play.table, play.event
    everyone = tuple(table.players)
    discards = tuple(tile for player in table.players.values() for tile in player.discarded)
    moment = Moment(MomentKind.OTHER_ABORT, play.place, everyone, None)
    if table.has_drawn and table.no_calls_yet and event.seat and not table.players[event.seat].discards:
        hand = table.players[event.seat].hand
        tiles = hand.plus(event.tile).concealed if hand and event.tile else ()
        return replace(moment, topic=MomentKind.NINE_TERMINALS, source=event.seat, tiles=tiles)
    if table.no_calls_yet and len(discards) == 4 and len(distinct(discards)) == 1:
        return replace(moment, topic=MomentKind.FOUR_WINDS, tile=event.tile, tiles=discards)
    in_riichi = (seat for seat in everyone if table.players[seat].riichi)
    question = play.table_question(Event(Act.PASS), *play.shows(*in_riichi))
    aborting = replace(play.rules, four_riichi_aborts=True, four_kans_abort=True)
    if (how := rule_table(question, aborting).ending) in _ABORTS:
        return replace(moment, topic=_ABORTS[how], question=question)
    return moment

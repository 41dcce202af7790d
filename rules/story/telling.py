"""One complete history from told events: skipped turns are filled in, and answers settled by priority.

Where there is more than one, a `Fork` is raised, and `rules.story.histories` follows each branch.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from rules.core.errors import Impossible
from rules.core.events import AT_DRAW_ACTS, DISCARD_ACTS, Act, Event, Events
from rules.core.tiles import Seat, Tile
from rules.round.reducer import apply
from rules.round.state import Phase, Round
from rules.story import forks
from rules.story.answers import Step, agree, step_at
from rules.story.setting import OWN_TURN_ACTS, events_with, set_table

_filled = cache(partial(Event, filled=True))  # of an act, a seat and a tile


def tell(table: Round, told: Events) -> Iterator[Event]:
    """Apply the events and all that they imply, yielding each once it is applied."""
    events = set_table(table, told)
    at = len(events_with(Act.IN_RIICHI, events))
    while at < len(events):
        if events[at].act is Act.OPEN_KAN and events[at].seat and not table.ending:
            events[at] = forks.kind_of_kan(table, events, at)
        step = step_at(events, at, table)
        for event in _completed(table, events, step):
            before = len(table.history)
            forks.check_tile_told(table, event)
            apply(table, event)
            if len(table.history) > before:
                yield event
        at = step.end


def play(table: Round, told: Events) -> Round:
    for _ in tell(table, told):
        pass
    return table


def _completed(table: Round, told: Sequence[Event], step: Step) -> Iterator[Event]:
    """A step with the moves that lead up to it. Each is applied before the next is made."""
    move = step.move
    if move and step.answers and (tile := step.tile) is not move.tile:
        move = replace(move, tile=tile)
    elif not move and (step.rons or step.calls) and not table.ending:
        move = forks.untold_discard(table, told, step)
    if move:
        yield from _up_to(table, told, step, move)
    if step.answers:
        yield from _settled(table, told, step)
    yield from step.shows


def _settled(table: Round, told: Sequence[Event], step: Step) -> Iterator[Event]:
    """The answers that take effect: every ron, or else the call that ranks first, or else the pass."""
    rons, calls = step.rons, step.calls
    if rons and calls:
        forks.check_ron_after_call(told, step)
    if rons and table.offer and not agree(table.offer.tile, step.tile) and table.claims:
        raise Impossible("other_tile_on_offer", seat=rons[0].seat, tile=step.tile, offered=table.offer.tile)
    standing = rons or calls[:1]
    for call in calls if rons else calls[1:]:
        following = told[step.end] if step.end < len(told) else None
        if not rons and following and following.seat is call.seat and following.act in DISCARD_ACTS:
            raise Impossible("call_outranked", seat=call.seat, caller=standing[0].seat)
        table.outranked.append((call, standing[0]))
    if standing and standing[0].act is Act.CHI:
        forks.check_chi(table, told, step, standing[0])
    yield from standing or filter(None, [step.closing_pass(table)])


def _up_to(table: Round, told: Sequence[Event], step: Step, move: Event) -> Iterator[Event]:
    seat = move.seat
    if move.act in AT_DRAW_ACTS and not table.ending:
        yield _filled(Act.WALL_ENDS)
    elif not seat or table.ending:
        pass
    elif move.act is Act.DRAW:
        if table.turn is seat and not table.must_draw:
            yield _filled(Act.DISCARD, seat)
        yield from _skip_to(table, seat)
        following = told[step.end] if step.end < len(told) else None
        if not move.tile and following and following.seat is seat and following.act in OWN_TURN_ACTS:
            move = replace(move, tile=forks.tile_drawn_for(table.player(seat), following, told, step.end))
    elif move.act in OWN_TURN_ACTS:
        if move.act is Act.TSUMO and table.turn is seat and table.phase is Phase.CALLED:
            yield _filled(Act.DISCARD, seat)
        yield from _skip_to(table, seat)
        if table.must_draw and not table.ending:
            yield _filled(Act.DRAW, seat, _drawn_for(table, told, step, move))
        elif move.tile and move.tile.number == 5 and move.act is Act.DISCARD:
            forks.settle_five(table, told, step, move)
    yield move


def _drawn_for(table: Round, told: Sequence[Event], step: Step, move: Event) -> Tile | None:
    """A discard that nobody told of was not out of a known hand."""
    assert move.seat
    player = table.player(move.seat)
    return (
        move.tile if player.hand and not step.move else forks.tile_drawn_for(player, move, told, step.start)
    )


def _skip_to(table: Round, seat: Seat) -> Iterator[Event]:
    """Plain turns, on tiles that matter to nobody."""
    table.player(seat)
    while table.turn and table.turn is not seat and not table.ending:
        mover = table.turn
        if table.must_draw:
            yield _filled(Act.DRAW, mover)
        yield _filled(Act.DISCARD, mover)

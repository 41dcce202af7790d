"""Events as people tell them, with the turns that they leave out filled in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rules.core.errors import Ambiguous, Impossible
from rules.core.events import (
    CALL_ACTS,
    DISCARD_ACTS,
    OFFER_ACTS,
    RIICHI_ACTS,
    WHILE_ON_OFFER,
    Act,
    Event,
    Events,
)
from rules.core.hand import GivenHand, Hand, Meld
from rules.core.tiles import COPIES, Seat, Tile, Tiles, distinct
from rules.round.player import Player, Riichi
from rules.round.reducer import apply
from rules.round.state import Ending, Phase, Round

_DRAW, _DISCARD = Act.DRAW, Act.DISCARD
_TAKING_ACTS = CALL_ACTS | {Act.RON}
_OWN_TURN_ACTS = OFFER_ACTS | {Act.TSUMO}


def seat_asker(
    table: Round, seat: Seat, held: GivenHand, discards: Tiles, riichi: bool, told: Events
) -> Player:
    """Give the asker the hand and discards that they had before the first event."""
    hand, player = held.hand, table.player(seat)
    hand.check(table.rules.players)
    if riichi and not hand.is_closed:
        raise Impossible("riichi_open_hand")
    if riichi and not any(event.seat is seat and event.act in DISCARD_ACTS - {Act.DISCARD} for event in told):
        player.riichi = Riichi()
    if hand.is_resting:
        player.deal(hand, discards)
        return player
    if told and told[0].act is Act.START and seat is Seat.EAST:  # the dealer is dealt the extra tile
        told = told[1:]
    if told and not (told[0].seat is seat and told[0].act in _OWN_TURN_ACTS):
        raise Impossible("hand_before_events", count=hand.size)
    # With no tile set apart, the first move says which one was drawn as well as anything does.
    first = None if held.apart or not told or not told[0].tile else hand.find(told[0].tile)
    drawn = first or held.last or hand.concealed[-1]
    player.deal(hand.minus(drawn), discards)
    player.draw(drawn)
    table.turn, table.phase = seat, Phase.DREW
    return player


def tell(table: Round, told: Events) -> Iterator[Event]:
    """Apply the events and all that they imply, yielding each once it is applied."""
    for state in (event for event in told if event.act is Act.IN_RIICHI):
        if state.seat and not any(it.seat is state.seat and it.act in RIICHI_ACTS for it in told):
            table.player(state.seat).riichi = Riichi()
    table.sticks = max(table.sticks, len({it.seat for it in told if it.act is Act.IN_RIICHI}))
    told = tuple(event for event in told if event.act is not Act.IN_RIICHI)
    told = _join_up(_name_pons(without_idle_answers(told)))
    _imply_pons(table, told)
    for event in told:
        for step in (event,) if _follows_directly(table, event) else _steps(table, event):
            before = len(table.history)
            apply(table, step)
            if len(table.history) > before:
                yield step


def play(table: Round, told: Events) -> Round:
    for _ in tell(table, told):
        pass
    return table


def without_idle_answers(told: Events) -> Events:
    """Drop the other players' passes on a tile that is won, and the calls that come too late for it."""
    kept: Events = ()
    for event in told:
        if event.act is Act.RON:
            kept = without_last_passes(kept, event.seat)
        if not (kept and kept[-1].act is Act.RON and _gives_way(event, kept)):
            kept += (event,)
    return kept


def _gives_way(event: Event, before: Events) -> bool:
    answers = event.act in CALL_ACTS or event.act is Act.PASS
    same_tile = _agree(event.tile, before[last_move(before)].tile)
    return answers and same_tile and event.seat not in (None, before[-1].seat)


def without_last_passes(told: Events, seat: Seat | None) -> Events:
    """A tile that only others have let pass is still on offer to `seat`."""
    while told and told[-1].act is Act.PASS and told[-1].seat not in (None, seat):
        told = told[:-1]
    return told


def _name_last_tile(told: Events, tile: Tile | None, taker: Seat | None) -> Events:
    """Name the tile of another's last move, if it was left out. Claims and shown hands may follow that."""
    at = last_move(told)
    if tile and at >= 0 and told[at].act in OFFER_ACTS and told[at].seat is not taker and not told[at].tile:
        return (*told[:at], replace(told[at], tile=tile), *told[at + 1 :])
    return told


def last_move(told: Events) -> int:
    return next((at for at in reversed(range(len(told))) if told[at].act not in WHILE_ON_OFFER), -1)


def _join_up(told: Events) -> Events:
    """Let a call or a ron name the tile before it."""
    joined: Events = ()
    for event in told:
        if joined and event.act in _TAKING_ACTS:
            last = joined[-1]
            if last.act in CALL_ACTS and _contests(event, last, joined[-2:][0]):
                raise Ambiguous("two_calls", tile=event.tile)
            if event.act is Act.RON or last.act in DISCARD_ACTS:
                joined = _name_last_tile(joined, event.tile, event.seat)
        joined += (event,)
    return joined


def _contests(second: Event, first: Event, discard: Event) -> bool:
    """Whether two players seem to call one tile, rather than each a discard of their own."""
    named = [tile for tile in (first.tile, discard.tile) if tile]
    return second.seat is not first.seat and bool(second.tile and named) and _agree(second.tile, named[0])


def _name_pons(told: Events) -> Events:
    """From the start of a hand, an added kan can only be on a pon that was told, if without its tile."""
    named = list(told)
    for at, kan in enumerate(told if told and told[0].act is Act.START else ()):
        if kan.act is Act.ADDED_KAN and kan.tile:
            pons = _pons_of(kan.seat, named[:at])
            unnamed = [step for step, tile in pons.items() if not tile]
            if unnamed and kan.tile.plain not in pons.values():
                named[unnamed[0]] = replace(named[unnamed[0]], tile=kan.tile.plain)
    return tuple(named)


def _pons_of(seat: Seat | None, told: Sequence[Event]) -> dict[int, Tile | None]:
    """A player's pons by their places in the telling, with their tiles where those are known."""
    found = {}
    for at, (before, event) in enumerate(pairwise([Event(Act.START), *told])):
        if event.act is Act.PON and event.seat is seat:
            offered = before.tile if before.act in DISCARD_ACTS and before.seat is not seat else None
            tile = event.tile or offered
            found[at] = tile and tile.plain
    return found


def _imply_pons(table: Round, told: Events) -> None:
    """In a hand under way, an added kan by an unknown hand stands on a pon from before the first event."""
    for at, kan in enumerate(told if told and told[0].act is not Act.START else ()):
        if kan.act is not Act.ADDED_KAN or not kan.seat or (player := table.player(kan.seat)).hand:
            continue
        pons, tile = _pons_of(kan.seat, told[:at]).values(), kan.tile and kan.tile.plain
        if tile in pons if tile else pons:
            continue
        player.opened = True
        if tile and not player.pon_of(tile):
            # One of the three may be a discard that the asker has listed already.
            listed = any(tile in distinct(other.discarded) for other in table.players.values())
            table.sightings.add(*[tile] * (3 - listed))
            player.set_down(Meld((tile,) * 3))


def _agree(one: Tile | None, other: Tile | None) -> bool:
    return not (one and other) or one.plain is other.plain


def _follows_directly(table: Round, event: Event) -> bool:
    """The commonest case, found quickly: a draw or discard with nothing left out before it."""
    return event.seat is table.turn and event.act is (_DRAW if table.must_draw else _DISCARD)


def _steps(table: Round, event: Event) -> Iterator[Event]:
    """The moves that lead up to an event, then the event. Each is applied before the next is made."""
    seat = event.seat
    if event.act is Act.OPEN_KAN and seat:
        event = replace(event, act=_kind_of_kan(table, table.player(seat), event))
    if event.act is Act.NOTEN and not table.ending:
        yield Event(Act.WALL_ENDS, filled=True)
    elif event.act is Act.RON and table.ending is Ending.RON:
        _refuse_other_tile(table, event.seat, event.tile)
    elif not seat or table.ending:
        pass
    elif event.act is Act.DRAW:
        if table.turn is seat and not table.must_draw:
            yield Event(Act.DISCARD, seat, filled=True)
        yield from _skip_to(table, seat)
    elif event.act in _OWN_TURN_ACTS:
        if event.act is Act.TSUMO and table.turn is seat and table.phase is Phase.CALLED:
            yield Event(Act.DISCARD, seat, filled=True)
        yield from _draw_for(table, seat, event.tile if event.act is Act.TSUMO else None)
    elif event.act in _TAKING_ACTS and not _is_on_offer(table, event):
        previous = seat.after(table.rules.players, -1)
        tile = event.tile or _claimed_tile(table.player(seat), event.meld)
        if table.offer and table.offer.seat is previous:
            _refuse_other_tile(table, seat, tile)
        yield from _draw_for(table, previous)
        yield Event(Act.DISCARD, previous, tile, filled=True)
    yield event


def _refuse_other_tile(table: Round, seat: Seat | None, tile: Tile | None) -> None:
    if table.offer and not _agree(table.offer.tile, tile):
        raise Impossible("other_tile_on_offer", seat=seat, tile=tile, offered=table.offer.tile)


def _skip_to(table: Round, seat: Seat) -> Iterator[Event]:
    table.player(seat)
    while table.turn and table.turn is not seat and not table.ending:
        mover = table.turn
        yield from _draw_for(table, mover)
        yield Event(Act.DISCARD, mover, filled=True)


def _draw_for(table: Round, seat: Seat, tile: Tile | None = None) -> Iterator[Event]:
    """Bring the round to the point where `seat` holds its extra tile."""
    yield from _skip_to(table, seat)
    if table.must_draw:
        yield Event(Act.DRAW, seat, tile, filled=not tile)


def _is_on_offer(table: Round, event: Event) -> bool:
    offer = table.offer
    if not offer or offer.seat is event.seat or not _agree(offer.tile, event.tile):
        return False
    if event.act is Act.RON:
        return not table.offer_passed
    if offer.act not in DISCARD_ACTS or (event.meld and not any(_agree(offer.tile, t) for t in event.meld)):
        return False
    # A chi is from the player on the left, unless the teller names the very tile of another.
    from_left = offer.seat.after(table.rules.players) is event.seat
    return event.act is not Act.CHI or from_left or bool(offer.tile and (event.tile or event.meld))


def _claimed_tile(player: Player, meld: Tiles) -> Tile | None:
    """Which tile of a told set came from the discard, as far as the caller's hand shows."""
    if len(distinct(meld)) <= 1:
        return meld[-1] if meld else None
    if not (hand := player.hand):
        return None
    possible = [tile for tile in meld if all(map(hand.find, Hand(meld).minus(tile).concealed))]
    if len(possible) > 1:
        raise Ambiguous("call_not_told")
    return possible[0] if possible else meld[0]


def _kind_of_kan(table: Round, player: Player, event: Event) -> Act:
    """People say "kan" for all three kinds."""
    own_turn = table.turn is player.seat and table.phase is not Phase.TO_DRAW
    tile = event.tile or (player.drawn if own_turn else None)
    if tile and player.pon_of(tile):
        return Act.ADDED_KAN
    holds_four = tile and player.hand and len(player.hand.copies(tile)) == COPIES
    # A riichi player is not accused of calling a discard that nobody told of.
    only_legal_kind = player.riichi and not _is_on_offer(table, event)
    return Act.CLOSED_KAN if own_turn or holds_four or only_legal_kind else Act.OPEN_KAN

"""Events as people tell them, with the turns that they leave out filled in."""

from collections.abc import Iterator
from dataclasses import replace

from rules.errors import Ambiguous, Impossible
from rules.events import CALL_ACTS, DISCARD_ACTS, Act, Event, Events
from rules.hand import Hand, Meld
from rules.moves import apply
from rules.player import Player, Riichi
from rules.questions import Held
from rules.round import Phase, Round
from rules.tiles import COPIES, Seat, Tile, Tiles, distinct

_DRAW, _DISCARD = Act.DRAW, Act.DISCARD
_TAKING_ACTS = CALL_ACTS | {Act.RON}
_OWN_TURN_ACTS = DISCARD_ACTS | {Act.CLOSED_KAN, Act.ADDED_KAN, Act.KITA, Act.TSUMO}


def seat_asker(table: Round, seat: Seat, held: Held, discards: Tiles, riichi: bool, told: Events) -> Player:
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
    told = _join_up(told)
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


def _join_up(told: Events) -> Events:
    """Let a call name the tile before it, and drop one player's pass on a tile that another wins on."""
    joined: list[Event] = []
    for event in told:
        if joined and event.act in _TAKING_ACTS:
            last = joined[-1]
            if last.act is Act.PASS and last.seat and event.act is Act.RON:
                joined.pop()
            elif last.act in CALL_ACTS and _contests(event, last, joined[-2:][0]):
                raise Ambiguous("two_calls", tile=event.tile)
            elif last.act in DISCARD_ACTS and not last.tile and last.seat is not event.seat:
                joined[-1] = replace(last, tile=event.tile)
        joined.append(event)
    return tuple(joined)


def _contests(second: Event, first: Event, discard: Event) -> bool:
    """Whether two players seem to call one tile, rather than each a discard of their own."""
    named = [tile for tile in (first.tile, discard.tile) if tile]
    return second.seat is not first.seat and bool(second.tile and named) and _agree(second.tile, named[0])


def _imply_pons(table: Round, told: Events) -> None:
    """In a hand under way, an added kan by an unknown hand stands on a pon from before the first event."""
    if Act.ADDED_KAN not in [event.act for event in told] or told[0].act is Act.START:
        return
    ponned: set[Seat] = set()
    for at, event in enumerate(told):
        if not event.seat or (player := table.player(event.seat)).hand:
            continue
        if event.act is Act.PON and not event.tile:
            event = replace(event, tile=told[at - 1].tile if at else None)
        if event.act is Act.PON and any(_adds_to(event, later) for later in told[at:]):
            ponned.add(player.seat)
        elif event.act is Act.ADDED_KAN and player.seat not in ponned:
            player.opened = True
            if event.tile and not player.pon_of(event.tile):
                tile = event.tile.plain
                # One of the three may be a discard that the asker has listed already.
                listed = any(tile in distinct(other.discarded) for other in table.players.values())
                table.sightings.add(*[tile] * (3 - listed))
                player.set_down(Meld((tile,) * 3))
        elif event.act is Act.ADDED_KAN:
            ponned.remove(player.seat)


def _adds_to(pon: Event, later: Event) -> bool:
    return later.act is Act.ADDED_KAN and later.seat is pon.seat and _agree(pon.tile, later.tile)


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
        offer = table.offer
        if offer and offer.seat is previous and offer.tile and tile and not _agree(offer.tile, tile):
            raise Impossible("other_tile_on_offer", seat=seat, tile=tile, offered=offer.tile)
        yield from _draw_for(table, previous)
        yield Event(Act.DISCARD, previous, tile, filled=True)
    yield event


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
    return Act.CLOSED_KAN if own_turn or holds_four else Act.OPEN_KAN

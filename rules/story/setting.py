"""The table as it stood before the first told event."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from rules.core.errors import Impossible
from rules.core.events import AT_DRAW_ACTS, DISCARD_ACTS, OFFER_ACTS, RIICHI_ACTS, Act, Event, Events
from rules.core.hand import GivenHand, Meld
from rules.core.tiles import Seat, Tile, Tiles, distinct
from rules.round.player import Player, Riichi
from rules.round.state import Phase, Round
from rules.story.answers import step_at
from rules.story.undecided import Undecided, Way

OWN_TURN_ACTS = OFFER_ACTS | {Act.TSUMO, Act.NINE_TERMINALS}
_NOT_MOVES = (Act.IN_RIICHI, Act.TENPAI)
_NOT_PLAY = AT_DRAW_ACTS | {Act.IN_RIICHI, Act.SHOW, Act.WALL_ENDS, Act.GAME_ENDS}


def events_with(act: Act, told: Sequence[Event]) -> list[Event]:
    return [event for event in told if event.act is act]


def in_order(told: Events) -> list[Event]:
    """States come before every move, and the wall's end before what is declared at it."""
    playing = next((at + 1 for at in reversed(range(len(told))) if told[at].act not in _NOT_PLAY), 0)
    states = events_with(Act.IN_RIICHI, told)
    # That somebody is tenpai while play goes on decides nothing.
    moves = [event for event in told[:playing] if event.act not in _NOT_MOVES]
    rest = (event for event in told[playing:] if event.act is not Act.IN_RIICHI)
    return [*states, *moves, *sorted(rest, key=lambda event: event.act is not Act.WALL_ENDS)]


def in_riichi_before(told: Sequence[Event]) -> set[Seat]:
    """Who is said to be in riichi, without their declaration being among the events."""
    said = {event.seat for event in events_with(Act.IN_RIICHI, told) if event.seat}
    return said and said - {event.seat for event in told if event.act in RIICHI_ACTS}


def while_playing(told: Events) -> Events:
    """In a question about the asker's own hand, that another is tenpai does not end the wall."""
    over = events_with(Act.WALL_ENDS, told)
    return tuple([event for event in told if over or event.act not in AT_DRAW_ACTS])


def sticks_before(question: Any, asker_in_riichi: Seat | None = None) -> int:
    """A question's `sticks` include those of the players whom its events say to be in riichi."""
    given, earlier = question.sticks or 0, in_riichi_before(question.events or ())
    if earlier and asker_in_riichi:
        earlier = in_riichi_before((*question.events, Event(Act.IN_RIICHI, asker_in_riichi)))
    if 0 < given < len(earlier):
        counts = (len(earlier), len(earlier) + given)
        ways = (Way("way.sticks", {"count": it}, replace(question, sticks=it)) for it in counts)
        raise Undecided("how_many_sticks", ways, seats=sorted(earlier), given=given)
    return max(given, len(earlier))


def seat_asker(
    table: Round, seat: Seat, held: GivenHand, discards: Tiles, riichi: bool, told: Events
) -> Player:
    """Give the asker the hand and discards that they had before the first event."""
    hand, player = held.hand, table.player(seat)
    hand.check(table.rules.players)
    said = (*told, Event(Act.IN_RIICHI, seat)) if riichi else told
    if not hand.is_closed and Event(Act.IN_RIICHI, seat) in said:
        raise Impossible("riichi_open_hand")
    if seat in in_riichi_before(said):
        player.riichi = Riichi()
    if hand.is_resting:
        player.deal(hand, discards)
        return player
    moves = [event for event in told if event.act is not Act.IN_RIICHI]
    if moves and moves[0].act is Act.START and seat is Seat.EAST:  # the dealer is dealt the extra tile
        moves = moves[1:]
    if moves and not (moves[0].seat is seat and moves[0].act in OWN_TURN_ACTS | {Act.OPEN_KAN}):
        raise Impossible("hand_before_events", count=hand.size)
    # With no tile set apart, the first move says which one was drawn as well as anything does.
    first = None if held.apart or not moves or not moves[0].tile else hand.find(moves[0].tile)
    drawn = first or held.last or hand.concealed[-1]
    player.deal(hand.minus(drawn), discards)
    player.draw(drawn)
    table.turn, table.phase = seat, Phase.DREW
    return player


def set_table(table: Round, told: Events) -> list[Event]:
    """Make true what the story takes for granted, and return its events in their order."""
    events = in_order(told)
    for seat in in_riichi_before(events):
        player = table.player(seat)
        player.riichi = player.riichi or Riichi()
    acts = {event.act for event in events}
    # Nine terminals are declared in the first go-round.
    if Act.NINE_TERMINALS in acts and Act.START not in acts and table.untouched and not table.turn:
        events.insert(0, Event(Act.START, filled=True))
    if Act.ADDED_KAN in acts:
        for at, event in enumerate(events):
            if event.act is Act.ADDED_KAN:  # whoever robs it may name its tile
                events[at] = replace(event, tile=step_at(events, at, table).tile)
        (_name_pons if events[0].act is Act.START else _imply_pons)(table, events)
    return events


def _name_pons(table: Round, told: list[Event]) -> None:
    """From the start of a hand, an added kan can only be on a pon that was told, if without its tile."""
    for at, kan in enumerate(told):
        if kan.act is Act.ADDED_KAN and kan.tile:
            pons = _pons_of(kan.seat, told[:at])
            unnamed = [step for step, tile in pons.items() if not tile]
            if unnamed and kan.tile.plain not in pons.values():
                told[unnamed[0]] = replace(told[unnamed[0]], tile=kan.tile.plain)


def _pons_of(seat: Seat | None, told: Sequence[Event]) -> dict[int, Tile | None]:
    """A player's pons by their places in the telling, with their tiles where those are known."""
    moves = [(at, it) for at, it in enumerate(told) if it.act not in (Act.PASS, Act.CHI) or not it.seat]
    found = {}
    for (_, before), (at, event) in pairwise([(0, Event(Act.START)), *moves]):
        if event.act is Act.PON and event.seat is seat:
            offered = before.tile if before.act in DISCARD_ACTS and before.seat is not seat else None
            tile = event.tile or offered
            found[at] = tile and tile.plain
    return found


def _imply_pons(table: Round, told: list[Event]) -> None:
    """In a hand under way, an added kan by an unknown hand stands on a pon from before the first event."""
    for at, kan in enumerate(told):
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

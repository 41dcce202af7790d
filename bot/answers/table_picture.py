"""A round as a picture of its table, with the last moves numbered."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.answers.timeline import describe
from bot.pictures.model import Face, Group, Look, Row, Table, TableSide
from bot.text.phrasebook import Phrasebook
from rules.core.events import CALL_ACTS, OFFER_ACTS, RIICHI_ACTS, SET_ASIDE_ACTS, Act, Events
from rules.core.hand import Meld
from rules.core.tiles import NORTH_TILE, Seat, Tile
from rules.round.player import Discard, Player
from rules.round.state import Ending, Round

MOST_NUMBERED = 12
_LEAVE_A_TILE = OFFER_ACTS | CALL_ACTS
_SET_ACTS = CALL_ACTS | SET_ASIDE_ACTS


def table_row(say: Phrasebook, table: Round, me: Seat | None = None, bad: Collection[Tile] = ()) -> Row:
    """`me` sits nearest and is called "you". Their discards of the kinds in `bad` are marked as at fault."""
    numbers, count = move_numbers(table), table.rules.players
    players = (table.players[(me or Seat.EAST).after(count, turns)] for turns in range(count))
    places = tuple(_place(say, table, it, numbers, me, bad if it.seat is me else ()) for it in players)
    if not table.rules.red_fives:
        places = tuple(replace(it, pond=_plain(it.pond), sets=tuple(map(_plain, it.sets))) for it in places)
    moves = [f"{number}. {describe(say, table.history, step, me)}" for step, number in numbers.items()]
    ponds = [
        say("alt.discards_of", seat=it.seat, tiles=it.discarded)
        for it in table.players.values()
        if any(discard.tile and discard.step not in numbers for discard in it.discards)
    ]
    label = say("table_picture.label") if len(numbers) > 1 else ""
    return Row((), "\n".join([*moves, *ponds]), label=label, table=Table(places))


def move_numbers(table: Round) -> dict[int, int]:
    """The number that the picture gives to each of the last moves that left a tile, by its step."""
    steps = [
        step
        for step, event in enumerate(table.history)
        if event.act in _LEAVE_A_TILE and _was_told(table, step)
    ]
    return {step: number for number, step in enumerate(steps[-MOST_NUMBERED:], 1)}


def _was_told(table: Round, step: int | None) -> bool:
    """A discard that was filled in lies in nobody's pond."""
    return step is None or not table.history[step].filled


def _plain(faces: Group) -> Group:
    return tuple(replace(face, tile=face.tile and face.tile.plain) for face in faces)


def _place(
    say: Phrasebook,
    table: Round,
    player: Player,
    numbers: Mapping[int, int],
    me: Seat | None,
    bad: Collection[Tile],
) -> TableSide:
    on_offer = table.offer.step if table.offer and not table.offer_passed else None
    # The tile of a void riichi was turned all the same.
    declarations = [step for step, it in enumerate(table.history) if it.act in RIICHI_ACTS]

    def discarded(it: Discard) -> Face:
        look = Look.FADED if it.called else Look.PLAIN
        look = Look.FOCUS if it.step is not None and it.step == on_offer else look
        look = Look.BAD if it.tile and it.tile.plain in bad else look
        order = None if it.step is None else numbers.get(it.step)
        return Face(it.tile, look, it.sideways or it.step in declarations, order=order)

    seat, riichi = player.seat, player.riichi
    states = {"riichi": riichi, "tsumo" if table.ending is Ending.TSUMO else "ron": seat in table.claims}
    return TableSide(
        name=say("table_picture.you" if seat is me else "table_picture.seat", seat=seat),
        wind=say(f"table_picture.wind.{seat}"),
        states=tuple(say(f"table_picture.{state}") for state, holds in states.items() if holds),
        pond=tuple(discarded(it) for it in player.discards if _was_told(table, it.step)),
        sets=_sets(table, player, numbers, on_offer),
        stick=bool(riichi and riichi.established),
    )


def _sets(
    table: Round, player: Player, numbers: Mapping[int, int], on_offer: int | None
) -> tuple[Group, ...]:
    """Those from before the first event, and then the rest as they were made."""
    history, count = tuple(table.history), table.rules.players
    steps = [at for at, it in enumerate(history) if it.seat is player.seat and it.act in _SET_ACTS]
    made = dict(zip(steps, player.sets_made, strict=True))
    earlier = [meld for meld in player.melds if meld not in [it for _, it in made.values()]]
    sets = [_laid(meld, player.seat, count) for meld in earlier]
    kita = [Face(NORTH_TILE)] * (player.hand.kita if player.hand else 0)
    kita = kita[sum(act is Act.KITA for act, _ in made.values()) :]
    for step, (act, meld) in made.items():
        look, order = Look.FOCUS if step == on_offer else Look.PLAIN, numbers.get(step)
        if act is Act.KITA:
            kita.append(Face(NORTH_TILE, look, order=order))
        elif act is Act.CLOSED_KAN:
            first, second = meld.tiles[:2] if meld else (None, None)
            sets.append((Face(None), Face(first, look, order=order), Face(second, look), Face(None)))
        elif act is Act.ADDED_KAN:
            tile = history[step].tile or (meld.kind if meld else None)
            pon = _take_pon(sets, meld) or (Face(meld.kind if meld else None),) * 3
            sets.append((*pon, Face(tile, look, sideways=True, order=order)))
        else:
            sets.append(_called(history, step, meld, count, order))
    return (*sets, *([tuple(kita)] if kita else []))


def _take_pon(sets: list[Group], kan: Meld | None) -> Group:
    for at, faces in enumerate(sets):
        if kan and all(face.tile and face.tile.plain is kan.kind for face in faces):
            return sets.pop(at)
    return ()


def _called(history: Events, step: int, meld: Meld | None, players: int, order: int | None) -> Group:
    """Of a set that nobody named, only the claimed tile is seen."""
    call, offer = history[step], next(it for it in reversed(history[:step]) if it.act in OFFER_ACTS)
    assert call.seat
    source = None if offer.filled else offer.seat
    if meld:
        faces = _laid(replace(meld, source=source), call.seat, players)
    else:
        hidden: list[Tile | None] = [None] * (3 if call.act is Act.OPEN_KAN else 2)
        faces = _towards(source, call.seat, players, call.tile or offer.tile, hidden)
    return tuple(replace(face, order=order) if face.sideways else face for face in faces)


def _laid(meld: Meld, seat: Seat, players: int) -> Group:
    if meld.closed:
        return Face(None), *map(Face, meld.tiles[:2]), Face(None)
    rest: list[Tile | None] = list(meld.tiles)
    called = rest.pop(rest.index(meld.called) if meld.called in rest else 0)
    return _towards(meld.source, seat, players, called, rest)


def _towards(
    source: Seat | None, seat: Seat, players: int, called: Tile | None, rest: list[Tile | None]
) -> Group:
    """The claimed tile lies sideways, on the side of the player who gave it."""
    faces = [Face(tile) for tile in rest]
    at = (
        0 if source in (None, seat.after(players, -1)) else len(faces) if source is seat.after(players) else 1
    )
    faces.insert(at, Face(called, sideways=True))
    return tuple(faces)

"""How many players a question can be about, by the tiles and seats that it names."""

from collections.abc import Iterator
from dataclasses import fields

from rules.core.events import Act, Event
from rules.core.hand import GivenHand, Hand
from rules.core.tiles import Seat, Tile, kinds_in_play
from rules.rulings.questions import Extra, Question

_ONLY_WITH_FOUR = (Seat.NORTH, Act.CHI, *(tile for tile in Tile if tile.plain not in kinds_in_play(3)))
# By identity, since a seat, a tile and a count may all equal one number.
_RULES_OUT = {id(it): 3 for it in _ONLY_WITH_FOUR} | {id(it): 4 for it in (Act.KITA, Extra.KITA)}


def possible_players(question: Question) -> set[int]:
    if scores := getattr(question, "scores", None):
        return {len(scores)}
    named = _named(tuple(getattr(question, field.name) for field in fields(question)))
    return {3, 4}.difference(map(_RULES_OUT.get, map(id, named)))


def _named(values: tuple[object, ...]) -> Iterator[object]:
    for value in values:
        match value:
            case Event():
                yield from (value.act, value.seat, value.tile, *value.meld)
                yield from _in_hand(value.shown) if value.shown else ()
            case GivenHand():
                yield from _in_hand(value.hand)
            case tuple():
                yield from _named(value)
            case _:
                yield value


def _in_hand(hand: Hand) -> list[object]:
    return [*hand.tiles, *(Act.CHI for meld in hand.melds if meld.is_chi), *[Act.KITA] * hand.kita]

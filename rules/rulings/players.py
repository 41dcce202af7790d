"""How many players a question can be about, by the tiles and seats that it names."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from rules.core.events import Act
from rules.core.hand import Hand
from rules.core.tiles import Seat, Tile, kinds_in_play
from rules.rulings.questions import Extra, Question


def possible_players(question: Question) -> set[int]:
    if scores := getattr(question, "scores", None):
        return {len(scores)}
    return {3, 4} - set(_ruled_out(question))


def _ruled_out(value: object) -> Iterator[int]:
    match value:
        case Tile() if value.plain not in kinds_in_play(3):
            yield 3
        case Seat.NORTH if isinstance(value, Seat):
            yield 3
        case Act.CHI:
            yield 3
        case Act.KITA | Extra.KITA:
            yield 4
        case Hand():
            yield from _ruled_out(value.tiles)
            yield from [3] * any(meld.is_chi for meld in value.melds) + [4] * bool(value.kita)
        case tuple():
            for item in value:
                yield from _ruled_out(item)
        case _ if is_dataclass(value):
            yield from _ruled_out(tuple(getattr(value, field.name) for field in fields(value)))

"""Tiles, seats and the canonical mpsz notation."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property

SUITS = "mpsz"
COPIES = 4


class Tile(IntEnum):
    """A tile, in canonical order. 0 is a red five; Z1-Z7 are East South West North white green red."""

    M1, M2, M3, M4, M0, M5, M6, M7, M8, M9 = range(1, 11)
    P1, P2, P3, P4, P0, P5, P6, P7, P8, P9 = range(11, 21)
    S1, S2, S3, S4, S0, S5, S6, S7, S8, S9 = range(21, 31)
    Z1, Z2, Z3, Z4, Z5, Z6, Z7 = range(31, 38)

    @staticmethod
    def of(digit: int | str, suit: str) -> "Tile":
        """The tile written `digit` `suit`; a KeyError if there is none."""
        return Tile[f"{suit.upper()}{digit}"]

    @cached_property
    def suit(self) -> str:
        return self.name[0].lower()

    @cached_property
    def digit(self) -> str:
        return self.name[1]

    @cached_property
    def red(self) -> bool:
        return self.digit == "0"

    @cached_property
    def number(self) -> int:
        return int(self.digit) or 5

    @cached_property
    def plain(self) -> "Tile":
        """The same tile without its red colour, which only scoring cares about."""
        return Tile.of(self.number, self.suit)

    @cached_property
    def index(self) -> int:
        """Its place among the 34 kinds."""
        return SUITS.index(self.suit) * 9 + self.number - 1

    @cached_property
    def is_honour(self) -> bool:
        return self.suit == "z"

    @cached_property
    def is_orphan(self) -> bool:
        return self.is_honour or self.number in (1, 9)

    def shifted(self, steps: int) -> "Tile | None":
        """The tile that many steps along a run, if the suit reaches so far."""
        return None if self.is_honour or not 1 <= self.number + steps <= 9 else KINDS[self.index + steps]

    def __str__(self) -> str:
        return self.digit + self.suit

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    __repr__ = __str__


Tiles = tuple[Tile, ...]

KINDS: Tiles = tuple(tile for tile in Tile if not tile.red)
ORPHANS: Tiles = tuple(tile for tile in KINDS if tile.is_orphan)
NORTH_TILE = Tile.Z4


def kinds_in_play(players: int) -> Tiles:
    """Three players leave out 2m to 8m."""
    return KINDS if players == 4 else KINDS[:1] + KINDS[8:]


def distinct(tiles: Iterable[Tile]) -> Tiles:
    """The kinds among these tiles, sorted."""
    return tuple(sorted({tile.plain for tile in tiles}))


def parse(mpsz: str) -> Tiles:
    """Tiles from strict mpsz, in the order written. What people type goes through `bot.parsing`."""
    if not re.fullmatch(r"(?: *\d+[mpsz])* *", mpsz):
        raise ValueError(f"not mpsz: {mpsz!r}")
    return tuple(Tile.of(digit, suit) for run, suit in re.findall(r"(\d+)(\w)", mpsz) for digit in run)


def mpsz(tiles: Iterable[Tile]) -> str:
    """These tiles in the order given."""
    text = suit = ""
    for tile in tiles:
        text += tile.digit if tile.suit == suit else suit + tile.digit
        suit = tile.suit
    return text + suit


class Seat(IntEnum):
    """A seat or a round, by its wind. East deals."""

    EAST, SOUTH, WEST, NORTH = range(1, 5)

    @cached_property
    def tile(self) -> Tile:
        return Tile.of(self.value, "z")

    def after(self, players: int, turns: int = 1) -> "Seat":
        return _SEATS[(self - 1 + turns) % players]

    @cached_property
    def _word(self) -> str:
        return self.name.lower()

    def __str__(self) -> str:
        return self._word

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    __repr__ = __str__


_SEATS = tuple(Seat)
# Unless told, the asker sits south in the east round.
DEFAULT_SEAT = Seat.SOUTH
DEFAULT_ROUND = Seat.EAST


def seats(players: int) -> tuple[Seat, ...]:
    return _SEATS[:players]

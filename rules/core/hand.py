"""A player's tiles: the concealed ones and the melds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.core.errors import Impossible
from rules.core.tiles import COPIES, NORTH_TILE, Seat, Tile, Tiles, kinds_in_play, mpsz, parse

RESTING_SIZE = 13
_NONE_SEEN = {players: dict.fromkeys(kinds_in_play(players), 0) for players in (3, 4)}


def is_run(tiles: Iterable[Tile]) -> bool:
    first, *rest = sorted(tile.plain for tile in tiles)
    return rest == [first.shifted(1), first.shifted(2)]


def _find(tiles: Sequence[Tile], tile: Tile) -> Tile | None:
    """People say "5m" of a red five too."""
    return tile if tile in tiles else next((it for it in tiles if it.plain is tile), None)


@dataclass(frozen=True, order=True, slots=True)
class Meld:
    """A chi, pon or kan. Only a kan can be `closed`; `called` and `source` are the claimed tile and whose it
    was, where they are known."""

    tiles: Tiles
    closed: bool = False
    called: Tile | None = field(default=None, compare=False)
    source: Seat | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", tuple(sorted(self.tiles)))
        alike = len({tile.plain for tile in self.tiles}) == 1 and len(self.tiles) in (3, 4)
        if not (alike or (self.tiles and is_run(self.tiles))) or (self.closed and not self.is_kan):
            raise Impossible("not_a_set", tiles=self.tiles)

    @property
    def kind(self) -> Tile:
        """The lowest tile, plain."""
        return self.tiles[0].plain

    @property
    def is_kan(self) -> bool:
        return len(self.tiles) == 4

    @property
    def is_chi(self) -> bool:
        return self.tiles[1].plain is not self.kind

    @property
    def is_pon(self) -> bool:
        return not (self.is_kan or self.is_chi)

    def __str__(self) -> str:
        return f"[{mpsz(self.tiles)}]" if self.closed else f"({mpsz(self.tiles)})"


class Sightings:
    """The tiles known to exist, so that one which cannot is noticed."""

    def __init__(self, players: int) -> None:
        self.counts = _NONE_SEEN[players].copy()

    def add(self, *tiles: Tile) -> None:
        for tile in tiles:
            count = self.counts.get(tile.plain)
            if count is None:
                raise Impossible("tile_with_three", tile=tile)
            if count == COPIES:
                raise Impossible("fifth_copy", tile=tile.plain, count=count + 1)
            self.counts[tile.plain] = count + 1


class KanKind(StrEnum):
    CLOSED = "closed"
    ADDED = "added"
    OPEN = "open"


@dataclass(frozen=True, slots=True)
class Hand:
    """A hand in canonical order. One with fewer sets is a shape: the rest count as finished and concealed."""

    concealed: Tiles
    melds: tuple[Meld, ...] = ()
    kita: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "concealed", tuple(sorted(self.concealed)))
        if self.melds != ():
            object.__setattr__(self, "melds", tuple(sorted(self.melds)))

    @classmethod
    def parse(cls, text: str) -> "Hand":
        """The reverse of `str`."""
        concealed, *melds = re.split(r"(?=[(\[])", text.replace("kita", ""))
        sets = (Meld(parse(meld.strip("()[] ")), closed=meld[0] == "[") for meld in melds)
        return cls(parse(concealed), tuple(sets), text.count("kita"))

    @property
    def size(self) -> int:
        """The number of tiles, a kan counting as three."""
        return len(self.concealed) + 3 * len(self.melds)

    @property
    def is_resting(self) -> bool:
        """Between turns, as opposed to holding one tile more."""
        return len(self.concealed) % 3 == 1

    @property
    def is_shape(self) -> bool:
        return self.size < RESTING_SIZE

    @property
    def is_closed(self) -> bool:
        return all(meld.closed for meld in self.melds)

    @property
    def kans(self) -> int:
        return sum(meld.is_kan for meld in self.melds)

    @property
    def tiles(self) -> Tiles:
        """Every tile, melds and kita included."""
        melded = [tile for meld in self.melds for tile in meld.tiles]
        return (*self.concealed, *melded, *[NORTH_TILE] * self.kita)

    def copies(self, tile: Tile) -> Tiles:
        """The concealed tiles of this kind."""
        kind = tile.plain
        return tuple([held for held in self.concealed if held.plain is kind])

    def pon_of(self, tile: Tile) -> Meld | None:
        return next((meld for meld in self.melds if meld.is_pon and meld.kind is tile.plain), None)

    def find(self, tile: Tile) -> Tile | None:
        """The concealed tile that this names."""
        return _find(self.concealed, tile)

    def plus(self, *tiles: Tile) -> "Hand":
        return Hand(self.concealed + tiles, self.melds, self.kita)

    def split(self, *tiles: Tile) -> tuple[Tiles, Tiles]:
        """The concealed tiles that these name, and the rest."""
        rest, taken = list(self.concealed), []
        for tile in tiles:
            if not (held := _find(rest, tile)):
                raise Impossible("not_held", tile=tile)
            rest.remove(held)
            taken.append(held)
        return tuple(taken), tuple(rest)

    def minus(self, *tiles: Tile) -> "Hand":
        return Hand(self.split(*tiles)[1], self.melds, self.kita)

    def with_meld(self, meld: Meld, replacing: Meld | None = None) -> "Hand":
        return Hand(
            self.concealed, (*(kept for kept in self.melds if kept is not replacing), meld), self.kita
        )

    def with_closed_kan(self, tile: Tile) -> "Hand":
        four = self.copies(tile)
        return self.minus(*four).with_meld(Meld(four, closed=True))

    def plain(self) -> "Hand":
        """The same hand without red fives."""
        melds = (replace(meld, tiles=tuple(tile.plain for tile in meld.tiles)) for meld in self.melds)
        return Hand(tuple(tile.plain for tile in self.concealed), tuple(melds), self.kita)

    def check(self, players: int, *others: Tile) -> None:
        """Refuse a hand that cannot be at this table, with `others` seen beside it."""
        if self.size in (16, 17):
            raise Impossible("other_mahjong", count=self.size)
        if self.size > RESTING_SIZE + 1 or len(self.concealed) % 3 == 0:
            raise Impossible("hand_size", count=self.size)
        if self.kita and players == 4:
            raise Impossible("kita_with_four")
        if players == 3 and any(meld.is_chi for meld in self.melds):
            raise Impossible("chi_with_three")
        Sightings(players).add(*self.tiles, *others)

    def __str__(self) -> str:
        return " ".join([mpsz(self.concealed), *map(str, self.melds), *["kita"] * self.kita])


@dataclass(frozen=True, slots=True)
class GivenHand:
    """A hand as it was given. With one tile more than a resting hand, `last` is the concealed tile
    typed last, and `apart` says that it was marked as the extra one. `hand` includes it."""

    hand: Hand
    last: Tile | None = None
    apart: bool = False

"""What was seen in a picture, and how surely."""

from dataclasses import dataclass

from rules.core.tiles import Tile


@dataclass(frozen=True, slots=True)
class SeenTile:
    tile: Tile
    sure: bool
    alternatives: tuple[Tile, ...] = ()  # the next best first


@dataclass(frozen=True, slots=True)
class SeenMeld:
    """A call or a kan. A closed kan lists its face-down tiles too."""

    tiles: tuple[SeenTile, ...]
    closed: bool = False


@dataclass(frozen=True, slots=True)
class SeenTable:
    """None means "not seen".

    `whole` says that the hand has 13 or 14 tiles, and that there is no doubt which tiles belong
    to it and which of them were called. Without it the hand may be of any size.
    """

    concealed: tuple[SeenTile, ...]  # without the drawn tile, if one stands apart
    drawn: SeenTile | None = None
    melds: tuple[SeenMeld, ...] = ()
    discards: tuple[SeenTile, ...] | None = None
    riichi: bool | None = None
    offered: SeenTile | None = None  # another player's discard that the game marks
    dora: tuple[SeenTile, ...] | None = None  # the indicators
    whole: bool = True
    discards_whole: bool = False
    dora_whole: bool = False

    @property
    def held(self) -> tuple[SeenTile, ...]:
        """The concealed tiles and the drawn one."""
        return (*self.concealed, self.drawn) if self.drawn else self.concealed

    @property
    def sure(self) -> bool:
        """Of the whole hand, with its calls."""
        called = (seen for meld in self.melds for seen in meld.tiles)
        return self.whole and all(seen.sure for seen in (*self.held, *called))

    @property
    def discards_sure(self) -> bool:
        """Of every tile that lies in the pond. Those that were called from it cannot be seen."""
        return self.discards_whole and all(seen.sure for seen in self.discards or ())

    @property
    def dora_sure(self) -> bool:
        return self.dora_whole and all(seen.sure for seen in self.dora or ())

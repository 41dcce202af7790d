"""The ways to lay a win out in groups, which is what a yaku's conditions are tested on."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from rules.core.readings import Reading, Shape, all_readings
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile, Tiles
from rules.scoring.adapter import Win


@dataclass(frozen=True, slots=True)
class Group:
    """Plain tiles that lie together, or some of them. `place` counts a layout's groups."""

    place: int
    tiles: Tiles
    called: bool = False
    winning: bool = False

    @property
    def kind(self) -> Tile:
        return self.tiles[0]

    @property
    def is_run(self) -> bool:
        return self.kind is not self.tiles[-1]

    @property
    def is_triplet(self) -> bool:
        """A kan is one too."""
        return len(self.tiles) >= 3 and not self.is_run

    def only(self, tiles: Tiles) -> "Group":
        return Group(self.place, tiles, self.called, self.winning)


@dataclass(frozen=True, slots=True)
class Layout:
    """With no `reading` the hand is not complete. Its tiles then lie by kind, as thirteen orphans do."""

    win: Win
    rules: Ruleset
    reading: Reading | None
    groups: tuple[Group, ...]

    @property
    def shape(self) -> Shape | None:
        return self.reading.shape if self.reading else None

    @property
    def tiles(self) -> Tiles:
        return tuple(tile for group in self.groups for tile in group.tiles)

    @property
    def runs(self) -> list[Group]:
        return [group for group in self.groups if group.is_run]

    @property
    def triplets(self) -> list[Group]:
        return [group for group in self.groups if group.is_triplet]

    @property
    def pairs(self) -> list[Group]:
        return [group for group in self.groups if len(group.tiles) == 2]


def layouts(win: Win, rules: Ruleset) -> list[Layout]:
    """One for each reading that the winning tile completes, and never none."""
    found = [reading for reading in all_readings(win.hand) if win.tile.plain in reading.waits]
    complete = [Layout(win, rules, reading, tuple(_groups(win, reading))) for reading in found]
    return complete or [Layout(win, rules, None, tuple(_groups(win, None)))]


def _groups(win: Win, reading: Reading | None) -> Iterator[Group]:
    concealed = sorted(_concealed(win, reading))
    for place, (tiles, winning) in enumerate(concealed):
        yield Group(place, tiles, winning=winning)
    for place, meld in enumerate(win.hand.melds, len(concealed)):
        yield Group(place, tuple(tile.plain for tile in meld.tiles), called=not meld.closed)


def _concealed(win: Win, reading: Reading | None) -> list[tuple[Tiles, bool]]:
    """Each group, and whether the winning tile is in it."""
    won = win.tile.plain
    if not reading or reading.shape is Shape.THIRTEEN_ORPHANS:
        tiles = sorted((*win.hand.plain().concealed, won))
        return [(tuple(copies), kind is won) for kind, copies in groupby(tiles)]
    finished, part = list(reading.groups), reading.part
    if reading.shape is Shape.TWO_PAIRS:
        finished.append(tuple(tile for tile in part if tile is not won))
        part = (won, won)
    return [*((group, False) for group in finished), (tuple(sorted((*part, won))), True)]

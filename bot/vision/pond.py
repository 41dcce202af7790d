"""Finds the player's own discards: rows of upright tiles beyond the hand, left-aligned at its middle."""

from dataclasses import dataclass
from statistics import median, median_low

from PIL import Image

from bot.vision import sight
from bot.vision.lines import Line
from bot.vision.spots import Frame, Spot, alike
from rules.core.tiles import Tile

ROW = 6
WIDE = 1.17
MOST_ROWS = 4
MOST_TRIES = 6
NEAREST = 1.9  # in heights of the hand: panels of choices and waits are nearer than the first row
START = (1.5, 8.5)  # in widths of a tile in the hand, from its left end: where a pond can start


@dataclass(frozen=True)
class Pond:
    spots: list[Spot]  # in the order of discarding
    whole: bool

    def riichi(self, frame: Frame) -> bool | None:
        """A sideways tile must be wider than the rest too. Which way a blank one lies is hard to tell."""
        if not (self.whole and all(spot.clarity > 0.8 for spot in self.spots)):
            return None
        usual = median_low(map(frame.width, self.spots))
        if turned := [spot for spot in self.spots if frame.sideways(spot) and spot.tile is not Tile.Z5]:
            return True if turned[0].clarity > 0.9 and frame.width(turned[0]) > 1.05 * usual else None
        return False if max(map(frame.width, self.spots)) < WIDE * usual else None


def read_pond(picture: Image.Image, line: Line, left: float, spots: list[Spot]) -> Pond | None:
    """`left` is where the hand begins, and `spots` are the tiles that are not in it."""
    frame = line.frame
    near = [
        spot
        for spot in spots
        if -9 < frame.y(spot) / line.height < -0.9
        and 0 < (frame.x(spot) - left) / line.width < 14
        and 0.35 < spot.size / line.size < 1.15
    ]
    sideways = [spot for spot in near if frame.sideways(spot)]
    runs = frame.runs([spot for spot in near if not _in_a_column(spot, sideways, frame)], 0.33)
    runs = [run for run in runs if sum(spot.face_down for spot in run) <= 1]
    starts = [run for run in runs if START[0] < (frame.x(run[0]) - left) / line.width < START[1]]
    ponds = []
    for last in sorted(starts, key=lambda run: -frame.y(run[0]))[:MOST_TRIES]:
        rows = _stacked(last, runs, frame)
        if frame.y(rows[0][0]) < -NEAREST * line.height and (pond := _checked(picture, rows, frame, near)):
            ponds.append(pond)
            if len(pond.spots) >= 3 or (pond.whole and all(spot.seen().sure for spot in pond.spots)):
                break
    return max(ponds, key=lambda pond: sum(spot.clarity for spot in pond.spots), default=None)


def _in_a_column(spot: Spot, sideways: list[Spot], frame: Frame) -> bool:
    """A neighbour's discards lie sideways, one above another. The player's own riichi tile lies alone."""
    if spot not in sideways:
        return False
    step = 1j * frame.right * frame.height(spot)
    return any(
        other.covers(spot.centre + step) or other.covers(spot.centre - step)
        for other in sideways
        if other is not spot
    )


def _stacked(last: list[Spot], runs: list[list[Spot]], frame: Frame) -> list[list[Spot]]:
    rows = [last]
    while len(rows) < MOST_ROWS:
        first = rows[0][0]
        height = max(map(frame.height, rows[0]))
        above = [
            run
            for run in runs
            if len(run) >= ROW / 2
            and 0.6 < (frame.y(first) - frame.y(run[0])) / height < 1.6
            and abs(frame.x(first) - frame.x(run[0])) < 1.5 * first.width
            and alike(first, run[0])
        ]
        if not above:
            break
        rows.insert(0, max(above, key=len))
    return rows


def _checked(picture: Image.Image, rows: list[list[Spot]], frame: Frame, near: list[Spot]) -> Pond | None:
    sight.name(picture, (spot for row in rows for spot in row))
    rows = [
        kept for row in rows if (kept := [spot for spot in row if spot.presence > 0.3 and not spot.face_down])
    ]
    spots = [spot for row in rows for spot in row]
    sideways = sum(frame.sideways(spot) and spot.tile is not Tile.Z5 for spot in spots)
    plain = sum(spot.clarity > 0.7 for spot in spots)
    if plain <= len(spots) / 2 or frame.uprightness(spots) < 0 or sideways > len(spots) / 2:
        return None
    for row in rows:
        _lengthen(picture, row, frame, near, row is rows[-1])
    spots = [spot for row in rows for spot in row]
    regular = all(len(row) == ROW for row in rows[:-1]) and (len(rows[-1]) <= ROW or len(rows) == 3)
    # Tiles that read the same upside down are the player's own only if the table goes on beyond them.
    beyond = any(frame.y(spot) < frame.y(spots[0]) - 2 * spots[0].size for spot in near)
    upright = all(frame.uprightness([spot]) > -1 for spot in spots) and (
        beyond or frame.uprightness(spots) > 0
    )
    alone = not _strays(spots, frame, near) and not _row_above(picture, spots[0], frame, near)
    if not alone and len(spots) < 3:
        return None  # one of the pairs on a panel of choices
    return Pond(spots, regular and upright and alone and sideways <= 1 and _ends(picture, rows, frame))


def _lengthen(picture: Image.Image, row: list[Spot], frame: Frame, near: list[Spot], last: bool) -> None:
    """Takes in tiles that the finder missed, or that lie a little out of line as a new discard does."""
    model = next((spot for spot in reversed(row) if not frame.sideways(spot)), None)
    while model and len(row) < ROW:
        step = row[-1].centre - model.centre + frame.right * (frame.width(row[-1]) + model.width) / 2
        guess = model.moved(step)
        spot = next((spot for spot in near if guess.covers(spot.centre) and spot not in row), guess)
        sight.name(picture, [spot])
        if spot.face_down or spot.clarity < (0.9 if last and spot is guess else 0.5):
            return
        spot.doubted = spot is guess
        row.append(spot)


def _ends(picture: Image.Image, rows: list[list[Spot]], frame: Frame) -> bool:
    """Whether the place of the next discard is in plain view, and not behind a panel or a portrait."""
    first, last = rows[-1][0], rows[-1][-1]
    across, down = frame.right * frame.width(last), 1j * frame.right * frame.height(first)
    place = first.moved(1.4 * down) if len(rows[-1]) == ROW else last.moved(1.15 * across + 0.2 * down)
    return sight.is_bare(picture, place, rows[0][0].moved(1.5 * down - 1.7 * across))


def _row_above(picture: Image.Image, first: Spot, frame: Frame, near: list[Spot]) -> bool:
    """Whether the pond seems to begin a row earlier."""
    above = [
        spot
        for spot in near
        if 0.5 < (frame.y(first) - frame.y(spot)) / frame.height(first) < 1.45
        and -1 < (frame.x(spot) - frame.x(first)) / first.width < ROW - 1
    ]
    sight.name(picture, above)
    return sum(spot.clarity > 0.7 and not frame.sideways(spot) for spot in above) >= 2


def _strays(spots: list[Spot], frame: Frame, near: list[Spot]) -> bool:
    """Whether other upright tiles lie where this pond would go on."""
    first, width = spots[0], median(spot.width for spot in spots)
    top, bottom = frame.y(first) - frame.height(first) / 2, frame.y(spots[-1]) + 1.5 * frame.height(first)
    return any(
        spot not in spots
        and not spot.face_down
        and not frame.sideways(spot)
        and spot.score > 0.5
        and alike(spot, first, 1.5)
        for spot in near
        if top < frame.y(spot) < bottom and -ROW < (frame.x(spot) - frame.x(first)) / width < ROW + 1
    )

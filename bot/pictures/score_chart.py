"""Everybody's points over a game, as lines. Each ends in its player's first seat."""

from collections.abc import Sequence
from itertools import count

from PIL import ImageDraw

from bot.pictures.lettering import LINE_HEIGHT, lettering
from bot.pictures.sheet import colour, palette, png, table

WIDTH, HEIGHT = 900, 460
LEFT, RIGHT, TOP, BOTTOM = 130, 700, 34, 396
MOST_LEVELS = 5
# Lines differ in their marks too, for eyes that cannot tell the colours apart.
STYLES = (((255, 201, 51), 32), ((240, 51, 47), 3), ((70, 210, 110), 4), ((253, 251, 243), 5))
MARK = 9


def score_chart(scores: Sequence[Sequence[int]], hands: Sequence[str], players: Sequence[str]) -> bytes:
    """`scores` are those before the first of the `hands`, and then after each."""
    picture = table(WIDTH, HEIGHT)
    pen, levels = ImageDraw.Draw(picture), _levels([score for row in scores for score in row])

    def x(at: float) -> int:
        return round(LEFT + (RIGHT - LEFT) * at / len(hands))

    def y(score: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (score - levels[0]) / (levels[-1] - levels[0]))

    for level in levels:
        pen.line([(LEFT, y(level)), (RIGHT, y(level))], colour("divider"), 2)
        label = lettering(f"{level:,}")
        picture.paste(label, (LEFT - 12 - label.width, y(level) - LINE_HEIGHT // 2))
    free_from = 0
    for at, name in enumerate(hands):
        label = lettering(name)
        if (left := x(at + 0.5) - label.width // 2) >= free_from and name not in hands[:at]:
            picture.paste(label, (left, BOTTOM + 16))
            free_from = left + label.width + 14
    label_at = _apart([y(score) - LINE_HEIGHT // 2 for score in scores[-1]])
    for player, (name, (rgb, corners)) in enumerate(zip(players, STYLES, strict=False)):
        ink, points = _nearest(rgb), [(x(at), y(row[player])) for at, row in enumerate(scores)]
        pen.line(points, ink, 5, "curve")
        for point in (*points, (RIGHT + 36, label_at[player] + LINE_HEIGHT // 2)):
            pen.regular_polygon((*point, MARK + 2 * (corners == 3)), corners, fill=ink)
        picture.paste(lettering(name), (RIGHT + 54, label_at[player]))
    return png(picture)


def _levels(scores: Sequence[int]) -> range:
    steps = (5000 * 2**doubled for doubled in count())
    ranges = (
        range(min(scores) // step * step, max(scores) + step + (min(scores) == max(scores)), step)
        for step in steps
    )
    return next(levels for levels in ranges if len(levels) <= MOST_LEVELS + 1)


def _apart(tops: Sequence[int]) -> dict[int, int]:
    """Where each label stands, moved just enough that none covers another."""
    placed, free_from = {}, 0
    order = sorted(range(len(tops)), key=lambda at: tops[at])
    for rank, at in enumerate(order):
        placed[at] = min(max(tops[at], free_from), HEIGHT - (len(order) - rank) * LINE_HEIGHT)
        free_from = placed[at] + LINE_HEIGHT
    return placed


def _nearest(rgb: tuple[int, int, int]) -> int:
    """Every picture shares the sheet's palette."""
    shades = palette()
    return min(
        range(len(shades) // 3), key=lambda at: sum((shades[3 * at + it] - rgb[it]) ** 2 for it in range(3))
    )

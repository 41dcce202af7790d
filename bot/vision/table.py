"""Reads a decoded picture: the hand, and then the table around it."""

from collections import Counter
from dataclasses import replace

from PIL import Image

from bot.vision.costs import DOUBT
from bot.vision.extra import Surroundings
from bot.vision.hand import Hand
from bot.vision.lines import HAND, Line
from bot.vision.marks import read_indicators, read_offered
from bot.vision.pond import read_pond
from bot.vision.search import find_hand
from bot.vision.seen import SeenTable, SeenTile
from bot.vision.spots import Spot
from rules.core.tiles import COPIES


def read_table(picture: Image.Image) -> SeenTable:
    reading = find_hand(picture)
    line, hand = reading.line, reading.hand
    frame, taken = line.frame, {*hand.spots, *line.spots}
    rest = [spot for spot in reading.spots if spot not in taken and abs(frame.y(spot)) > 0.4 * line.height]
    left = min(map(frame.x, hand.concealed)) - line.width / 2

    pond = read_pond(picture, line, left, rest)
    discards, all_discards = (pond.spots, pond.whole) if pond else ([], False)
    rest = [spot for spot in rest if spot not in discards and spot.size < 1.3 * line.size]
    indicators, all_indicators = read_indicators(picture, frame, rest)
    ponds = [spot for spot in rest if _in_the_middle(spot, line, left) and spot not in indicators]
    if hand.count in (HAND - 1, HAND):
        hand = _with_any_extra(picture, line, hand, in_a_game=all_discards)
    offered = read_offered(picture, ponds + discards, discards) if hand.count == HAND else None

    extras = discards + indicators + ([offered] if offered else [])
    counts = Counter(spot.tile.plain for spot in hand.spots + extras if not spot.face_down)
    for spot in (hand.spots + extras) if all_discards else extras:
        spot.doubted |= counts[spot.tile.plain] > COPIES
    return SeenTable(
        concealed=tuple(spot.seen() for spot in hand.concealed if spot is not hand.drawn),
        drawn=hand.drawn.seen() if hand.drawn else None,
        melds=tuple(call.seen() for call in hand.calls),
        discards=_seen(discards),
        riichi=pond.riichi(frame) if pond else None,
        offered=offered.seen() if offered else None,
        dora=_seen(indicators),
        whole=hand.cost < DOUBT,
        discards_whole=all_discards,
        dora_whole=all_indicators,
    )


def _with_any_extra(picture: Image.Image, line: Line, hand: Hand, in_a_game: bool) -> Hand:
    around = Surroundings(picture, line, hand.concealed)
    on_top = not in_a_game and (hand.count < HAND or around.patch_on_top())
    if on_top and (spot := around.tile_on_top()):
        hand = replace(hand, concealed=(*hand.concealed, spot), drawn=spot if hand.count == HAND else None)
    return replace(hand, cost=hand.cost + DOUBT) if on_top or around.patch_at_an_end() else hand


def _in_the_middle(spot: Spot, line: Line, left: float) -> bool:
    """Whether it could be in anybody's pond."""
    x, y = (line.frame.x(spot) - left) / line.width, line.frame.y(spot) / line.height
    return 2 < x < 13 and y < -1 and 0.35 < spot.size / line.size < 0.9 and not spot.face_down


def _seen(spots: list[Spot]) -> tuple[SeenTile, ...] | None:
    return tuple(spot.seen() for spot in spots) or None

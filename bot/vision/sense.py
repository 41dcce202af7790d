"""What a hand must be, used to check the namer: valid sets, four copies at most, and usually sorted."""

from collections import Counter
from itertools import groupby, pairwise

from bot.vision.hand import Hand
from bot.vision.spots import Spot
from rules.core.tiles import COPIES, Tile


def reconcile(hand: Hand) -> None:
    """Overrules or doubts the namer where the tiles together make no hand, or an unsorted one."""
    for call in hand.calls:
        for spot, tile in zip(call.faces, call.tiles, strict=True):
            spot.chosen = tile
    _sort_out([spot for spot in hand.concealed if spot is not hand.drawn])
    counts = Counter(seen.tile.plain for call in hand.calls for seen in call.seen().tiles)
    for spot in sorted(hand.concealed, key=lambda spot: -spot.clarity):
        if counts[spot.tile.plain] >= COPIES:
            _doubt(hand.spots, spot.tile.plain)
            spot.chosen = max((tile for tile in Tile if counts[tile.plain] < COPIES), key=spot.chance)
        counts[spot.tile.plain] += 1
    for kind in (kind for kind, count in counts.items() if count > COPIES):
        _doubt(hand.spots, kind)


def _doubt(spots: list[Spot], kind: Tile) -> None:
    for spot in spots:
        spot.doubted |= spot.tile.plain is kind


def _is_sorted(tiles: list[Tile]) -> bool:
    """Games differ in the order of the suits and of the honours."""
    suits = [suit for suit, _ in groupby(tile.suit for tile in tiles)]
    rising = all(
        one.suit != two.suit or one.is_honour or one.number <= two.number for one, two in pairwise(tiles)
    )
    return rising and len(suits) == len(set(suits))


def _sort_out(spots: list[Spot]) -> None:
    """If one other reading of one tile would make the hand sorted, it is likelier than it looks."""
    tiles = [spot.tile for spot in spots]
    if len(tiles) < 7 or _is_sorted(tiles):
        return
    mends = [
        (spot.chance(other) / spot.clarity, at, other)
        for at, spot in enumerate(spots)
        for other in spot.seen().alternatives
        if _is_sorted([*tiles[:at], other, *tiles[at + 1 :]])
    ]
    if mends:
        odds, at, other = max(mends)
        spots[at].doubted |= odds > 0.002
        if odds > 0.05 and at < len(spots) - 1:  # the last may be a drawn tile
            spots[at].chosen = other

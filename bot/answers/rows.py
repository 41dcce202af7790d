"""Hands, readings and discards as picture rows."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache

from bot.pictures.model import Face, Group, Look, Row, Sign
from bot.text.phrasebook import Phrasebook
from rules.core.hand import Hand, Meld
from rules.core.readings import Reading, Shape
from rules.core.tiles import NORTH_TILE, Seat, Tile
from rules.round.player import Discard

_face = cache(Face)


def group(tiles: Iterable[Tile], look: Look = Look.PLAIN) -> Group:
    return tuple(_face(tile, look) for tile in tiles)


def counted(left: Mapping[Tile, int]) -> Group:
    """Tiles that are wanted, each with the number that can be left."""
    return tuple(_face(tile, Look.GOOD if count else Look.FADED, count=count) for tile, count in left.items())


def _meld(meld: Meld) -> Group:
    if meld.closed:
        return (_face(None), *group(meld.tiles[:2]), _face(None))
    rest = list(meld.tiles)
    called = rest.pop(rest.index(meld.called) if meld.called in rest else 0)
    return (_face(called, sideways=True), *group(rest))


def _melds(hand: Hand) -> list[Group]:
    return [*map(_meld, hand.melds), *([group([NORTH_TILE] * hand.kita)] if hand.kita else [])]


def hand_row(
    say: Phrasebook, hand: Hand, extra: Tile | None = None, look: Look = Look.FOCUS, label: str = ""
) -> Row:
    """A hand and, set apart, the tile that it drew or is offered."""
    items = (group(hand.concealed), *_melds(hand))
    if not extra:
        return Row(items, say("alt.hand", hand=str(hand)), label=label or say("label.hand"), is_hand=True)
    alt = say("alt.hand_plus", hand=str(hand), tile=extra)
    return Row(
        (*items, Sign.PLUS, group([extra], look)), alt, label=label or say("label.hand_plus"), is_hand=True
    )


def reading_row(say: Phrasebook, hand: Hand, reading: Reading, *, lost: bool = False, label: str = "") -> Row:
    """The groups in order with the unfinished part marked, then the tiles that complete it."""
    unfinished = [reading.part[:2], reading.part[2:]] if reading.shape is Shape.TWO_PAIRS else [reading.part]
    parts = sorted([(it, False) for it in reading.groups] + [(it, True) for it in unfinished])
    reds = [tile for tile in hand.concealed if tile.red]

    def coloured(tile: Tile) -> Tile:
        """Readings know only plain fives."""
        return next((reds.pop(at) for at, red in enumerate(reds) if red.plain is tile), tile)

    marked = Look.PLAIN if reading.shape is Shape.THIRTEEN_ORPHANS else Look.FOCUS
    groups = [group(map(coloured, tiles), marked if waiting else Look.PLAIN) for tiles, waiting in parts]
    alt = say("alt.reading_lost" if lost else "alt.reading", reading=describe_reading(say, reading))
    waits = group(reading.waits, Look.PLAIN if lost else Look.GOOD)
    label = label or say("label.reading_lost" if lost else "label.reading")
    return Row((*groups, *_melds(hand), Sign.ARROW, waits), alt, lost, label)


def describe_reading(say: Phrasebook, reading: Reading) -> str:
    groups = " ".join(say.format_field(tiles, "mpsz") for tiles in reading.groups)
    key = "reading.with_groups" if groups else "reading.alone"
    return say(key, groups=groups, shape=describe_shape(say, reading), waits=reading.waits)


def describe_shape(say: Phrasebook, reading: Reading) -> str:
    return say(f"shape.{reading.shape}", part=reading.part)


def wanted_row(say: Phrasebook, discard: Tile | None, left: Mapping[Tile, int], label: str = "waits") -> Row:
    """The tiles that a hand wants, after a discard if it needs one. `label` is "waits" or "draws"."""
    if not discard:
        return Row((counted(left),), say("alt.wanted", tiles=left), label=say(f"label.{label}"))
    items = (group([discard]), Sign.ARROW, counted(left))
    alt = say("alt.discard_wanted", discard=discard, tiles=left)
    return Row(items, alt, label=say(f"label.discard_{label}"))


def discards_row(
    say: Phrasebook, seat: Seat | None, discards: list[Discard], bad: Collection[Tile] = ()
) -> Row:
    """One player's discards; those that nobody named lie face down."""

    def face(discard: Discard) -> Face:
        at_fault = discard.tile and discard.tile.plain in bad
        look = Look.BAD if at_fault else Look.FADED if discard.called else Look.PLAIN
        return _face(discard.tile, look, discard.sideways)

    known = [discard.tile for discard in discards if discard.tile]
    alt = say("alt.discards_of", seat=seat, tiles=known) if seat else say("alt.discards", tiles=known)
    label = say("label.discards_of", seat=seat) if seat else say("label.discards")
    return Row((tuple(map(face, discards)),), alt, label=label)

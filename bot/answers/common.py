"""Lines that several answers share."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot.answers.answer import FollowUp
from bot.answers.rows import discards_row
from bot.pictures.model import Row
from bot.words import Words
from rules.claim import Claim
from rules.hand import Hand, Sightings
from rules.player import Discard
from rules.reasons import Reason
from rules.tiles import COPIES, Tile, Tiles
from rules.waits import Outlook

Key = TypeVar("Key")
# What a ruling comes to, by aspect, in phrases short enough for the "other rules" line.
Gist = dict[str, str]
MOST_BUTTONS = 5


def spelled(values: Iterable[object]) -> list[str]:
    """Tiles, seats or codes as JSON has them."""
    return [str(value) for value in values]


def alike(phrases: Mapping[Key, str]) -> dict[str, list[Key]]:
    """The keys that share each phrase, so that it is said once."""
    shared: dict[str, list[Key]] = {}
    for key, phrase in phrases.items():
        shared.setdefault(phrase, []).append(key)
    return shared


def worth(say: Words, claim: Claim) -> str:
    if Reason.FURITEN in claim.reasons:
        return say("worth.furiten")
    return say("worth.points", points=claim.score.points) if claim.score else say("worth.no_yaku")


def value_lines(say: Words, outlook: Outlook, values: Mapping[Tile, str]) -> list[str]:
    """A line for each value, with the waits that have it. A wait without one has no copy left."""
    phrases = {tile: values.get(tile) or say("worth.never") for tile in outlook.waits}
    return [say("waits.for", tiles=tiles, value=value) for value, tiles in alike(phrases).items()]


def hand_notes(say: Words, hand: Hand) -> list[str]:
    return [say("note.shape")] if hand.is_shape else []


def fifth_tile_line(say: Words, tiles: Tiles) -> str:
    return say("reason.fifth_tile", tiles=tiles)


def furiten_rows(say: Words, outlook: Outlook) -> list[Row]:
    if not outlook.furiten_by:
        return []
    return [discards_row(say, None, [Discard(tile) for tile in outlook.discards], outlook.furiten_by)]


def ask_about_discards(say: Words, waits: Iterable[Tile], seen: Sightings) -> list[FollowUp]:
    unseen = (tile for tile in waits if seen.counts[tile] < COPIES)
    return [FollowUp(say("ask.discarded", tile=tile), {"discards": str(tile)}) for tile in unseen]


def ask_about_riichi(say: Words) -> list[FollowUp]:
    return [
        FollowUp(say("ask.riichi"), {"riichi": "true"}),
        FollowUp(say("ask.no_riichi"), {"riichi": "false"}),
    ]

"""Lines that several answers share."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot.answers.answer import FollowUp
from bot.answers.rows import discards_row
from bot.pictures.model import Row
from bot.text.phrasebook import Phrasebook
from rules.core.hand import Hand, Sightings
from rules.core.reasons import Reason
from rules.core.tiles import COPIES, Tile, Tiles
from rules.round.claim import Claim
from rules.round.player import Discard
from rules.rulings.waits import RestingHand

Key = TypeVar("Key")
# What a ruling comes to, by aspect, in phrases short enough for the "other rules" line.
Summary = dict[str, str]
MOST_BUTTONS = 5
MOST_LISTED = 3  # discards; the rest wait behind the "Why?" button


def spelled(values: Iterable[object]) -> list[str]:
    """Tiles, seats or codes as JSON has them."""
    return [str(value) for value in values]


def alike(phrases: Mapping[Key, str]) -> dict[str, list[Key]]:
    """The keys that share each phrase, so that it is said once."""
    shared: dict[str, list[Key]] = {}
    for key, phrase in phrases.items():
        shared.setdefault(phrase, []).append(key)
    return shared


def worth(say: Phrasebook, claim: Claim) -> str:
    if Reason.FURITEN in claim.reasons:
        return say("worth.furiten")
    if Reason.MIN_HAN in claim.reasons:
        return say("win.stopped.min_han")
    return say("worth.points", points=claim.score.points) if claim.score else say("worth.no_yaku")


def value_lines(say: Phrasebook, resting: RestingHand, values: Mapping[Tile, str]) -> list[str]:
    """A line for each value, with the waits that have it. A wait without one has no copy left."""
    phrases = {tile: values.get(tile) or say("worth.never") for tile in resting.waits}
    return [say("waits.for", tiles=tiles, value=value) for value, tiles in alike(phrases).items()]


def hand_notes(say: Phrasebook, hand: Hand) -> list[str]:
    return [say("note.shape")] if hand.is_shape else []


def fifth_tile_line(say: Phrasebook, tiles: Tiles) -> str:
    return say("reason.fifth_tile", tiles=tiles)


def furiten_rows(say: Phrasebook, resting: RestingHand) -> list[Row]:
    if not resting.furiten_by:
        return []
    return [discards_row(say, None, [Discard(tile) for tile in resting.discards], resting.furiten_by)]


def ask_about_discards(say: Phrasebook, waits: Iterable[Tile], seen: Sightings) -> list[FollowUp]:
    """Nine or thirteen buttons would fill the screen, and the form asks the same."""
    unseen = [tile for tile in waits if seen.counts[tile] < COPIES]
    buttons = [FollowUp(say("ask.discarded", tile=tile), {"discards": str(tile)}) for tile in unseen]
    return buttons if len(buttons) <= MOST_BUTTONS else []


def ask_about_riichi(say: Phrasebook) -> list[FollowUp]:
    return [
        FollowUp(say("ask.riichi"), {"riichi": "true"}),
        FollowUp(say("ask.no_riichi"), {"riichi": "false"}),
    ]

"""Reviews kept in memory for a while, so that their menus work. Nothing is stored."""

import secrets
import time
from collections.abc import Sequence

from cachetools import TTLCache

from bot.replay.reviews import Review

KEPT_MINUTES = 15
CAPACITY = 200_000  # in the units of `_weight`, each about 100 bytes


def _weight(reviews: Sequence[Review]) -> int:
    """A moment keeps its question's events, and the moves of its hand."""
    moments = [moment for review in reviews for moment in review.moments]
    told = sum(len(getattr(moment.question, "events", None) or ()) for moment in moments)
    moves = {id(it.scene.hand): len(it.scene.hand.events) for it in moments if it.scene}
    hands = sum(len(review.ledger.entries) for review in reviews)
    return 20 + 15 * hands + 15 * len(moments) + told // 10 + sum(moves.values())


class RecentReviews:
    """The reviews of each file's games. When it is full, those that were looked at longest ago go first."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._reviews = TTLCache[str, Sequence[Review]](
            capacity, KEPT_MINUTES * 60, time.monotonic, lambda reviews: min(_weight(reviews), capacity)
        )

    def put(self, reviews: Sequence[Review]) -> str:
        """The key is random, so that no menu from before a restart can reach another's game."""
        key = secrets.token_urlsafe(12)
        self._reviews[key] = reviews
        return key

    def get(self, key: str) -> Sequence[Review] | None:
        return self._reviews.get(key)

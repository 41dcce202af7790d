"""Reviews kept in memory for a while, so that their menus work. Nothing is stored."""

import secrets
import time

from cachetools import TTLCache

from bot.replay.reviews import Review

KEPT_MINUTES = 15
CAPACITY = 200_000  # in the units of `_weight`, each about 100 bytes


def _weight(review: Review) -> int:
    told = sum(len(getattr(moment.question, "events", None) or ()) for moment in review.moments)
    return 20 + 2 * len(review.wins) + 15 * len(review.moments) + told


class RecentReviews:
    """When it is full, those that were looked at longest ago go first."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._reviews = TTLCache[str, Review](
            capacity, KEPT_MINUTES * 60, time.monotonic, lambda review: min(_weight(review), capacity)
        )

    def put(self, review: Review) -> str:
        """The key is random, so that no menu from before a restart can reach another's game."""
        key = secrets.token_urlsafe(12)
        self._reviews[key] = review
        return key

    def get(self, key: str) -> Review | None:
        return self._reviews.get(key)

"""Reviews kept in memory for a while, so that their menus work. Nothing is stored."""

import asyncio
import secrets

from bot.replay.reviews import Review

KEPT_MINUTES = 15
CAPACITY = 200_000  # in the units of `_weight`, each about 100 bytes


def _weight(review: Review) -> int:
    told = sum(len(getattr(moment.question, "events", None) or ()) for moment in review.moments)
    return 20 + 2 * len(review.wins) + 15 * len(review.moments) + told


class Shelf:
    """When it is full, the oldest reviews go first."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._room = capacity
        self._reviews: dict[str, tuple[Review, asyncio.TimerHandle]] = {}

    def put(self, review: Review) -> str:
        """The key is random, so that no menu from before a restart can reach another's game."""
        key = secrets.token_urlsafe(12)
        self._room -= _weight(review)
        while self._room < 0 and self._reviews:
            self._drop(next(iter(self._reviews)))
        self._reviews[key] = review, asyncio.get_running_loop().call_later(KEPT_MINUTES * 60, self._drop, key)
        return key

    def get(self, key: str) -> Review | None:
        return self._reviews[key][0] if key in self._reviews else None

    def _drop(self, key: str) -> None:
        review, timer = self._reviews.pop(key)
        timer.cancel()
        self._room += _weight(review)

"""Slows a user who sends far more than any player does."""

import math
import time
from collections import Counter
from collections.abc import Hashable

import discord

from bot.discord.context import Source, user_of
from bot.discord.requests import Refusal, Silence

WINDOW_SECONDS = 30
MOST_REQUESTS = 60
MOST_SUGGESTIONS = 300  # Discord asks for these as each letter is typed


class Tally:
    """Counts requests by who made them. All counts are dropped together, so none outlives its window."""

    def __init__(self) -> None:
        self._counts = Counter[Hashable]()
        self._window_ends = 0.0

    def count(self, key: Hashable) -> int:
        """Counts one more."""
        now = time.monotonic()
        if now >= self._window_ends:
            self._counts.clear()
            self._window_ends = now + WINDOW_SECONDS
        self._counts[key] += 1
        return self._counts[key]

    def slow_down(self) -> Refusal:
        return Refusal("hosting.slow_down", count=math.ceil(self._window_ends - time.monotonic()))


class FloodGate:
    def __init__(self) -> None:
        self._tally = Tally()

    def __call__(self, source: Source) -> None:
        typing = source.type is discord.InteractionType.autocomplete
        excess = self._tally.count((user_of(source).id, typing)) - (
            MOST_SUGGESTIONS if typing else MOST_REQUESTS
        )
        # A reply to a message is public and counts against the whole bot's rate limit: one is enough.
        if excess > 1 and isinstance(source, discord.Message):
            raise Silence
        if excess > 0:
            raise self._tally.slow_down()

"""A whole server may click at once. It queues here, so that other commands do not queue behind it.

Whatever is shared gives a crowd only a part: one step in each pass of the event loop, a few places in the
queues of the database and the worker, and not every connection. Clicks that cannot be answered at once are
acknowledged first, as Discord allows only three seconds for that.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import lru_cache
from weakref import WeakValueDictionary

from bot.discord.actions import Handler
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, update

FEW = 8  # clicks that need not be asked to wait
WORKING_AT_ONCE = 3
REST_SECONDS = 0.005  # after each piece of a crowd's work, in which the processor is free
FROM_ONE_SERVER = 32  # so that another server's players do not wait behind all of them
REQUESTS_AT_ONCE = 80  # of the process's 100

Work = Callable[[], Awaitable[list[Part]]]


class Crowd:
    def __init__(self) -> None:
        self._present: set[asyncio.Future[None]] = set()
        self._turnstile = asyncio.Lock()
        self._requests = asyncio.Semaphore(REQUESTS_AT_ONCE)
        self._working = asyncio.Semaphore(WORKING_AT_ONCE)
        self._lines = WeakValueDictionary[int | None, asyncio.Semaphore]()

    async def serve(self, interaction: Interaction, work: Work) -> None:
        """Shows privately what `work` returns."""
        served = asyncio.get_running_loop().create_future()
        self._present.add(served)
        try:
            if len(self._present) > FEW and not interaction.response.is_done():
                await self._ask_to_wait(interaction)
            line = self._lines.setdefault(interaction.guild_id, asyncio.Semaphore(FROM_ONE_SERVER))
            async with line, self._request():
                async with self._working:
                    parts = await work()
                    if len(self._present) > WORKING_AT_ONCE:
                        await asyncio.sleep(REST_SECONDS)
                await update(interaction, *parts)
        finally:
            self._present.remove(served)
            served.set_result(None)

    async def catch_up(self) -> None:
        """Waits for every click that has come so far."""
        if self._present:
            await asyncio.wait(set(self._present))

    @asynccontextmanager
    async def _request(self) -> AsyncIterator[None]:
        async with self._turnstile:
            await asyncio.sleep(0)
            await self._requests.acquire()
        try:
            yield
        finally:
            self._requests.release()

    async def _ask_to_wait(self, interaction: Interaction) -> None:
        clicked = interaction.message
        if clicked:
            clicked.components.clear()  # No game reads them, and they are half of what a waiting click holds.
        async with self._request():
            thinking = not (clicked and clicked.flags.ephemeral)
            await interaction.response.defer(ephemeral=True, thinking=thinking)


@lru_cache(1)
def crowd_at(bot: Shinpan) -> Crowd:
    return Crowd()


def in_turn(work: Callable[..., Awaitable[list[Part]]]) -> Handler:
    """A handler that shows privately what `work` returns."""

    async def handler(interaction: Interaction, *arguments: str) -> None:
        await crowd_at(interaction.client).serve(interaction, lambda: work(interaction, *arguments))

    return handler

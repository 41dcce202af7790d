"""A whole server may click at once. It queues here, so that other commands do not queue behind it.

Whatever is shared gives a crowd only a part: one step in each pass of the event loop, a few places in the
queues of the database and the worker, and not every connection. Clicks that cannot be answered at once are
acknowledged first, as Discord allows only three seconds for that.

A waiting click has no task of its own, which would double its memory and the garbage collector's work.
The tasks of the first clicks stay on, and serve the rest.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from functools import lru_cache, partial
from typing import NamedTuple

from bot.discord.actions import Handler
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, update
from bot.discord.requests import report

FEW = 8  # clicks that need not be asked to wait
WORKING_AT_ONCE = 3
REST_SECONDS = 0.005  # after each piece of a crowd's work, in which the processor is free
REQUESTS_AT_ONCE = 72  # and the few, of the process's 100

Work = Callable[[], Awaitable[list[Part]]]


class _Click(NamedTuple):
    interaction: Interaction
    work: Work
    served: asyncio.Future[None]


class Crowd:
    def __init__(self) -> None:
        self._present: set[asyncio.Future[None]] = set()
        self._unacknowledged = deque[_Click]()
        self._lines: dict[int | None, deque[_Click]] = {}  # by server, the next to have a turn first
        self._serving = 0
        self._turnstile = asyncio.Lock()
        self._working = asyncio.Semaphore(WORKING_AT_ONCE)

    async def serve(self, interaction: Interaction, work: Work) -> None:
        """Shows privately what `work` returns, perhaps after this has returned."""
        click = _Click(interaction, work, asyncio.get_running_loop().create_future())
        self._present.add(click.served)
        if len(self._present) <= FEW:
            await self._answer(click)
            return
        if clicked := interaction.message:
            clicked.components.clear()  # No game reads them, and they are half of what a click holds.
        self._unacknowledged.append(click)
        if self._serving < REQUESTS_AT_ONCE:
            await self._serve_the_queues()

    async def catch_up(self) -> None:
        """Waits for every click that has come so far."""
        if self._present:
            await asyncio.wait(set(self._present))

    async def _serve_the_queues(self) -> None:
        self._serving += 1
        try:
            while True:
                async with self._turnstile:
                    await asyncio.sleep(0)
                if self._unacknowledged:
                    await self._ask_to_wait(self._unacknowledged.popleft())
                elif self._lines:
                    await self._answer(self._next_in_line())
                else:
                    return
        finally:
            self._serving -= 1

    def _next_in_line(self) -> _Click:
        server_id = next(iter(self._lines))
        line = self._lines.pop(server_id)
        if len(line) > 1:
            self._lines[server_id] = line
        return line.popleft()

    async def _ask_to_wait(self, click: _Click) -> None:
        interaction, clicked = click.interaction, click.interaction.message
        try:
            if not interaction.response.is_done():
                thinking = not (clicked and clicked.flags.ephemeral)
                await interaction.response.defer(ephemeral=True, thinking=thinking)
        except Exception as error:
            self._leave(click)
            await report(interaction.client, interaction, error)
        else:
            self._lines.setdefault(interaction.guild_id, deque()).append(click)

    async def _answer(self, click: _Click) -> None:
        try:
            async with self._working:
                parts = await click.work()
                if len(self._present) > WORKING_AT_ONCE:
                    await asyncio.sleep(REST_SECONDS)
            await update(click.interaction, *parts)
        except Exception as error:
            await report(click.interaction.client, click.interaction, error)
        finally:
            self._leave(click)

    def _leave(self, click: _Click) -> None:
        self._present.remove(click.served)
        click.served.set_result(None)
        # discord.py leaves an interaction in a reference cycle, where a crowd's would pile up.
        click.interaction.message = None


@lru_cache(1)
def crowd_at(bot: Shinpan) -> Crowd:
    return Crowd()


def in_turn(work: Callable[..., Awaitable[list[Part]]]) -> Handler:
    """A handler that shows privately what `work` returns."""

    async def handler(interaction: Interaction, *arguments: str) -> None:
        await crowd_at(interaction.client).serve(interaction, partial(work, interaction, *arguments))

    return handler

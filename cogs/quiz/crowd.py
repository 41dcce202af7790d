"""A whole server may click at once. It queues here, so that other commands do not queue behind it."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache

from bot.discord.actions import Handler
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, update

ANSWERED_AT_ONCE = 64
REQUESTS_AT_ONCE = 96  # a few connections stay free for other commands


@lru_cache(1)
def turns(bot: Shinpan) -> asyncio.Semaphore:
    return asyncio.Semaphore(ANSWERED_AT_ONCE)


@lru_cache(1)
def _requests(bot: Shinpan) -> asyncio.Semaphore:
    """Answers queue here too, behind the clicks that have only three seconds to be acknowledged."""
    return asyncio.Semaphore(REQUESTS_AT_ONCE)


async def _ask_to_wait(interaction: Interaction) -> None:
    clicked = interaction.message
    if clicked:
        clicked.components.clear()  # No game reads them, and they are half of what a waiting click holds.
    async with _requests(interaction.client):
        await interaction.response.defer(ephemeral=True, thinking=not (clicked and clicked.flags.ephemeral))


def in_turn(work: Callable[..., Awaitable[list[Part]]]) -> Handler:
    """A handler that shows privately what `work` returns."""

    async def handler(interaction: Interaction, *arguments: str) -> None:
        queue = turns(interaction.client)
        if queue.locked():
            await _ask_to_wait(interaction)
        async with queue, _requests(interaction.client):
            await update(interaction, *await work(interaction, *arguments))

    return handler

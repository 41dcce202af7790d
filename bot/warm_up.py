"""Sets the process up so that first answers are quick, and load does not stall the event loop."""

import asyncio
import gc
import sys
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import discord
from discord.ext import commands
from discord.gateway import DiscordWebSocket

from bot.pictures.draw import draw
from bot.reading.plain import read_plain
from config.messages import Language, catalogue

STALE_SHARE = 0.2
# Threads share one interpreter with the loop: more of them add only waiting and memory.
WORKERS = 3
SWITCH_SECONDS = 0.001
# discord.py would open one for each click of a crowd, past the usual limit of 1,024 open files.
MOST_CONNECTIONS = 200
EVENTS_A_TURN = 4


async def tune(bot: commands.AutoShardedBot) -> None:
    """Before the login."""
    sys.setswitchinterval(SWITCH_SECONDS)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(WORKERS))
    bot.http.connector = aiohttp.TCPConnector(limit=MOST_CONNECTIONS)
    await bot.add_cog(ServerFreezer(bot))
    _read_events_in_turns()


def _read_events_in_turns() -> None:
    """discord.py handles every event that has arrived before anything else may run, and has no setting."""
    poll_event = DiscordWebSocket.poll_event

    async def in_turns(self: DiscordWebSocket) -> None:
        await poll_event(self)
        if self.sequence and self.sequence % EVENTS_A_TURN == 0:
            await asyncio.sleep(0)

    DiscordWebSocket.poll_event = in_turns  # type: ignore[method-assign]


def warm_up() -> None:
    draw([])
    read_plain("What are my waits with 1112m?")
    for language in Language:
        catalogue(language)
    _collect_and_freeze()


def _collect_and_freeze() -> None:
    gc.unfreeze()
    gc.collect()
    gc.freeze()


class ServerFreezer(commands.Cog):
    """Hides each server's objects from the collector, whose walk over thousands of servers stalls the bot.

    A new gateway session replaces its servers' objects, and only that walk frees the old ones. So it
    is still made, but only once there are enough of them to be worth it.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._frozen = 0

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_server(self, _: discord.Guild) -> None:
        gc.freeze()
        self._frozen += 1

    @commands.Cog.listener()
    async def on_shard_ready(self, _: int) -> None:
        servers = len(self._client.guilds)
        if self._frozen > servers * (1 + STALE_SHARE):
            _collect_and_freeze()
            self._frozen = servers

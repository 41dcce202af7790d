"""Sets the process up so that first answers are quick, and load does not stall the event loop."""

import asyncio
import gc
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import discord
from discord.ext import commands
from discord.gateway import DiscordWebSocket

from bot.pictures.draw import draw
from bot.reading.plain import read_plain
from config.messages import Language, catalogue

# Threads for long work. They share one interpreter with the loop, so more add only waiting and memory.
THREADS = 2
# discord.py would open one for each click of a crowd, past the usual limit of 1,024 open files.
MOST_CONNECTIONS = 200
EVENTS_A_TURN = 4


async def tune(bot: commands.AutoShardedBot) -> None:
    """Before the login."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    bot.http.connector = aiohttp.TCPConnector(limit=MOST_CONNECTIONS)
    await bot.add_cog(ServerFreezer())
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
    _freeze()


def _freeze() -> None:
    """What is loaded by now lives long. Left to the collector, it would stall an answer now and then."""
    gc.collect()
    gc.freeze()


def _overwrite(old: discord.Guild, new: discord.Guild) -> None:
    for slot in discord.Guild.__slots__:
        if hasattr(new, slot):
            setattr(old, slot, getattr(new, slot))


class ServerFreezer(commands.Cog):
    """Hides servers from the garbage collector, whose walk over 10,000 of them takes most of a second.

    A server and its channels refer to each other, so a hidden one would never be freed. When it is
    replaced, it is therefore made to share its successor's parts, which also keeps it usable meanwhile.
    """

    def __init__(self) -> None:
        self._frozen: dict[int, discord.Guild] = {}

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        _overwrite(self._frozen.get(guild.id, guild), guild)
        self._frozen[guild.id] = guild
        _freeze()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if old := self._frozen.pop(guild.id, None):
            _overwrite(old, discord.Guild._create_unavailable(state=old._state, guild_id=old.id, data=None))

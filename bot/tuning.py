"""Sets the process up so that first answers are quick, and load neither stalls nor swells it."""

import asyncio
from asyncio.sslproto import SSLProtocol
from concurrent.futures import ThreadPoolExecutor

import aiohttp
from discord.ext import commands
from discord.gateway import DiscordWebSocket

from bot.freezing import ServerFreezer, freeze
from bot.pictures.draw import draw
from bot.reading.plain import read_plain
from config.messages import Language, catalogue

# Threads for long work. They share one interpreter with the loop, so more add only waiting and memory.
THREADS = 2
MOST_CONNECTIONS = 100  # discord.py sets no limit
TLS_BUFFER = 2**14  # one record; asyncio would give each connection 256 KB
EVENTS_A_TURN = 4


async def tune(bot: commands.AutoShardedBot) -> None:
    """Before the login."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    bot.http.connector = aiohttp.TCPConnector(limit=MOST_CONNECTIONS)
    SSLProtocol.max_size = TLS_BUFFER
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
    freeze()

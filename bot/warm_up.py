"""Keeps first answers quick, and Python's garbage collector from stalling later ones."""

import gc

import discord
from discord.ext import commands

from bot.pictures.draw import draw
from bot.reading.plain import read_plain
from config.messages import Language, catalogue

STALE_SHARE = 0.2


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

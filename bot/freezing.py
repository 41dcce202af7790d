"""Hides what lives long from the garbage collector, whose every walk stalls the event loop."""

import gc

import discord
from discord.ext import commands

# A request that is under way at a freeze is never freed, so freezes are kept rare.
SERVERS_A_FREEZE = 50


def freeze() -> None:
    gc.collect()
    gc.freeze()


def _overwrite(old: discord.Guild, new: discord.Guild) -> None:
    for slot in discord.Guild.__slots__:
        if hasattr(new, slot):
            setattr(old, slot, getattr(new, slot))


class ServerFreezer(commands.Cog):
    """A walk over 10,000 servers would take most of a second.

    A server and its channels refer to each other, so a hidden one would never be freed. When it is
    replaced, it is therefore made to share its successor's parts, which also keeps it usable meanwhile.
    """

    def __init__(self) -> None:
        self._frozen: dict[int, discord.Guild] = {}
        self._arrivals = 0

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        _overwrite(self._frozen.get(guild.id, guild), guild)
        self._frozen[guild.id] = guild
        self._arrivals += 1
        if self._arrivals % SERVERS_A_FREEZE == 0:
            freeze()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if old := self._frozen.pop(guild.id, None):
            _overwrite(old, discord.Guild._create_unavailable(state=old._state, guild_id=old.id, data=None))

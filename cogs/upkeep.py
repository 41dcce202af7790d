"""Once a day: deletes the data of servers that removed the bot, and old safety copies."""

import asyncio
import logging
from datetime import timedelta

import discord
from discord.ext import commands
from discord.utils import utcnow

from bot.discord.client import Shinpan
from bot.discord.timers import Retries
from bot.storage import departures, files, personal

KEPT = timedelta(days=30)
INTERVAL = timedelta(days=1)
RETRIES = Retries(first=3600, longest=INTERVAL.total_seconds())
NAME = "The daily upkeep"

log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    def __init__(self, bot: Shinpan) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if NAME not in self.bot.timers:
            self.bot.timers.set(NAME, self._tidy, retries=RETRIES)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        async with self.bot.db.transaction() as tx:
            await departures.note(tx, guild.id, None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async with self.bot.db.transaction() as tx:
            await departures.note(tx, guild.id, utcnow())

    async def _tidy(self) -> float:
        db, expiry = self.bot.db, utcnow() - KEPT
        # A removal while the bot was offline sent no event. A server in an outage is still listed.
        async with db.transaction() as tx:
            await departures.take_roll(tx, (guild.id for guild in self.bot.guilds), utcnow())
        while server_id := await departures.one_gone_since(db, expiry):
            await departures.delete(db, server_id)
            log.info("Deleted the data of server %s, which removed the bot", server_id)
        await personal.forget_unused(db)
        await db.empty_log()
        await asyncio.to_thread(files.prune_safety_copies, db.path, expiry)
        return (utcnow() + INTERVAL).timestamp()


async def setup(bot: Shinpan) -> None:
    await bot.add_cog(Upkeep(bot))

"""/daily, and the scheduler that posts the daily challenge."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from cogs.quiz.daily import open_daily
from cogs.quiz.scheduler import Scheduler


class Daily(commands.Cog):
    def __init__(self, bot: Shinpan) -> None:
        self.bot = bot
        self.scheduler = Scheduler(bot)

    @app_commands.command()
    @app_commands.guild_only()
    async def daily(self, interaction: Interaction) -> None:
        await open_daily(interaction)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self.scheduler.wake()

    @commands.Cog.listener()
    async def on_daily_changed(self, server_id: int) -> None:
        self.scheduler.wake(server_id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.bot.is_ready():
            self.scheduler.wake(guild.id)


async def setup(bot: Shinpan) -> None:
    await bot.add_cog(Daily(bot))

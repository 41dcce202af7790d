"""/race: timed rounds for everybody in a channel."""

from discord import Thread, app_commands
from discord.abc import GuildChannel
from discord.ext import commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.requests import Refusal
from bot.discord.tree import choices
from bot.quiz.dealing import ANY
from bot.quiz.race_plan import Plan
from bot.storage import questions
from bot.storage.puzzles import OWN
from cogs.quiz.daily import in_server
from cogs.quiz.panel import require_postable
from cogs.quiz.race import Race
from cogs.quiz.races import RACES
from rules.puzzles import Level, Topic


class Racing(commands.Cog):
    def __init__(self, bot: Shinpan) -> None:
        self.bot = bot

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(
        topic=[*choices("puzzle.topic", Topic), *choices("quiz.topic", [OWN])],
        level=choices("puzzle.level", Level),
    )
    async def race(
        self,
        interaction: Interaction,
        rounds: app_commands.Range[int, 3, 20] = 5,
        topic: str = ANY,
        level: str | None = None,
        seconds: app_commands.Range[int, 10, 120] = 45,
    ) -> None:
        context = await self.bot.context(interaction)
        server_id, channel = in_server(context), self.bot.get_partial_messageable(interaction.channel_id or 0)
        if not context.public or not isinstance(interaction.channel, GuildChannel | Thread):
            raise Refusal("race.not_public")
        require_postable(interaction.channel, context.say)
        if topic == OWN:
            rounds = min(rounds, len(await questions.not_in_the_daily(self.bot.db, server_id)))
            if not rounds:
                raise Refusal("race.no_questions")
        plan = Plan(rounds, seconds, topic, Level(level) if level else None, context.house)
        await RACES.start(
            interaction, Race(self.bot, server_id, channel, interaction.user.id, plan, context.say)
        )

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await RACES.end_abandoned(self.bot)

    async def cog_unload(self) -> None:
        await RACES.cancel()


async def setup(bot: Shinpan) -> None:
    await bot.add_cog(Racing(bot))

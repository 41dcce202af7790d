"""/ruleset propose: a change of rules, put to the members."""

import asyncio
from datetime import timedelta

from discord import app_commands
from discord.ext import commands

from bot.admin import voting
from bot.admin.desk import Desk, RuledChannel
from bot.admin.options import read_setting, suggest_options, suggest_values
from bot.client import Shinpan
from bot.context import Interaction
from bot.storage import votes
from bot.storage.votes import Vote
from bot.ui.admin import add_ruleset_commands

LONGEST_POLL_HOURS = 32 * 24


class Votes(commands.Cog):
    """One sleeping task for each open vote."""

    def __init__(self, bot: Shinpan) -> None:
        self.bot = bot
        self._tasks: set[asyncio.Task[None]] = set()

    async def cog_load(self) -> None:
        for vote in await votes.pending(self.bot.db):
            self.watch(vote)

    async def cog_unload(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def watch(self, vote: Vote) -> None:
        task = asyncio.create_task(voting.see_through(self.bot, vote))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


@app_commands.command(extras={"example": "/ruleset propose option:kiriage value:true"})
@app_commands.autocomplete(option=suggest_options, value=suggest_values)
async def propose(
    interaction: Interaction,
    option: str,
    value: str,
    hours: app_commands.Range[int, 1, LONGEST_POLL_HOURS] = 72,
    channel: RuledChannel | None = None,
) -> None:
    desk = await Desk.open(interaction, channel)
    vote = await voting.propose(desk, *read_setting(desk.say, option, value), timedelta(hours=hours))
    cog = desk.bot.get_cog(Votes.__cog_name__)
    assert isinstance(cog, Votes)
    cog.watch(vote)
    await desk.show(desk.say("vote.opened", when=f"<t:{vote.closes_at}:f>"))


async def setup(bot: Shinpan) -> None:
    await bot.add_cog(Votes(bot))
    add_ruleset_commands(bot, propose)

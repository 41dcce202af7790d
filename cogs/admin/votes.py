"""/ruleset propose: a change of rules, put to the members."""

from datetime import timedelta

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.permissions import add_ruleset_commands
from bot.storage import votes
from cogs.admin import voting
from cogs.admin.options import read_setting, suggest_options, suggest_values
from cogs.admin.request import AdminRequest, RuledChannel

LONGEST_POLL_HOURS = 32 * 24


@app_commands.command(extras={"example": "/ruleset propose option:kiriage value:true"})
@app_commands.autocomplete(option=suggest_options, value=suggest_values)
async def propose(
    interaction: Interaction,
    option: str,
    value: str,
    hours: app_commands.Range[int, 1, LONGEST_POLL_HOURS] = 72,
    channel: RuledChannel | None = None,
) -> None:
    request = await AdminRequest.open(interaction, channel)
    vote = await voting.propose(request, *read_setting(request.say, option, value), timedelta(hours=hours))
    voting.watch(request.bot, vote)
    await request.show(request.say("vote.opened", when=f"<t:{vote.closes_at}:f>"))


async def setup(bot: Shinpan) -> None:
    for vote in await votes.pending(bot.db):
        voting.watch(bot, vote)
    add_ruleset_commands(bot, propose)

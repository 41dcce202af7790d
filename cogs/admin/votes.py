"""/ruleset propose: a change of rules, put to the members as a poll."""

from datetime import timedelta

import discord
from discord import app_commands

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import button_rows, layout
from bot.discord.permissions import add_ruleset_commands
from bot.discord.requests import Refusal
from bot.storage import votes
from bot.storage.votes import Vote
from cogs.admin import publishing, voting
from cogs.admin.options import read_setting, suggest_options, suggest_values
from cogs.admin.pages import unreached
from cogs.admin.request import AdminRequest, RuledChannel
from cogs.admin.wording import example, place_name
from rules.core.ruleset import OPTIONS, Option, Value, spell

LONGEST_POLL_HOURS = 32 * 24


async def _open_vote(request: AdminRequest, option: Option, value: Value, hours: int) -> None:
    bot, place, duration = request.bot, request.place, timedelta(hours=hours)
    before = (await request.standing()).house
    if option.of(before.rules) == value:
        raise Refusal("vote.already", rule=request.say.rule(option.name, value))
    after = before.changed({option.name: value}).checked()
    channel = await request.start_posting("send_polls", in_place=True)
    say = await publishing.public_phrasebook(bot, place.server_id, request.say.language)
    old, new = (say.rule(option.name, it) for it in (option.of(before.rules), value))
    where = place_name(say, place.channel_id)
    proposal = say("vote.proposal", place=where, option=say.option(option.name), old=old, new=new)
    effect = await example(say, before, after, "vote.effect")
    await channel.send(view=layout([proposal, await unreached(bot, say, place), *effect])[0])
    poll = discord.Poll(say("vote.question", rule=new), duration)
    message = await channel.send(poll=poll.add_answer(text=say("vote.yes")).add_answer(text=say("vote.no")))
    closes_at = int((discord.utils.utcnow() + duration).timestamp())
    subject = place.channel_id, option.name, spell(value)
    vote = Vote(message.id, place.server_id, channel.id, *subject, say.language, closes_at)
    async with bot.db.transaction() as tx:
        await votes.add(tx, vote)
    voting.watch(bot, vote, closes_at)
    await request.show(request.say("vote.opened", when=f"<t:{closes_at}:f>"))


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
    say, (chosen, new) = request.say, read_setting(request.say, option, value)
    if not (here := await request.channel_passed_by()):
        await _open_vote(request, chosen, new, hours)
        return
    # A poll is public and lasts for days, so it does not start on a guess.
    subject = chosen.name, spell(new), hours
    buttons = [
        _open_for.button(say("vote.for_channel"), here, *subject, style=discord.ButtonStyle.primary),
        _open_for.button(say("page.elsewhere"), "", *subject),
    ]
    await request.show(say("vote.whose", channel=f"<#{here}>"), *button_rows(buttons))


@action("vote.open")
async def _open_for(interaction: Interaction, address: str, name: str, spelling: str, hours: str) -> None:
    request = await AdminRequest.open(interaction, address)
    await _open_vote(request, OPTIONS[name], OPTIONS[name].parse(spelling), int(hours))


async def setup(bot: Shinpan) -> None:
    add_ruleset_commands(bot, propose)

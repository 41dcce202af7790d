"""A change of rules put to the members: its poll, and the wait for the result."""

import asyncio
import logging
from datetime import timedelta

import discord
from discord import ui

from bot.admin import publishing
from bot.admin.desk import Desk
from bot.admin.wording import capitalised, example, lines, place_name
from bot.client import Shinpan
from bot.context import Interaction
from bot.storage import votes
from bot.storage.votes import Vote
from bot.ui.actions import action
from bot.ui.messages import Part, layout
from bot.ui.serving import Refusal
from bot.words import Words
from config.messages import Language
from rules.ruleset import OPTIONS, Option, Value, spell

log = logging.getLogger(__name__)

FIRST_RETRY = timedelta(seconds=15)  # Discord takes a moment to count a closed poll
LONGEST_PAUSE = timedelta(hours=6)
PATIENCE = timedelta(days=7)  # with a channel that the bot can no longer use


async def propose(desk: Desk, option: Option, value: Value, duration: timedelta) -> Vote:
    bot, place = desk.bot, desk.place
    before = (await desk.standing()).house
    if option.of(before.rules) == value:
        raise Refusal("vote.already", rule=desk.say.rule(option.name, value))
    channel = await desk.start_posting("send_polls")
    say = await publishing.public_words(bot, place.server_id, desk.say.language)
    old, new = (say.rule(option.name, it) for it in (option.of(before.rules), value))
    where = place_name(say, place.channel_id)
    proposal = say("vote.proposal", place=where, option=say.option(option.name), old=old, new=new)
    flip = await example(say, before, before.changed({option.name: value}), "vote.flip")
    await channel.send(view=layout([proposal, *flip])[0])
    poll = discord.Poll(say("vote.question", rule=new), duration)
    message = await channel.send(poll=poll.add_answer(text=say("vote.yes")).add_answer(text=say("vote.no")))
    closes_at = int((discord.utils.utcnow() + duration).timestamp())
    vote = Vote(
        message.id,
        place.server_id,
        channel.id,
        place.channel_id,
        option.name,
        spell(value),
        say.language,
        closes_at,
    )
    async with bot.db.transaction() as tx:
        await votes.add(tx, vote)
    return vote


async def see_through(bot: Shinpan, vote: Vote) -> None:
    """Sleeps until the poll closes, so Discord is asked about nothing but polls that are due."""
    # In steps, because a computer that has just started may still correct its clock.
    while (left := vote.closes_at - discord.utils.utcnow().timestamp()) > 0:  # noqa: ASYNC110
        await asyncio.sleep(min(left, LONGEST_PAUSE.total_seconds()))
    pause, last_try = FIRST_RETRY, discord.utils.utcnow() + PATIENCE
    while True:
        try:
            if discord.utils.utcnow() > last_try or await _announce(bot, vote):
                async with bot.db.transaction() as tx:
                    await votes.remove(tx, vote)
                return
        except Exception as failure:  # Whatever failed, be it Discord, the network or the disk, may recover.
            log.warning("Could not post the result of vote %s: %r", vote.message_id, failure)
        await asyncio.sleep(pause.total_seconds())
        pause = min(pause * 2, LONGEST_PAUSE)


async def _announce(bot: Shinpan, vote: Vote) -> bool:
    """Whether the vote is done with. Deleting its poll calls it off."""
    if not await votes.is_pending(bot.db, vote):
        return True
    channel = bot.get_partial_messageable(vote.posted_in, guild_id=vote.server_id)
    try:
        message = await channel.fetch_message(vote.message_id)
    except discord.NotFound:
        return True
    if not (message.poll and message.poll.is_finalised()):
        return False
    if not await _announced(bot, vote, channel):
        yes, no = (answer.vote_count for answer in message.poll.answers)
        view, _ = layout(_result(Words(Language(vote.language)), vote, yes, no))
        await channel.send(view=view, reference=message, nonce=vote.message_id)
    return True


async def _announced(bot: Shinpan, vote: Vote, channel: discord.PartialMessageable) -> bool:
    """The bot may have stopped between posting the result and noting that it had."""
    async for post in channel.history(after=discord.Object(vote.message_id), oldest_first=False):
        replies_to = post.reference and post.reference.message_id
        if post.author == bot.user and post.components and replies_to == vote.message_id:
            return True
    return False


def _result(say: Words, vote: Vote, yes: int, no: int) -> list[Part]:
    rule = capitalised(say.rule(vote.option, OPTIONS[vote.option].values[vote.value]))
    outcome = "vote.passed" if yes > no else "vote.tied" if yes == no else "vote.failed"
    text = lines(
        say(outcome, yes=yes, no=no), say("vote.subject", place=place_name(say, vote.channel_id), rule=rule)
    )
    if yes <= no:
        return [text]
    arguments = (vote.channel_id or "", vote.option, vote.value, vote.language)
    return [
        text,
        ui.ActionRow(_apply.button(say("vote.apply"), *arguments, style=discord.ButtonStyle.success)),
    ]


@action("vote.apply")
async def _apply(interaction: Interaction, address: str, option: str, value: str, language: str) -> None:
    desk = await Desk.open(interaction, address)
    change = await desk.amend(lambda house: house.changed({option: OPTIONS[option].values[value]}))
    components = interaction.message.components if interaction.message else []
    result = [part.content for part in components if isinstance(part, discord.TextDisplay)]
    applied = Words(Language(language))(
        "vote.applied", who=interaction.user.mention, rules=change.after.house
    )
    await interaction.response.edit_message(view=layout([*result, applied])[0])
    await publishing.refresh(desk.bot, desk.place.server_id)

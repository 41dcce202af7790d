"""A change of rules put to the members: its poll, and the wait for the result."""

from datetime import timedelta

import discord
from discord import ui

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, layout
from bot.discord.requests import Refusal
from bot.discord.timers import NotYet, Retries
from bot.storage import votes
from bot.storage.votes import Vote
from bot.text.phrasebook import Phrasebook
from cogs.admin import publishing
from cogs.admin.request import AdminRequest
from cogs.admin.wording import capitalised, example, lines, place_name
from config.messages import Language
from rules.core.ruleset import OPTIONS, Option, Value, spell

RETRIES = Retries(first=15, longest=6 * 3600)  # Discord takes a moment to count a closed poll
PATIENCE = timedelta(days=7)  # with a channel that the bot can no longer use


async def propose(request: AdminRequest, option: Option, value: Value, duration: timedelta) -> Vote:
    bot, place = request.bot, request.place
    before = (await request.standing()).house
    if option.of(before.rules) == value:
        raise Refusal("vote.already", rule=request.say.rule(option.name, value))
    after = before.changed({option.name: value}).checked()
    channel = await request.start_posting("send_polls")
    say = await publishing.public_phrasebook(bot, place.server_id, request.say.language)
    old, new = (say.rule(option.name, it) for it in (option.of(before.rules), value))
    where = place_name(say, place.channel_id)
    proposal = say("vote.proposal", place=where, option=say.option(option.name), old=old, new=new)
    effect = await example(say, before, after, "vote.effect")
    await channel.send(view=layout([proposal, *effect])[0])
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


def watch(bot: Shinpan, vote: Vote) -> None:
    """Discord is asked about nothing but polls that are due."""
    last_try = max(vote.closes_at, discord.utils.utcnow().timestamp()) + PATIENCE.total_seconds()

    async def close() -> None:
        if discord.utils.utcnow().timestamp() <= last_try and not await _announce(bot, vote):
            raise NotYet
        async with bot.db.transaction() as tx:
            await votes.remove(tx, vote)

    bot.timers.set(f"The result of vote {vote.message_id}", close, vote.closes_at, RETRIES)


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
        view, _ = layout(_result(Phrasebook(Language(vote.language)), vote, yes, no))
        await channel.send(view=view, reference=message, nonce=vote.message_id)
    return True


async def _announced(bot: Shinpan, vote: Vote, channel: discord.PartialMessageable) -> bool:
    """The bot may have stopped between posting the result and noting that it had."""
    async for post in channel.history(after=discord.Object(vote.message_id), oldest_first=False):
        replies_to = post.reference and post.reference.message_id
        if post.author == bot.user and post.components and replies_to == vote.message_id:
            return True
    return False


def _result(say: Phrasebook, vote: Vote, yes: int, no: int) -> list[Part]:
    rule = capitalised(say.rule(vote.option, OPTIONS[vote.option].parse(vote.value)))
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
    request = await AdminRequest.open(interaction, address)
    change = await request.amend(lambda house: house.changed({option: OPTIONS[option].parse(value)}))
    components = interaction.message.components if interaction.message else []
    result = [part.content for part in components if isinstance(part, discord.TextDisplay)]
    applied = Phrasebook(Language(language))(
        "vote.applied", who=interaction.user.mention, rules=change.after.house
    )
    await interaction.response.edit_message(view=layout([*result, applied])[0])
    await publishing.refresh(request.bot, request.place.server_id)

"""The wait for a vote's result, and its Apply button."""

from contextlib import suppress
from datetime import timedelta

import discord
from discord import ui
from discord.ext import commands
from discord.utils import utcnow

from bot.admin.editing import Place
from bot.admin.votes import is_overtaken, played
from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, edit, layout
from bot.discord.timers import NotYet, Retries
from bot.storage import votes
from bot.storage.votes import Vote
from bot.text.phrasebook import Phrasebook
from cogs.admin.pages import unreached
from cogs.admin.request import AdminRequest
from cogs.admin.wording import capitalised, headline, lines, place_name
from config.messages import Language
from rules.core.ruleset import OPTIONS

RETRIES = Retries(first=15, longest=6 * 3600)  # Discord takes a moment to count a closed poll
FIRST_LOOK = 60  # seconds after a start, for a poll that was ended or deleted while the bot was down
PATIENCE = timedelta(days=7)  # with a channel that the bot can no longer use


def _timer(poll_id: int) -> str:
    return f"The result of vote {poll_id}"


def watch(bot: Shinpan, vote: Vote, at: float = 0) -> None:
    """Looks at the poll at that time and, if it is still open, again when it is due."""
    last_try = max(vote.closes_at, utcnow().timestamp()) + PATIENCE.total_seconds()

    async def look() -> float | None:
        if utcnow().timestamp() <= last_try and not await _conclude(bot, vote):
            return vote.closes_at
        async with bot.db.transaction() as tx:
            await votes.remove(tx, vote)
        return None

    bot.timers.set(_timer(vote.message_id), look, at, RETRIES)


async def _conclude(bot: Shinpan, vote: Vote) -> bool:
    """Says how the vote ended, or returns False while it is open."""
    if not await votes.find(bot.db, vote.message_id):
        return True
    channel = bot.get_partial_messageable(vote.posted_in, guild_id=vote.server_id)
    say = Phrasebook(Language(vote.language))
    try:
        message = await channel.fetch_message(vote.message_id)
    except discord.NotFound:
        with suppress(discord.NotFound):  # The whole channel may have gone.
            view, _ = layout([lines(say("vote.called_off"), _subject(say, vote))])
            await channel.send(view=view, nonce=vote.message_id)
        return True
    if not (message.poll and message.poll.is_finalised()):
        ends = message.poll and message.poll.expires_at
        if ends and utcnow().timestamp() < min(ends.timestamp(), vote.closes_at):
            return False
        raise NotYet
    yes, no = (answer.vote_count for answer in message.poll.answers)
    async with bot.db.transaction() as tx:
        now = await played(tx, Place(vote.server_id, vote.channel_id), vote.option)
        await votes.add_result(tx, vote, yes > no, now)
    if not await _announced(bot, vote, channel):
        view, _ = layout(_result(say, vote, yes, no))
        await channel.send(view=view, reference=message, nonce=vote.message_id)
    return True


async def _announced(bot: Shinpan, vote: Vote, channel: discord.PartialMessageable) -> bool:
    """The bot may have stopped between posting the result and noting that it had."""
    async for post in channel.history(after=discord.Object(vote.message_id), oldest_first=False):
        replies_to = post.reference and post.reference.message_id
        if post.author == bot.user and post.components and replies_to == vote.message_id:
            return True
    return False


def _subject(say: Phrasebook, vote: Vote) -> str:
    rule = capitalised(say.rule(vote.option, OPTIONS[vote.option].parse(vote.value)))
    return say("vote.subject", place=place_name(say, vote.channel_id), rule=rule)


def _result(say: Phrasebook, vote: Vote, yes: int, no: int) -> list[Part]:
    outcome = "vote.passed" if yes > no else "vote.tied" if yes == no else "vote.failed"
    text = lines(say(outcome, yes=yes, no=no), _subject(say, vote))
    if yes <= no:
        return [text]
    arguments = (vote.channel_id or "", vote.option, vote.value, vote.language)
    apply = _apply.button(say("vote.apply"), *arguments, style=discord.ButtonStyle.success)
    return [text, ui.ActionRow(apply)]


@action("vote.apply")
async def _apply(interaction: Interaction, address: str, option: str, value: str, language: str) -> None:
    request, say = await AdminRequest.open(interaction, address), Phrasebook(Language(language))
    message = interaction.message
    assert message
    result = [part.content for part in message.components if isinstance(part, discord.TextDisplay)]
    poll_id = (message.reference and message.reference.message_id) or message.id
    if await is_overtaken(request.bot.db, request.place, poll_id, option, value):
        await edit(interaction, *result, say("vote.overtaken"))
        return
    change = await request.amend(lambda house: house.changed({option: OPTIONS[option].parse(value)}))
    applied = lines(
        say("vote.applied", who=interaction.user.mention, rules=change.after.house),
        headline(say, change) if change.before.follows != change.after.follows else "",
        await unreached(request.bot, say, request.place),
    )
    async with request.changing():
        await edit(interaction, *result, applied)


class Polls(commands.Cog):
    """A poll may be ended or deleted before it is due."""

    def __init__(self, bot: Shinpan) -> None:
        self.bot = bot

    async def _look_at(self, message_id: int) -> None:
        if _timer(message_id) in self.bot.timers and (vote := await votes.find(self.bot.db, message_id)):
            watch(self.bot, vote)

    @commands.Cog.listener("on_raw_message_edit")
    @commands.Cog.listener("on_raw_message_delete")
    async def on_change(self, event: discord.RawMessageUpdateEvent | discord.RawMessageDeleteEvent) -> None:
        await self._look_at(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self._look_at(message_id)


async def setup(bot: Shinpan) -> None:
    for vote in await votes.pending(bot.db):
        watch(bot, vote, min(vote.closes_at, utcnow().timestamp() + FIRST_LOOK))
    await bot.add_cog(Polls(bot))

"""One server's daily post, made exactly once.

The day is stored before its post is sent, and marked when Discord has taken it. If the process dies or
the request fails in between, the channel's messages tell whether the post went out.
"""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

import discord
from discord import ui
from discord.utils import utcnow

from bot.discord.client import Shinpan
from bot.discord.messages import Part, layout
from bot.discord.permissions import missing_permissions
from bot.quiz import boards, challenge, clock, wording
from bot.quiz.dealing import in_background
from bot.storage import choices, dailies, puzzles, scores
from bot.storage.dailies import Daily, Schedule, Stop
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from cogs.quiz import cards
from cogs.quiz.daily import play
from config.presets import HouseRules

LEADERS = 3
CLOCK_SKEW = timedelta(minutes=2)  # between this machine and Discord
MOST_SEARCHED = 500

log = logging.getLogger(__name__)


async def _look_back(db: Reader, last: Daily, say: Phrasebook) -> str:
    """The last challenge's answers, and the leaders of its week."""
    lines = [say("daily.answers", number=last.number)]
    for stored in await puzzles.of_daily(db, last.server_id, last.number):
        about, solution = await in_background(wording.solution, stored.content, say)
        lines.append(
            say(
                "daily.answer",
                position=stored.position,
                kind=about,
                solution=solution,
                tally=wording.tally(*await puzzles.tally(db, stored.id), say),
            )
        )
    week = boards.Span.WEEK.board(last.server_id, await scores.season(db, last.server_id), last.day)
    if leaders := [it for it in await scores.standings(db, week, LEADERS) if it.points]:
        lines += [say("daily.leaders"), boards.lines(leaders, say)]
    return "\n".join(lines)


def _is_post_of(daily: Daily, message: discord.Message) -> bool:
    items = ui.LayoutView.from_message(message).walk_children()
    return any(isinstance(it, ui.Button) and it.custom_id == play.custom_id(daily.number) for it in items)


@dataclass(frozen=True, slots=True)
class Poster:
    """`pace` waits until another request may go to Discord."""

    bot: Shinpan
    guild: discord.Guild
    schedule: Schedule
    pace: Callable[[], Awaitable[None]]

    async def post_if_due(self) -> None:
        """Then notes when to look again. A failure that may pass is raised."""
        channel = self.guild.get_channel(self.schedule.channel_id)
        if not isinstance(channel, discord.TextChannel):
            return await self._finish(Stop.NO_CHANNEL)
        if missing_permissions(channel, Phrasebook(self.schedule.language)):
            return await self._finish(Stop.NO_PERMISSION)
        last = await self._settle_last()
        day = clock.next_day(self.schedule, last, utcnow())
        if clock.moment(self.schedule, day) > utcnow():
            return await self._finish(day=day)
        try:
            daily = await self._post(channel, day, last)
        except discord.NotFound:
            return await self._finish(Stop.NO_CHANNEL, refused=True)
        except discord.Forbidden:
            return await self._finish(Stop.NO_PERMISSION, refused=True)
        return await self._finish(day=day + clock.ONE_DAY, posted=daily)

    async def _finish(
        self,
        stop: Stop | None = None,
        *,
        day: date | None = None,
        posted: Daily | None = None,
        refused: bool = False,
    ) -> None:
        async with self.bot.db.transaction() as tx:
            if posted:
                await dailies.mark_posted(tx, self.guild.id, posted.number)
            if refused:
                await dailies.discard_unposted(tx, self.guild.id)
            if await dailies.schedule(tx, self.guild.id) != self.schedule:
                return  # An admin has changed it meanwhile, so it is due again.
            if day:
                await dailies.set_due(tx, self.guild.id, clock.moment(self.schedule, day).timestamp())
            else:
                log.info("The daily challenge of server %s has stopped: %s", self.guild.id, stop)
                await dailies.set_stopped(tx, self.guild.id, stop)

    async def _settle_last(self) -> Daily | None:
        """The latest day that was posted, once any doubt about it is over."""
        db = self.bot.db
        await clock.undo_time_travel(db, self.schedule, utcnow())
        last = await dailies.latest(db, self.guild.id)
        if not last or not last.sending_since:
            return last
        message = await self._find(last, datetime.fromtimestamp(last.sending_since, UTC))
        if message and not message.flags.has_thread:
            await self._open_thread(message, last, (await self._setting())[0])
        async with db.transaction() as tx:
            if message:
                await dailies.mark_posted(tx, self.guild.id, last.number)
            await dailies.discard_unposted(tx, self.guild.id)
            return await dailies.latest(tx, self.guild.id)

    async def _find(self, daily: Daily, since: datetime) -> discord.Message | None:
        await self.pace()
        channel = self.bot.get_partial_messageable(daily.channel_id, guild_id=self.guild.id)
        try:
            async for message in channel.history(limit=MOST_SEARCHED, after=since - CLOCK_SKEW):
                if message.author == self.bot.user and _is_post_of(daily, message):
                    return message
        except (discord.NotFound, discord.Forbidden):
            log.info("Channel %s is closed to a look for its daily post", daily.channel_id)
        return None

    async def _setting(self) -> tuple[Phrasebook, HouseRules]:
        chosen = await choices.load(self.bot.db, self.guild.id, self.schedule.channel_id, None)
        return Phrasebook(chosen.server_language or self.schedule.language), chosen.house

    async def _post(self, channel: discord.TextChannel, day: date, last: Daily | None) -> Daily:
        db, (say, house) = self.bot.db, await self._setting()
        first = await challenge.deal_first(db, self.schedule, house)
        daily = Daily(
            self.guild.id,
            last.number + 1 if last else 1,
            day,
            channel.id,
            int(utcnow().timestamp()),
            str(house),
        )
        async with db.transaction() as tx:
            await dailies.add(tx, daily)
            await puzzles.add(tx, first, server_id=self.guild.id, daily=daily.number)
        role = self.guild.get_role(self.schedule.role_id or 0)
        ping = role and (role.name if role.is_default() else role.mention)
        button = play.button(say("daily.play"), daily.number, style=discord.ButtonStyle.success)
        card = await in_background(cards.drawn, first.content, say.language)
        parts: list[Part] = [
            ping or "",
            *card.under(say("daily.title", number=daily.number), button),
            say("daily.invitation", day=day),
        ]
        if last:
            parts += [ui.Separator(), await _look_back(db, last, say)]
        view, files = layout(parts)
        mentions = discord.AllowedMentions(
            roles=[role] if role and not role.is_default() else False,
            everyone=bool(role and role.is_default()),
        )
        nonce = hashlib.blake2s(f"{channel.id} {day}".encode(), digest_size=12).hexdigest()
        await self.pace()
        message = await channel.send(view=view, files=files, nonce=nonce, allowed_mentions=mentions)
        await self._open_thread(message, daily, say)
        return daily

    async def _open_thread(self, message: discord.Message, daily: Daily, say: Phrasebook) -> None:
        """The post matters more than its thread."""
        channel = self.guild.get_channel(daily.channel_id)
        if self.schedule.thread and channel and channel.permissions_for(self.guild.me).create_public_threads:
            await self.pace()
            try:
                await message.create_thread(name=say("daily.thread", number=daily.number))
            except discord.HTTPException as error:
                log.warning("No thread for the daily challenge of server %s: %s", self.guild.id, error)

"""Pages of house rules that stand in a channel and are kept current."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import aiohttp
import discord
from discord import ui
from discord.ext import commands
from discord.utils import utcnow

from bot.admin.editing import Place
from bot.discord.client import Shinpan
from bot.discord.messages import layout
from bot.discord.permissions import Postable
from bot.discord.timers import NotYet, Retries
from bot.storage import published_pages, settings
from bot.storage.published_pages import Page
from bot.text.phrasebook import Phrasebook
from cogs.admin.pages import house_page, retired_page
from config.messages import Language

log = logging.getLogger(__name__)

MOST_KEPT_CURRENT = 10
RETRIES = Retries(first=60, longest=6 * 3600)
THREAD_IS_ARCHIVED = 50083

# Without it, a slow edit could overwrite a newer one.
_editing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def public_phrasebook(bot: Shinpan, server_id: int, otherwise: str) -> Phrasebook:
    """A post for everyone is in the server's language, if it has chosen one."""
    return Phrasebook((await settings.load(bot.db, server_id)).language or Language(otherwise))


def _message(bot: Shinpan, page: Page) -> discord.PartialMessage:
    channel = bot.get_partial_messageable(page.posted_in, guild_id=page.server_id)
    return channel.get_partial_message(page.message_id)


async def _forget(bot: Shinpan, page: Page) -> None:
    async with bot.db.transaction() as tx:
        await published_pages.remove(tx, page)


async def publish(bot: Shinpan, channel: Postable, language: Language) -> tuple[Page, list[Page]]:
    """The new page, and those that it pushes out of the ones kept current."""
    server_id = channel.guild.id
    channel_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    say = await public_phrasebook(bot, server_id, language)
    content = await house_page(bot, say, Place(server_id, channel_id))
    message = await channel.send(view=layout(content.parts("page.kept_current"))[0])
    page = Page(message.id, server_id, channel.id, channel_id, language, content.digest)
    async with bot.db.transaction() as tx:
        await published_pages.add(tx, page)
    if len(pages := await published_pages.of_server(bot.db, server_id)) > MOST_KEPT_CURRENT:
        for older in pages[1:]:  # One that has been deleted makes room.
            with suppress(discord.HTTPException):
                try:
                    await _message(bot, older).fetch()
                except discord.NotFound:
                    await _forget(bot, older)
    return page, (await published_pages.of_server(bot.db, server_id))[MOST_KEPT_CURRENT:]


async def _edit(bot: Shinpan, page: Page, view: ui.LayoutView) -> None:
    try:
        await _message(bot, page).edit(view=view)
    except discord.HTTPException as failure:
        thread = failure.code == THREAD_IS_ARCHIVED and await bot.fetch_channel(page.posted_in)
        if not isinstance(thread, discord.Thread):
            raise
        await thread.edit(archived=False)
        await _message(bot, page).edit(view=view)


async def _update(bot: Shinpan, page: Page, kept: bool) -> None:
    say = await public_phrasebook(bot, page.server_id, page.language)
    if not kept:
        await _edit(bot, page, layout(retired_page(say))[0])
        await _forget(bot, page)
        return
    content = await house_page(bot, say, Place(page.server_id, page.channel_id))
    if page.stale or content.digest != page.shown:
        await _edit(bot, page, layout(content.parts("page.kept_current"))[0])
        async with bot.db.transaction() as tx:
            await published_pages.update(tx, replace(page, shown=content.digest, stale=False))


async def _update_all(bot: Shinpan, server_id: int) -> list[Page]:
    guild, stale = bot.get_guild(server_id), list[Page]()
    if not guild or guild.unavailable:  # Its channels would all look deleted. Its return brings another try.
        return []
    async with _editing.setdefault(server_id, asyncio.Lock()):
        for newer, page in enumerate(await published_pages.of_server(bot.db, server_id)):
            try:
                await _update(bot, page, kept=newer < MOST_KEPT_CURRENT)
            except discord.NotFound:
                await _forget(bot, page)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as failure:
                log.warning("Could not update the house rules in channel %s: %s", page.posted_in, failure)
                stale.append(page)
                async with bot.db.transaction() as tx:
                    await published_pages.update(tx, replace(page, stale=True))
    return stale


async def refresh(bot: Shinpan, server_id: int) -> list[Page]:
    """Edits the pages that are out of date. Those that it cannot are returned, and tried again later."""

    async def retry() -> None:
        if await _update_all(bot, server_id):
            raise NotYet

    if stale := await _update_all(bot, server_id):
        soon = utcnow().timestamp() + RETRIES.first
        bot.timers.set(f"The published rules of server {server_id}", retry, soon, RETRIES)
    return stale


def stale_warning(say: Phrasebook, stale: list[Page]) -> str:
    return say("page.stale", links=[page.link for page in stale]) if stale else ""


class Publishing(commands.Cog):
    """A page goes out of date with no admin's change, too: by an upgrade, a crash or a deleted channel."""

    def __init__(self, bot: Shinpan) -> None:
        self.bot = bot

    async def _refresh_every_server(self) -> None:
        for server_id in await published_pages.servers_with_pages(self.bot.db):
            await refresh(self.bot, server_id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        soon = utcnow().timestamp() + RETRIES.first  # after the posts and answers that a start owes
        self.bot.timers.set("The check of published rules", self._refresh_every_server, soon)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.bot.is_ready():
            await refresh(self.bot, guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await refresh(self.bot, channel.guild.id)


async def setup(bot: Shinpan) -> None:
    await bot.add_cog(Publishing(bot))

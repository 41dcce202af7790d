"""Pages of house rules that stand in a channel and are kept current."""

import asyncio
import logging
from typing import TypeAlias
from weakref import WeakValueDictionary

import discord
from discord import ui

from bot.admin.editing import Place
from bot.discord.client import Shinpan
from bot.discord.messages import layout
from bot.storage import published_pages, settings
from bot.storage.published_pages import Page
from bot.text.phrasebook import Phrasebook
from cogs.admin.pages import house_page
from config.messages import Language

log = logging.getLogger(__name__)

MOST_KEPT_CURRENT = 10

Channel: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread

# Without it, a slow edit could overwrite a newer one.
_editing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
_outdated: set[int] = set()  # the servers with a change that no round of edits has begun on


async def public_phrasebook(bot: Shinpan, server_id: int, otherwise: str) -> Phrasebook:
    """A post for everyone is in the server's language, if it has chosen one."""
    return Phrasebook((await settings.load(bot.db, server_id)).language or Language(otherwise))


async def _view(bot: Shinpan, place: Place, language: str) -> ui.LayoutView:
    say = await public_phrasebook(bot, place.server_id, language)
    return layout(await house_page(bot, say, place, "page.kept_current"))[0]


async def publish(bot: Shinpan, channel: Channel, language: Language) -> discord.Message:
    server_id = channel.guild.id
    channel_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    message = await channel.send(view=await _view(bot, Place(server_id, channel_id), language))
    async with bot.db.transaction() as tx:
        await published_pages.add(tx, Page(message.id, server_id, channel.id, channel_id, language))
    return message


async def refresh(bot: Shinpan, server_id: int) -> None:
    """The changes that are made during one round of edits share the next."""
    _outdated.add(server_id)
    async with _editing.setdefault(server_id, asyncio.Lock()):
        if server_id not in _outdated:
            return
        _outdated.remove(server_id)
        for page in (await published_pages.of_server(bot.db, server_id))[:MOST_KEPT_CURRENT]:
            message = bot.get_partial_messageable(page.posted_in).get_partial_message(page.message_id)
            try:
                await message.edit(view=await _view(bot, Place(server_id, page.channel_id), page.language))
            except discord.NotFound:
                async with bot.db.transaction() as tx:
                    await published_pages.remove(tx, page)
            except discord.HTTPException as failure:
                log.warning("Could not update the house rules in channel %s: %s", page.posted_in, failure)

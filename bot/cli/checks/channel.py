"""Posts, edits and deletes one message of each kind that the bot uses."""

from collections.abc import AsyncIterator
from datetime import timedelta

import discord
from discord import ui

from bot.cli.checks.findings import Finding, failed
from bot.discord.client import Shinpan
from bot.discord.messages import Part, Picture, layout
from bot.discord.permissions import Postable, needed_to_post
from bot.pictures.model import Face, Row
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from rules.core.tiles import parse

TEXT = "Shinpan is checking this channel."
DONE = "Posted, edited and deleted."
SAMPLE = [Row((tuple(map(Face, parse("123m456p789s"))),), alt="Three sequences")]


async def _post_edit_delete(channel: Postable, *parts: Part) -> str:
    view, files = layout([TEXT, *parts])
    message = await channel.send(view=view, files=files)
    try:
        view, files = layout([f"{TEXT} It can edit.", *parts])
        await message.edit(view=view, attachments=files)
        await channel.fetch_message(message.id)
    finally:
        await message.delete()
    return DONE


async def _components(channel: Postable) -> str:
    button: ui.Button[ui.LayoutView] = ui.Button(label="A button", custom_id="check.button", disabled=True)
    menu: ui.Select[ui.LayoutView] = ui.Select(custom_id="check.menu", disabled=True)
    menu.add_option(label="A menu", default=True)
    return await _post_edit_delete(channel, ui.ActionRow(button), ui.ActionRow(menu))


async def _picture(channel: Postable) -> str:
    return await _post_edit_delete(channel, Picture.of(SAMPLE))


async def _poll(channel: Postable) -> str:
    poll = discord.Poll(TEXT, timedelta(hours=1)).add_answer(text="Yes").add_answer(text="No")
    await (await channel.send(poll=poll)).delete()
    return "Posted and deleted. Discord lets nobody edit a poll."


async def _thread(channel: Postable) -> str:
    if not isinstance(channel, discord.TextChannel):
        return "Not tried, since this kind of channel has none."
    message = await channel.send(view=layout([TEXT])[0])
    try:
        thread = await message.create_thread(name="Shinpan's check")
        try:
            await _post_edit_delete(thread)
        finally:
            await thread.edit(archived=True)
    finally:
        await message.delete()
    return f"{DONE} The empty thread is closed, since only a moderator may delete one."


# Each kind of message, and what it takes beyond posting.
_KINDS = (
    ("Components", _components, ("read_message_history",)),
    ("Picture", _picture, ("attach_files",)),
    ("Poll", _poll, ("send_polls",)),
    ("Thread", _thread, ("create_public_threads", "send_messages_in_threads")),
)


async def check_channel(bot: Shinpan, channel_id: int) -> AsyncIterator[Finding]:
    try:
        channel = await bot.fetch_channel(channel_id)
    except discord.NotFound:
        yield failed("Channel", "There is no such channel. Right-click one, choose Copy Link, and give that.")
        return
    except discord.Forbidden:
        yield failed("Channel", f"Allow the bot View Channel there, or first invite it: {bot.invite_link}")
        return
    if not isinstance(channel, Postable):
        yield failed("Channel", "Nothing can be posted in that kind of channel. Give a text channel.")
        return
    say = Phrasebook(Language.ENGLISH)
    for kind, attempt, permissions in _KINDS:
        try:
            yield Finding(kind, await attempt(channel))
        except discord.Forbidden:
            names = say.join(say(f"permission.{name}") for name in needed_to_post(channel, *permissions))
            yield failed(kind, f"In #{channel}, allow the bot {names}, under Edit Channel > Permissions.")
            if attempt is _components:  # The others would fail for the same reason.
                return
        except discord.HTTPException as error:
            yield failed(kind, f"Discord answered: {error}. Try again, and report it if it stays so.")

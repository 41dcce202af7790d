"""The way in for every command, click, form and message, and the one error handler."""

import logging
import secrets
import sqlite3
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot.discord.context import Source, locale_language
from bot.discord.messages import send
from bot.text.phrasebook import Phrasebook, code
from config.messages import Language
from rules.core.errors import InputError

if TYPE_CHECKING:
    from bot.discord.client import Shinpan

log = logging.getLogger(__name__)


class Refusal(Exception):
    """The request is clear but is turned down. `key` names the sentence that says why, privately."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details


class Silence(Exception):
    """The request is dropped without an answer."""


def admit(bot: "Shinpan", source: Source) -> None:
    for gate in bot.gates:
        gate(source)


async def serve(
    bot: "Shinpan", source: Source, work: Callable[[], Awaitable[None]], example: str = ""
) -> None:
    """Passes the gates and does the work. Whatever goes wrong, the user gets an answer."""
    try:
        admit(bot, source)
        await work()
    except Exception as error:
        await report(bot, source, error, example)


async def report(
    bot: "Shinpan", source: Source, error: Exception, example: str = "", written_in: Language | None = None
) -> None:
    """`example` is a command that works, shown after bad input."""
    if isinstance(error, Silence):
        return
    say = await _words(bot, source, written_in)
    match error:
        case Refusal():
            lines = [say(error.key, **error.details)]
        case InputError():
            lines = [say.error(error), example and say("app.example", command=code(example))]
        case _:
            reference = secrets.token_hex(4)
            log.error("Unexpected error in %s, reference %s", _name(source), reference, exc_info=error)
            lines = [say(_apology(error), reference=reference)]
    try:
        if isinstance(source, discord.Interaction) and source.type is discord.InteractionType.autocomplete:
            await source.response.autocomplete([])
        else:
            await send(source, *lines, private=True)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as failure:
        log.warning("Could not deliver an error message: %s", failure)


def _name(source: Source) -> str:
    """What was asked for, with nothing that the user typed."""
    if isinstance(source, discord.Message):
        return "a message"
    if source.command:
        return f"/{source.command.qualified_name}"
    return str(dict(source.data or {}).get("custom_id")).partition(":")[0]


def _apology(error: Exception) -> str:
    match error:
        case sqlite3.OperationalError():  # locked, full or unreadable
            return "hosting.storage_failed"
        case discord.DiscordServerError() | discord.HTTPException(status=429) | aiohttp.ClientError():
            return "hosting.discord_failed"
    return "app.unexpected"


async def _words(bot: "Shinpan", source: Source, written_in: Language | None) -> Phrasebook:
    try:
        return (await bot.context(source, written_in)).say
    except Exception:  # The database may be the very thing that failed.
        return Phrasebook(locale_language(source) or Language.ENGLISH)

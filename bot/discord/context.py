"""Who is asking and where: the language, the rules and the audience of an answer."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

import discord
from discord import Locale

from bot.storage import choices
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import HouseRules

if TYPE_CHECKING:
    from bot.discord.client import Shinpan

Interaction: TypeAlias = discord.Interaction["Shinpan"]
Source: TypeAlias = Interaction | discord.Message

LOCALES = {
    Locale.american_english: Language.ENGLISH,
    Locale.british_english: Language.ENGLISH,
    Locale.chinese: Language.SIMPLIFIED,
    Locale.taiwan_chinese: Language.TRADITIONAL,
    Locale.japanese: Language.JAPANESE,
}
# A message keeps the language of its question as its first component's id, for its buttons to answer in.
LANGUAGE_IDS = {
    Language.ENGLISH: 2001,
    Language.SIMPLIFIED: 2002,
    Language.TRADITIONAL: 2003,
    Language.JAPANESE: 2004,
}


@dataclass(frozen=True, slots=True)
class Context:
    """`server_id` is None in DMs and in servers that the bot is not in. A thread counts as its channel."""

    say: Phrasebook
    house: HouseRules
    public: bool
    server_id: int | None
    channel_id: int | None
    user_id: int = 0


def user_of(source: Source) -> discord.User | discord.Member:
    return source.author if isinstance(source, discord.Message) else source.user


def locale_language(source: Source) -> Language | None:
    """The language of the user's Discord app, which a message does not tell."""
    return None if isinstance(source, discord.Message) else LOCALES.get(source.locale)


def asked_in(source: Source) -> Language | None:
    """The language of the question that the clicked message answers, if it was put in words."""
    message = None if isinstance(source, discord.Message) else source.message
    first = getattr(message.components[0], "id", None) if message and message.components else None
    return next((language for language, mark in LANGUAGE_IDS.items() if mark == first), None)


def server_id_of(source: Source) -> int | None:
    if isinstance(source, discord.Message):
        return source.guild.id if source.guild else None
    visiting = source.is_user_integration() and not source.is_guild_integration()
    return None if visiting else source.guild_id


async def context_of(db: Reader, source: Source, written_in: Language | None = None) -> Context:
    """`written_in` is the language of the question's own words, if it has any."""
    server_id, channel = server_id_of(source), source.channel
    channel_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id if channel else None
    chosen = await choices.load(db, server_id, channel_id, user_of(source).id)
    language = (
        chosen.user_language
        or written_in
        or asked_in(source)
        or locale_language(source)
        or chosen.server_language
        or (LOCALES.get(source.guild.preferred_locale) if source.guild else None)
        or Language.ENGLISH
    )
    return Context(
        Phrasebook(language), chosen.house, chosen.public, server_id, channel_id, user_of(source).id
    )

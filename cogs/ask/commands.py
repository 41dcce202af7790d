"""Plain questions: /ask, a mention, a DM, and the menu on somebody's message."""

import re
from functools import partial

import discord
from discord import app_commands

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import button_rows, send
from bot.discord.presets import suggest_presets
from bot.discord.replies import send_reply
from bot.discord.requests import Refusal, serve
from bot.discord.tree import phrase
from bot.parsing.plain import detect_language
from bot.service.dispatch import run
from bot.text.phrasebook import code

_MENTION = re.compile(r"<@[!&]?[0-9]+>")
_CALL_FOR_HELP = re.compile(r"[/\s]*(help|帮助|幫助|說明|ヘルプ|使い方)?[?？!！]*", re.IGNORECASE)


def _question_in(message: discord.Message) -> str:
    return _MENTION.sub(" ", message.content).strip()


@app_commands.command()
@app_commands.autocomplete(rules=suggest_presets)
async def ask(interaction: Interaction, question: str, rules: str = "", private: bool = False) -> None:
    options = {"question": question, "rules": rules}
    await send_reply(interaction.client, interaction, question, partial(run, "ask", options), private)


async def ask_about(interaction: Interaction, message: discord.Message) -> None:
    if not (question := _question_in(message)):
        raise Refusal("ask.no_text")
    await send_reply(interaction.client, interaction, question)


def _is_for(message: discord.Message) -> bool:
    """A reply pings too, but only a typed mention stands in the text."""
    if message.author.bot or message.is_system():
        return False
    if message.guild is None:
        return True
    if message.guild.me.id not in message.raw_mentions:
        return False
    allowed = message.channel.permissions_for(message.guild.me)
    return (
        allowed.send_messages_in_threads
        if isinstance(message.channel, discord.Thread)
        else allowed.send_messages
    )


async def _answer(bot: Shinpan, message: discord.Message) -> None:
    question = _question_in(message)
    written_in = detect_language(question)
    context = await bot.context(message, written_in)
    say = context.say
    if not question and message.attachments:
        raise Refusal("ask.no_text")
    if _CALL_FOR_HELP.fullmatch(question):
        await send(message, say("ask.how", example=code(say("ask.example"))))
    elif context.public:
        await send_reply(bot, message, question)
    else:
        # Only a click can be answered privately.
        button = _show_privately.button(say("ask.show"), message.id, style=discord.ButtonStyle.primary)
        await send(message, say("ask.private_here"), *button_rows([button]), written_in=written_in)


@action("ask.show")
async def _show_privately(interaction: Interaction, message_id: str) -> None:
    assert isinstance(interaction.channel, discord.abc.Messageable)
    try:
        message = await interaction.channel.fetch_message(int(message_id))
    except (discord.NotFound, discord.Forbidden):
        raise Refusal("ask.gone") from None
    await send_reply(interaction.client, interaction, _question_in(message), private=True)


async def setup(bot: Shinpan) -> None:
    detect_language("warm up")  # The first call builds the vocabulary, which would stall a question.
    bot.tree.add_command(ask)
    bot.tree.add_command(app_commands.ContextMenu(name=phrase("ask.menu"), callback=ask_about))

    @bot.listen()
    async def on_message(message: discord.Message) -> None:
        if _is_for(message):
            await serve(bot, message, lambda: _answer(bot, message))

"""Plain questions: /ask, a mention, a DM, and the menu on somebody's message."""

import re
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction, Source, server_id_of
from bot.discord.messages import button_rows, send
from bot.discord.permissions import needed_to_post
from bot.discord.presets import suggest_presets
from bot.discord.replies import send_reply
from bot.discord.requests import Refusal, serve
from bot.discord.tree import phrase
from bot.parsing.language import detect_language
from bot.parsing.rulesets import read_rules
from bot.service.dispatch import run
from bot.service.follow_on import plainly_changes, reply_under
from bot.service.reply import Reply
from bot.service.seen_questions import reply_on_picture
from bot.service.worker import compute
from bot.storage import house_notes
from bot.text.phrasebook import Phrasebook, code
from cogs.referee.carried import command_in
from cogs.referee.pictures import picture_in, see
from config.messages import Language
from config.presets import HouseRules
from rules.rulings.questions import QUESTIONS

_MENTION = re.compile(r"<@[!&]?[0-9]+>")
_CALL_FOR_HELP = re.compile(r"[/\s]*(help|帮助|幫助|說明|ヘルプ|使い方)?[?？!！]*", re.IGNORECASE)


def _question_in(message: discord.Message) -> str:
    return _MENTION.sub(" ", message.content).strip()


@app_commands.command()
@app_commands.autocomplete(rules=suggest_presets)
async def ask(
    interaction: Interaction,
    question: str = "",
    picture: discord.Attachment | None = None,
    rules: str = "",
    private: bool = False,
) -> None:
    bot = interaction.client
    if picture:
        seen = await see(bot, interaction, picture)

        def answer(house: HouseRules, say: Phrasebook) -> Reply:
            return reply_on_picture(seen, question, read_rules(rules, house), say)

        await send_reply(bot, interaction, question, answer, private)
    elif question.strip():
        notes = await house_notes.of_server(bot.db, server_id_of(interaction))
        asking = partial(run, "ask", {"question": question, "rules": rules}, notes=notes)
        await send_reply(bot, interaction, question, asking, private)
    else:
        await _say_how(bot, interaction)


async def _say_how(bot: Shinpan, source: Source, written_in: Language | None = None) -> None:
    say = (await bot.context(source, written_in)).say
    await send(source, say("ask.how", example=code(say("ask.example"))), private=True)


def _ruling_above(message: discord.Message) -> str:
    """The command of the bot's ruling that the message replies to, if it does."""
    above = message.reference and message.reference.resolved
    me = message.guild.me if message.guild else getattr(message.channel, "me", None)
    if not (isinstance(above, discord.Message) and me and above.author.id == me.id):
        return ""
    command = command_in(above)
    return command if command[1:].partition(" ")[0] in QUESTIONS else ""


async def _reply_to_message(
    bot: Shinpan, source: Source, message: discord.Message, private: bool = False
) -> None:
    question = _question_in(message)
    if picture := picture_in(message):
        answer = partial(reply_on_picture, await see(bot, source, picture), question)
    elif not question:
        raise Refusal("ask.no_text")
    elif command := _ruling_above(message):
        answer = partial(reply_under, command, question)
    else:
        answer = None
    await send_reply(bot, source, question, answer, private)


async def ask_about(interaction: Interaction, message: discord.Message) -> None:
    await _reply_to_message(interaction.client, interaction, message)


def _may_answer(message: discord.Message) -> bool:
    if message.author.bot or message.is_system():
        return False
    if message.guild is None:
        return True
    channel: Any = message.channel
    allowed = channel.permissions_for(message.guild.me)
    return all(getattr(allowed, name) for name in needed_to_post(channel))


async def _is_for_the_bot(message: discord.Message) -> bool:
    """A reply pings too, mostly by accident. It counts only if it plainly changes the ruling above it."""
    if message.guild is None or message.guild.me.id in message.raw_mentions:
        return True
    if message.guild.me not in message.mentions or not (command := _ruling_above(message)):
        return False
    return await compute(plainly_changes, command, _question_in(message))


def _mentions_own_role(message: discord.Message) -> bool:
    return bool(
        message.guild and message.guild.self_role and message.guild.self_role in message.role_mentions
    )


async def _explain_role(bot: Shinpan, message: discord.Message) -> None:
    """People pick the role of the bot's name by mistake, and Discord then withholds what they wrote."""
    assert bot.user
    await send(message, (await bot.context(message)).say("ask.role_mentioned", bot=bot.user.mention))


async def _answer(bot: Shinpan, message: discord.Message) -> None:
    question = _question_in(message)
    written_in = detect_language(question)
    context = await bot.context(message, written_in)
    if _CALL_FOR_HELP.fullmatch(question) and not message.attachments:
        await _say_how(bot, message, written_in)
    elif context.public:
        await _reply_to_message(bot, message, message)
    else:
        # Only a click can be answered privately.
        button = _show_privately.button(
            context.say("ask.show"), message.id, style=discord.ButtonStyle.primary
        )
        await send(message, context.say("ask.private_here"), *button_rows([button]), written_in=written_in)


@action("ask.show")
async def _show_privately(interaction: Interaction, message_id: str) -> None:
    assert isinstance(interaction.channel, discord.abc.Messageable)
    try:
        message = await interaction.channel.fetch_message(int(message_id))
    except (discord.NotFound, discord.Forbidden):
        raise Refusal("ask.gone") from None
    await _reply_to_message(interaction.client, interaction, message, private=True)


async def setup(bot: Shinpan) -> None:
    detect_language("warm up")  # The first call builds the vocabulary, which would stall a question.
    bot.tree.add_command(ask)
    bot.tree.add_command(app_commands.ContextMenu(name=phrase("ask.menu"), callback=ask_about))

    @bot.listen()
    async def on_message(message: discord.Message) -> None:
        if not (message.guild is None or message.mentions or message.role_mentions) or not _may_answer(
            message
        ):
            return
        if await _is_for_the_bot(message):
            await serve(bot, message, lambda: _answer(bot, message))
        elif _mentions_own_role(message):
            await serve(bot, message, lambda: _explain_role(bot, message))

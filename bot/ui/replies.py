"""Any question answered in Discord, in the language of its words."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.compare import Comparison
from bot.context import Context, Interaction, Source, locale_language
from bot.dispatch import AskingBack, Reply, Ruling, example_like, reply_to
from bot.handbook.entry import Contents, Entry
from bot.reading.plain import detect_language
from bot.storage.database import Reader
from bot.ui.actions import action
from bot.ui.answers import render
from bot.ui.checklist import step_parts
from bot.ui.handbook import contents_parts, entry_parts
from bot.ui.messages import LONGEST_MESSAGE, Part, button_rows, send, update
from bot.ui.printed import FIRST_CHOICE_ID, printed, printed_in
from bot.ui.serving import report
from bot.words import Words
from bot.worker import compute
from config.handbook import CHECKLIST
from config.messages import Language, catalogue
from config.presets import HouseRules
from rules.errors import InputError

if TYPE_CHECKING:
    from bot.client import Shinpan

DIFFERENCES_A_PAGE = 5


async def send_reply(
    bot: "Shinpan",
    source: Source,
    words: str,
    ask: Callable[[HouseRules, Words], Reply] | None = None,
    private: bool | None = False,
) -> None:
    """Replies to `words`, or with what `ask` makes of them. They set the language, for errors too."""
    written_in = _language_of(words, locale_language(source))
    context = await bot.context(source, written_in)
    try:
        reply = await compute(ask or partial(reply_to, words), context.house, context.say)
    except InputError as error:
        await report(bot, source, error, example_like(words, context.say), written_in)
        return
    private = private or not context.public or isinstance(reply, AskingBack)
    await send(source, *await parts_of(bot.db, context, reply), private=private, written_in=written_in)


def _language_of(words: str, usual: Language | None) -> Language | None:
    """A term that the user's own language has too, such as 立直 or 本場, points to no other."""
    if usual and any(words in sentence for sentence in catalogue(usual).values()):
        return None
    return detect_language(words)


async def parts_of(db: Reader, context: Context, reply: Reply, page: int = 0) -> list[Part]:
    match reply:
        case Ruling(asked, answer):
            return await compute(render, answer, context.say, asked)
        case Entry() if reply.topic.id == CHECKLIST:
            return await step_parts(db, context, reply.house)
        case Entry():
            return await entry_parts(db, context, reply)
        case Contents():
            return contents_parts(reply.house, context.say)
        case Comparison():
            return _comparison(reply, context.say, page)
        case AskingBack():
            return _choices(reply)


def _comparison(comparison: Comparison, say: Words, page: int) -> list[Part]:
    earlier, later = page * DIFFERENCES_A_PAGE, (page + 1) * DIFFERENCES_A_PAGE
    buttons = [_turn_page.button(say("app.earlier_rows"), page - 1)] if page else []
    if left := comparison.points[later:]:
        buttons.append(_turn_page.button(say("app.more_rows", count=len(left)), page + 1))
    points = "\n\n".join(comparison.points[earlier:later])
    return [comparison.heading, points, printed(comparison.command), *button_rows(buttons)]


def _choices(asking: AskingBack) -> list[Part]:
    if len(asking.text) > LONGEST_MESSAGE:  # A command that was cut short would ask something else.
        return [asking.question]
    numbered = list(enumerate(asking.choices.items(), FIRST_CHOICE_ID))
    return [
        asking.question,
        *button_rows(
            [_choose.button(label, at, style=discord.ButtonStyle.primary) for at, (_, label) in numbered]
        ),
        *(printed(command, at) for at, (command, _) in numbered),
    ]


async def _printed_parts(interaction: Interaction, command: str, page: int = 0) -> list[Part]:
    context = await interaction.client.context(interaction)
    reply = await compute(reply_to, command, context.house, context.say)
    return await parts_of(interaction.client.db, context, reply, page)


@action("compare.page")
async def _turn_page(interaction: Interaction, page: str) -> None:
    await update(interaction, *await _printed_parts(interaction, printed_in(interaction), int(page)))


@action("ask.choice")
async def _choose(interaction: Interaction, component_id: str) -> None:
    await update(interaction, *await _printed_parts(interaction, printed_in(interaction, int(component_id))))

"""The handbook's answers, offers and contents as messages."""

from collections.abc import Collection, Iterable

import discord
from discord import ui

from bot.discord.actions import action
from bot.discord.context import Context, Interaction
from bot.discord.messages import Part, Picture, button_rows, send, update
from bot.discord.printed import TOPIC_ID, printed, printed_in
from bot.discord.replies import parts_of
from bot.discord.requests import Refusal
from bot.handbook.entry import Article, article, note_line, title
from bot.parsing.options import split_command
from bot.parsing.rulesets import read_rules
from bot.service.looking_up import Offer, is_page, show
from bot.service.worker import compute
from bot.storage import house_notes
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from bot.text.printing import written
from cogs.referee.rulings import rule_on
from config.handbook import entries, subjects
from config.presets import HouseRules

# The rest of the options wait behind a button, so that the answer fits a phone's screen.
OPTIONS_SHOWN = 1


def printed_topic(topic: str, house: HouseRules) -> Part:
    return printed(written("rule", {"topic": topic, "rules": house}), TOPIC_ID)


async def context_and_rules(interaction: Interaction) -> tuple[Context, HouseRules]:
    """With the rules under which the clicked message shows its topic."""
    context = await interaction.client.context(interaction)
    _, options = split_command(printed_in(interaction, TOPIC_ID))
    return context, read_rules(options["rules"], context.house)


async def notes_on(db: Reader, context: Context, topics: Collection[str], shown: Collection[str] = ()) -> str:
    notes = await house_notes.of_server(db, context.server_id)
    return "\n".join(
        note_line(it.text, context.say) for it in notes if it.topic in topics and it.text not in shown
    )


async def article_parts(db: Reader, context: Context, shown: Article) -> list[Part]:
    say, entry, example = context.say, shown.entry, shown.example
    buttons = [_example.button(say("handbook.open_example"), entry.id)] if example else []
    if len(shown.options) > OPTIONS_SHOWN:
        buttons.append(_other_rules.button(say("handbook.other_rules"), entry.id))
    related = dict.fromkeys([*shown.near, *entry.see])
    return [
        shown.opening,
        await notes_on(db, context, (entry.id, entry.topic), shown.notes),
        f"{example.caption}\n{example.answer.mark} {example.answer.verdict}" if example else "",
        await compute(Picture.of, shown.rows) if shown.rows else "",
        shown.other_rules(OPTIONS_SHOWN),
        printed_topic(entry.id, shown.house),
        *button_rows(buttons),
        read_on.menu(say("handbook.see_also"), _offered(related, say)) if related else "",
    ]


def offer_parts(offer: Offer) -> list[Part]:
    style = discord.ButtonStyle.primary
    buttons = (_pick.button(question, page, style=style) for page, question in offer.pages.items())
    return [offer.lead, *(ui.ActionRow(button) for button in buttons), printed_topic("", offer.house)]


def contents_parts(house: HouseRules, say: Phrasebook, subject: str = "") -> list[Part]:
    """The subjects and, once one is picked, its questions."""
    names = [
        discord.SelectOption(label=it.titles[say.language], value=name, default=name == subject)
        for name, it in subjects().items()
    ]
    questions = _offered((entry.id for entry in subjects()[subject].entries), say) if subject else []
    return [
        f"### {say('handbook.contents')}\n{say('handbook.pick')}",
        _browse.menu(say("handbook.subjects"), names),
        _open.menu(say("handbook.questions"), questions, subject) if subject else "",
        printed_topic("", house),
    ]


def _offered(names: Iterable[str], say: Phrasebook) -> list[discord.SelectOption]:
    return [discord.SelectOption(label=title(name, say), value=name) for name in names]


async def _article(interaction: Interaction, name: str) -> tuple[Context, Article]:
    if name not in entries():
        raise Refusal("app.outdated")
    context, house = await context_and_rules(interaction)
    return context, await compute(article, entries()[name], house, context.say)


@action("topic.next")
async def read_on(interaction: Interaction, name: str) -> None:
    await update(interaction, *await article_parts(interaction.client.db, *await _article(interaction, name)))


@action("topic.open")
async def _open(interaction: Interaction, subject: str, name: str) -> None:
    """The contents stay. The subject only keeps the menus' ids apart."""
    parts = await article_parts(interaction.client.db, *await _article(interaction, name))
    await send(interaction, *parts, private=True)


@action("topic.subject")
async def _browse(interaction: Interaction, subject: str) -> None:
    if subject not in subjects():
        raise Refusal("app.outdated")
    context, house = await context_and_rules(interaction)
    await update(interaction, *contents_parts(house, context.say, subject))


@action("topic.pick")
async def _pick(interaction: Interaction, page: str) -> None:
    if not is_page(page):
        raise Refusal("app.outdated")
    context, house = await context_and_rules(interaction)
    reply = await compute(show, page, house, context.say)
    await update(interaction, *await parts_of(reply, interaction.client.db, context))


@action("topic.example")
async def _example(interaction: Interaction, name: str) -> None:
    context, shown = await _article(interaction, name)
    if not shown.example:
        raise Refusal("app.outdated")
    await send(interaction, *await compute(rule_on, shown.example.asked, context.say), private=True)


@action("topic.rules")
async def _other_rules(interaction: Interaction, name: str) -> None:
    _, shown = await _article(interaction, name)
    await send(interaction, f"### {shown.question}", shown.other_rules().replace("-# ", ""), private=True)

"""The handbook's entries and contents as messages."""

from collections.abc import Iterable

import discord
from discord import ui

from bot.discord.actions import action
from bot.discord.context import Context, Interaction
from bot.discord.messages import Part, Picture, button_rows, send, update
from bot.discord.printed import TOPIC_ID, printed, printed_in
from bot.discord.requests import Refusal
from bot.handbook.entry import Entry, entry, title
from bot.parsing.options import print_command, split_command
from bot.parsing.rulesets import read_rules
from bot.service.worker import compute
from bot.storage import house_notes
from bot.storage.database import Reader
from bot.text.notes import note_text
from bot.text.phrasebook import Phrasebook
from bot.text.printing import written
from cogs.referee.rulings import ruling_button
from config.handbook import TOPICS
from config.presets import HouseRules

EXAMPLE_ROWS = 3


def printed_topic(topic: str, house: HouseRules) -> Part:
    return printed(written("rule", {"topic": topic, "rules": house}), TOPIC_ID)


async def context_and_rules(interaction: Interaction) -> tuple[Context, HouseRules]:
    """With the rules under which the clicked message shows its topic."""
    context = await interaction.client.context(interaction)
    _, options = split_command(printed_in(interaction, TOPIC_ID))
    return context, read_rules(options["rules"], context.house)


async def notes_on(db: Reader, context: Context, topic: str) -> str:
    notes = await house_notes.for_topic(db, context.server_id, topic)
    return "\n".join(context.say("handbook.note", note=note_text(note)) for note in notes)


async def entry_parts(db: Reader, context: Context, shown: Entry) -> list[Part]:
    say, rows = context.say, shown.answer.rows[:EXAMPLE_ROWS]
    return [
        shown.rule,
        await notes_on(db, context, shown.topic.id),
        printed_topic(shown.topic.id, shown.house),
        ui.Separator(),
        shown.example,
        await compute(Picture.of, rows) if rows else "",
        printed(print_command(shown.asked)),
        *button_rows([ruling_button(say("handbook.open_example"))]),
        read_on.menu(say("handbook.see_also"), _offered(shown.topic.see, say)),
    ]


def contents_parts(house: HouseRules, say: Phrasebook) -> list[Part]:
    groups: dict[str, list[str]] = {}
    for topic in TOPICS.values():
        groups.setdefault(topic.group, []).append(topic.id)
    return [
        f"### {say('handbook.contents')}\n{say('handbook.pick')}",
        *(_open.menu(say(f"group.{name}"), _offered(topics, say), name) for name, topics in groups.items()),
        printed_topic("", house),
    ]


def _offered(topics: Iterable[str], say: Phrasebook) -> list[discord.SelectOption]:
    return [discord.SelectOption(label=title(topic, say), value=topic) for topic in topics]


async def _topic_parts(interaction: Interaction, topic: str) -> list[Part]:
    if topic not in TOPICS:
        raise Refusal("app.outdated")
    context, house = await context_and_rules(interaction)
    shown = await compute(entry, TOPICS[topic], house, context.say)
    return await entry_parts(interaction.client.db, context, shown)


@action("topic.next")
async def read_on(interaction: Interaction, topic: str) -> None:
    await update(interaction, *await _topic_parts(interaction, topic))


@action("topic.open")
async def _open(interaction: Interaction, group: str, topic: str) -> None:
    """The contents stay. The group only keeps the menus' ids apart."""
    await send(interaction, *await _topic_parts(interaction, topic), private=True)

"""/ruleset note: a few sentences of the club's own, shown with its rules."""

import discord
from discord import app_commands, ui

from bot.admin.desk import NOTES, Desk
from bot.admin.wording import lines
from bot.client import Shinpan
from bot.context import Interaction
from bot.handbook.entry import title
from bot.handbook.finder import find_topic
from bot.storage import house_notes
from bot.ui.actions import Form, action
from bot.ui.admin import add_ruleset_commands
from bot.ui.messages import Part
from bot.ui.notes import note_text
from bot.ui.serving import Refusal
from bot.ui.topics import suggest_topics
from bot.worker import compute
from config.handbook import TOPICS

MOST_NOTES = 8
LONGEST_NOTE = 250


async def _panel(desk: Desk) -> list[Part]:
    say, notes = desk.say, await house_notes.of_server(desk.bot.db, desk.place.server_id)
    rows = (
        ui.Section[ui.LayoutView](
            lines(
                note_text(note.text),
                say("notes.topic", topic=title(note.topic, say)) if note.topic in TOPICS else "",
            ),
            accessory=remove.button(say("notes.remove"), note.id),
        )
        for note in notes
    )
    adding = write.button(
        say("notes.add"), style=discord.ButtonStyle.success, disabled=len(notes) >= MOST_NOTES
    )
    return [
        say("notes.title", most=MOST_NOTES),
        *rows,
        ui.ActionRow(adding),
        say("notes.hint"),
        *desk.links(NOTES),
    ]


async def _add(desk: Desk, text: str, topic: str | None = None) -> None:
    if not text.strip():
        raise Refusal("notes.blank")
    async with desk.bot.db.transaction() as tx:
        if len(await house_notes.of_server(tx, desk.place.server_id)) >= MOST_NOTES:
            raise Refusal("notes.full", most=MOST_NOTES)
        await house_notes.add(tx, desk.place.server_id, topic, text.strip())
    await desk.show_changed(*await _panel(desk))


@app_commands.command()
@app_commands.autocomplete(topic=suggest_topics)
async def note(
    interaction: Interaction,
    text: app_commands.Range[str, 1, LONGEST_NOTE] | None = None,
    topic: str | None = None,
) -> None:
    desk = await Desk.open(interaction)
    if text or topic:
        await _add(desk, text or "", topic and await compute(find_topic, topic))
    else:
        await desk.show(*await _panel(desk))


@action(NOTES.name)
async def open_notes(interaction: Interaction) -> None:
    desk = await Desk.open(interaction)
    await desk.show(*await _panel(desk))


@action("notes.write")
async def write(interaction: Interaction) -> None:
    say = (await Desk.open(interaction)).say
    field: ui.TextInput[Form] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        max_length=LONGEST_NOTE,
        placeholder=say("notes.sample"),
    )

    async def submitted(interaction: Interaction) -> None:
        await _add(await Desk.open(interaction), field.value)

    labelled: ui.Label[Form] = ui.Label(text=say("notes.field"), component=field)
    await interaction.response.send_modal(Form(say("notes.add"), submitted, labelled))


@action("notes.remove")
async def remove(interaction: Interaction, note_id: str) -> None:
    desk = await Desk.open(interaction)
    async with desk.bot.db.transaction() as tx:
        await house_notes.remove(tx, desk.place.server_id, int(note_id))
    await desk.show_changed(*await _panel(desk))


async def setup(bot: Shinpan) -> None:
    add_ruleset_commands(bot, note)

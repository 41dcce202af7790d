"""/ruleset note: sentences of the club's own, shown with its rules."""

import discord
from discord import app_commands, ui

from bot.admin import editing
from bot.admin.notes import LONGEST_NOTE, MOST_NOTES, read_note
from bot.discord.actions import Form, action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, button_rows
from bot.discord.pager import Page
from bot.discord.permissions import add_ruleset_commands
from bot.handbook.entry import title
from bot.handbook.names import find_topic
from bot.service.worker import compute
from bot.storage import house_notes
from bot.text.notes import note_text
from cogs.admin.request import NOTES, AdminRequest
from cogs.admin.wording import lines
from cogs.handbook.topics import suggest_topics
from config.handbook import entries

NOTES_A_PAGE = 6


async def _panel(request: AdminRequest, number: int = 0) -> list[Part]:
    say, notes = request.say, await house_notes.of_server(request.bot.db, request.place.server_id)
    page = Page(number, NOTES_A_PAGE, len(notes))
    rows = (
        ui.Section[ui.LayoutView](
            lines(
                note_text(note.text),
                say("notes.topic", topic=title(note.topic, say)) if note.topic in entries() else "",
            ),
            accessory=remove.button(say("notes.remove"), note.id, page.number),
        )
        for note in page.of(notes)
    )
    adding = write.button(
        say("notes.add"), style=discord.ButtonStyle.success, disabled=len(notes) >= MOST_NOTES
    )
    return [
        say("notes.title", most=MOST_NOTES),
        *rows,
        *button_rows([adding, *page.buttons(say, open_notes.button)]),
        say("notes.hint"),
        *request.links(NOTES),
    ]


async def _add(request: AdminRequest, text: str, topic: str | None = None) -> None:
    user_id = request.interaction.user.id
    await editing.add_note(request.bot.db, request.place.server_id, user_id, read_note(text, topic))
    await request.show_changed(*await _panel(request, MOST_NOTES))  # the last page, where the new note is


@app_commands.command()
@app_commands.autocomplete(topic=suggest_topics)
async def note(
    interaction: Interaction,
    text: app_commands.Range[str, 1, LONGEST_NOTE] | None = None,
    topic: str | None = None,
) -> None:
    request = await AdminRequest.open(interaction)
    if text or topic:
        await _add(request, text or "", topic and await compute(find_topic, topic))
    else:
        await request.show(*await _panel(request))


@action(NOTES.name)
async def open_notes(interaction: Interaction, number: str = "0") -> None:
    request = await AdminRequest.open(interaction)
    await request.show(*await _panel(request, int(number)))


@action("notes.write")
async def write(interaction: Interaction) -> None:
    say = (await AdminRequest.open(interaction)).say
    field: ui.TextInput[Form] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        max_length=LONGEST_NOTE,
        placeholder=say("notes.sample"),
    )

    async def submitted(interaction: Interaction) -> None:
        await _add(await AdminRequest.open(interaction), field.value)

    labelled: ui.Label[Form] = ui.Label(text=say("notes.field"), component=field)
    await interaction.response.send_modal(Form(say("notes.add"), submitted, labelled))


@action("notes.remove")
async def remove(interaction: Interaction, note_id: str, number: str = "0") -> None:
    request = await AdminRequest.open(interaction)
    await editing.remove_note(request.bot.db, request.place.server_id, interaction.user.id, int(note_id))
    await request.show_changed(*await _panel(request, int(number)))


async def setup(bot: Shinpan) -> None:
    add_ruleset_commands(bot, note)

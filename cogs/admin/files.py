"""/ruleset export and import."""

import asyncio
from io import BytesIO

import discord
from discord import app_commands

from bot.admin.notes import Draft, drafts
from bot.admin.rules_file import LARGEST_FILE, FaultyFile, RulesFile, read_file, write_file
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.permissions import add_ruleset_commands
from bot.discord.requests import Refusal
from bot.storage import house_notes
from cogs.admin import switching
from cogs.admin.request import AdminRequest, RuledChannel
from cogs.admin.wording import lines, place_name


async def _notes(request: AdminRequest) -> list[Draft]:
    """Notes are the whole server's, so a channel's file has none."""
    place = request.place
    return [] if place.channel_id else drafts(await house_notes.of_server(request.bot.db, place.server_id))


@app_commands.command()
async def export(interaction: Interaction, channel: RuledChannel | None = None) -> None:
    request = await AdminRequest.open(interaction, channel)
    say, house = request.say, (await request.standing()).house
    file = discord.File(BytesIO(write_file(RulesFile(house, await _notes(request)), say)), "house-rules.toml")
    await request.show(
        say("file.exported", place=place_name(say, request.place.channel_id), rules=house),
        file,
        *await request.passes_by("panel.servers_rules"),
    )


@app_commands.command(name="import")
async def import_file(
    interaction: Interaction, file: discord.Attachment, channel: RuledChannel | None = None
) -> None:
    request = await AdminRequest.open(interaction, channel)
    say = request.say
    if file.size > LARGEST_FILE:
        raise Refusal("file.too_large", most=LARGEST_FILE // 1024)
    await interaction.response.defer(ephemeral=True)
    try:
        wanted = await asyncio.to_thread(read_file, await file.read())
    except FaultyFile as faulty:
        faults = (say("file.fault", line=line, fault=say.error(it)) for line, it in faulty.faults.items())
        await request.show(lines(say("file.faulty"), *faults))
        return
    notes = [] if channel or wanted.notes == await _notes(request) else wanted.notes
    left_out = say("file.notes_left_out") if channel and wanted.notes else ""
    if wanted.house == (await request.standing()).own and not notes:
        await request.show(say("file.same"), left_out, *await request.passes_by("panel.servers_rules"))
    else:
        await switching.ask(request, wanted.house, notes, left_out)


async def setup(bot: Shinpan) -> None:
    add_ruleset_commands(bot, export, import_file)

"""/ruleset export and import."""

import asyncio
from io import BytesIO

import discord
from discord import app_commands

from bot.admin import switching
from bot.admin.desk import Desk, RuledChannel
from bot.admin.rules_file import LARGEST_FILE, FaultyFile, read_file, write_file
from bot.admin.wording import lines, place_name
from bot.client import Shinpan
from bot.context import Interaction
from bot.ui.admin import add_ruleset_commands
from bot.ui.serving import Refusal


@app_commands.command()
async def export(interaction: Interaction, channel: RuledChannel | None = None) -> None:
    desk = await Desk.open(interaction, channel)
    say, house = desk.say, (await desk.standing()).house
    file = discord.File(BytesIO(write_file(house, say)), "house-rules.toml")
    await desk.show(say("file.exported", place=place_name(say, desk.place.channel_id), rules=house), file)


@app_commands.command(name="import")
async def import_file(
    interaction: Interaction, file: discord.Attachment, channel: RuledChannel | None = None
) -> None:
    desk = await Desk.open(interaction, channel)
    say = desk.say
    if file.size > LARGEST_FILE:
        raise Refusal("file.too_large", most=LARGEST_FILE // 1024)
    await interaction.response.defer(ephemeral=True)
    try:
        wanted = await asyncio.to_thread(read_file, await file.read())
    except FaultyFile as faulty:
        faults = (say("file.fault", line=line, fault=say.error(it)) for line, it in faulty.faults.items())
        await desk.show(lines(say("file.faulty"), *faults))
        return
    if wanted == (await desk.standing()).own:
        await desk.show(say("file.same"))
    else:
        await switching.ask(desk, wanted)


async def setup(bot: Shinpan) -> None:
    add_ruleset_commands(bot, export, import_file)

"""/questions list, add, import and export."""

import asyncio
from collections.abc import Iterable
from io import BytesIO
from itertools import islice

import discord
from discord import app_commands, ui

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import send
from bot.discord.permissions import admin_group
from bot.discord.requests import Refusal
from bot.discord.tree import Command
from bot.quiz import own
from bot.quiz.own_sheet import LARGEST_FILE, read_sheet, write_sheet
from bot.storage import questions
from bot.storage.questions import OwnQuestion
from bot.text.phrasebook import Phrasebook
from cogs.quiz.questions import NEW, admin_in, list_button, listing, write

MOST_NAMED = 8


@app_commands.command(name="list")
async def list_questions(interaction: Interaction) -> None:
    await send(interaction, *await listing(interaction), private=True)


@app_commands.command()
async def add(interaction: Interaction) -> None:
    await write(interaction, NEW)


async def _file(written: Iterable[OwnQuestion], name: str, say: Phrasebook) -> discord.File:
    return discord.File(BytesIO(await asyncio.to_thread(write_sheet, written, say)), name)


@app_commands.command()
async def export(interaction: Interaction) -> None:
    server_id, say = await admin_in(interaction)
    await interaction.response.defer(ephemeral=True)
    stored = await questions.of_server(interaction.client.db, server_id)
    file = await _file(stored.values(), "shinpan-questions.csv", say)
    await send(interaction, say("own.exported", count=len(stored)), file, private=True)


@app_commands.command(name="import")
async def import_file(interaction: Interaction, file: discord.Attachment, replace: bool = False) -> None:
    server_id, say = await admin_in(interaction)
    if file.size > LARGEST_FILE:
        raise Refusal("own.too_large", most=LARGEST_FILE // 1024**2)
    await interaction.response.defer(ephemeral=True)
    sheet = await asyncio.to_thread(read_sheet, await file.read())
    if sheet.faults:
        named = islice(sheet.faults.items(), MOST_NAMED)
        faults = "\n".join(say("own.fault", row=row, fault=say.error(it)) for row, it in named)
        return await send(interaction, say("own.faulty", count=len(sheet.faults)), faults, private=True)
    async with interaction.client.db.transaction() as tx:
        new, gone = await own.take_in(tx, server_id, sheet.questions, replace)
    lines = [say("own.imported", new=len(new), same=len(sheet.questions) - len(new))]
    lines += [say("own.left_out", spot=it) for it in sheet.left_out[:MOST_NAMED]]
    lines += [say("own.replaced", count=len(gone))] if gone else []
    backup = await _file(gone, "shinpan-deleted-questions.csv", say) if gone else ""
    return await send(interaction, "\n".join(lines), backup, ui.ActionRow(list_button(say)), private=True)


async def setup(bot: Shinpan) -> None:
    commands: list[Command] = [list_questions, add, import_file, export]
    for command in commands:
        admin_group(bot, "questions").add_command(command)

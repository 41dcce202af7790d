"""/setup season and /setup scores."""

import asyncio
import logging
from io import BytesIO

import discord
from discord import app_commands, ui
from discord.utils import utcnow

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Context, Interaction
from bot.discord.messages import layout, send, update
from bot.discord.permissions import missing_permissions, require_manager, setup_group
from bot.discord.requests import Refusal
from bot.quiz import boards
from bot.storage import dailies, scores, settings
from bot.text.phrasebook import Phrasebook

MOST_ON_THE_PODIUM = 15  # as equal points share a place

log = logging.getLogger(__name__)


@app_commands.command()
async def season(interaction: Interaction) -> None:
    server_id, bot = await require_manager(interaction), interaction.client
    say, current = (await bot.context(interaction)).say, await scores.season(bot.db, server_id)
    label = say("board.admin.start", season=current + 1)
    confirm = start_season.button(label, current + 1, style=discord.ButtonStyle.danger)
    await send(interaction, say("board.admin.confirm", season=current), ui.ActionRow(confirm), private=True)


@action("board.season")
async def start_season(interaction: Interaction, number: str) -> None:
    server_id, bot, last = await require_manager(interaction), interaction.client, int(number) - 1
    async with bot.db.transaction() as tx:
        if not await scores.start_season(tx, server_id, last + 1):
            raise Refusal("app.outdated")
    await interaction.response.defer()
    context = await bot.context(interaction)
    started = context.say("board.admin.started", season=last + 1, last=last)
    await update(interaction, started, await _post_podium(interaction, context, server_id, last))


async def _post_podium(interaction: Interaction, context: Context, server_id: int, number: int) -> str:
    """Where the daily challenge is posted, or else here. Returns what to tell the admin."""
    bot = interaction.client
    best = await scores.standings(bot.db, scores.Board(server_id, number), MOST_ON_THE_PODIUM)
    if not (winners := [it for it in best if it.points and it.place in boards.MEDALS]):
        return ""
    say = Phrasebook((await settings.load(bot.db, server_id)).language or context.say.language)
    podium = say("board.podium", season=number, winners=boards.lines(winners, say))
    schedule = await dailies.schedule(bot.db, server_id)
    for channel in (
        schedule and bot.get_channel(schedule.channel_id),
        context.public and interaction.channel,
    ):
        postable = discord.TextChannel | discord.Thread | discord.VoiceChannel
        if isinstance(channel, postable) and not missing_permissions(channel, say):
            try:
                await channel.send(view=layout([podium])[0])
                return context.say("board.admin.posted", channel=channel.mention)
            except discord.HTTPException as error:
                log.warning("No podium in channel %s: %s", channel.id, error)
    return f"{context.say('board.admin.not_posted')}\n{podium}"


@app_commands.command(name="scores")
async def export_scores(interaction: Interaction) -> None:
    server_id, bot = await require_manager(interaction), interaction.client
    await interaction.response.defer(ephemeral=True)
    sheet = await asyncio.to_thread(boards.spreadsheet, await scores.by_season(bot.db, server_id))
    file = discord.File(BytesIO(sheet), f"shinpan-scores-{utcnow().date()}.csv")
    await send(interaction, (await bot.context(interaction)).say("board.admin.exported"), file, private=True)


async def setup(bot: Shinpan) -> None:
    setup_group(bot).add_command(season)
    setup_group(bot).add_command(export_scores)

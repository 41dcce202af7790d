"""/setup daily, pause and resume."""

from datetime import time

import discord
from discord import app_commands
from discord.utils import utcnow

from bot.discord.client import Shinpan
from bot.discord.context import Context, Interaction
from bot.discord.permissions import require_manager, setup_group
from bot.discord.requests import Refusal
from bot.discord.suggestions import suggestions
from bot.discord.tree import Command
from bot.quiz import clock, zones
from bot.storage import dailies
from bot.storage.dailies import Schedule, Stop
from cogs.quiz import panel
from rules.core.errors import InputError


@suggestions
def suggest_times(interaction: Interaction, context: Context, typed: str) -> list[tuple[str, str]]:
    try:
        times = [clock.read_time(typed)]
    except InputError:
        times = [time(hour) for hour in range(24)]
    return [(f"{it:%H:%M}",) * 2 for it in times]


@suggestions
def suggest_zones(interaction: Interaction, context: Context, typed: str) -> list[tuple[str, str]]:
    names = zones.zones_like(typed)[:25]
    return [(f"{name} ({utcnow().astimezone(zones.zone_named(name)):%H:%M})", name) for name in names]


@app_commands.command(extras={"example": "/setup daily channel:#mahjong time:9am timezone:Europe/Paris"})
@app_commands.autocomplete(time=suggest_times, timezone=suggest_zones)
async def daily(
    interaction: Interaction,
    channel: discord.TextChannel,
    time: str,
    timezone: str,
    role: discord.Role | None = None,
    thread: bool = False,
) -> None:
    server_id, bot = await require_manager(interaction), interaction.client
    at, zone, say = clock.read_time(time), zones.read_zone(timezone), (await bot.context(interaction)).say
    panel.require_postable(channel, say)
    if role and not role.mentionable and not interaction.permissions.mention_everyone:
        raise Refusal("daily.admin.may_not_ping")
    schedule = Schedule(server_id, channel.id, at, zone, say.language, role.id if role else None, thread)
    async with bot.db.transaction() as tx:
        await dailies.save_schedule(tx, schedule)
    await panel.show_status(interaction, server_id)


@app_commands.command()
async def pause(interaction: Interaction) -> None:
    await panel.set_stopped(interaction, Stop.PAUSED)


@app_commands.command()
async def resume(interaction: Interaction) -> None:
    await panel.set_stopped(interaction, None)


async def setup(bot: Shinpan) -> None:
    commands: list[Command] = [daily, pause, resume]
    for command in commands:
        setup_group(bot).add_command(command)

"""What every admin feature needs: its command group, who may use it, and what the bot may do."""

from typing import TypeAlias

import discord
from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction, server_id_of
from bot.discord.requests import Refusal
from bot.discord.tree import Command
from bot.storage import settings
from bot.text.phrasebook import Phrasebook

Postable: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


def admin_group(bot: Shinpan, name: str) -> app_commands.Group:
    """The bot's one group of that name, whichever cog asks first. Discord hides it from members."""
    group = bot.tree.get_command(name)
    if not isinstance(group, app_commands.Group):
        hidden = discord.Permissions(manage_guild=True)
        group = app_commands.Group(name=name, description="…", default_permissions=hidden, guild_only=True)
        bot.tree.add_command(group)
    return group


def setup_group(bot: Shinpan) -> app_commands.Group:
    return admin_group(bot, "setup")


def add_ruleset_commands(bot: Shinpan, *commands: Command) -> None:
    for command in commands:
        admin_group(bot, "ruleset").add_command(command)


async def is_manager(interaction: Interaction) -> bool:
    """Whether the user has Manage Server or the server's named role, at the time of this interaction."""
    server_id, member = server_id_of(interaction), interaction.user
    if not server_id or not isinstance(member, discord.Member):
        return False
    if interaction.permissions.manage_guild:
        return True
    role_id = (await settings.load(interaction.client.db, server_id)).manager_role_id
    return bool(role_id and member.get_role(role_id))


async def require_manager(interaction: Interaction) -> int:
    """The server's id. Call it first in every admin command, button, menu and form."""
    if not await is_manager(interaction):
        raise Refusal("admin.managers_only")
    assert interaction.guild_id
    return interaction.guild_id


def needed_to_post(channel: discord.abc.GuildChannel | discord.Thread, *also: str) -> list[str]:
    """The chat of a voice channel is closed to whoever may not connect to it."""
    sending = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    voice = ["connect"] if isinstance(channel, discord.VoiceChannel | discord.StageChannel) else []
    return ["view_channel", *voice, sending, *also]


def missing_permissions(
    channel: discord.abc.GuildChannel | discord.Thread, say: Phrasebook, *also: str
) -> list[str]:
    """What the bot lacks to post there, as Discord's settings name it. `also` is such as "send_polls"."""
    held = channel.permissions_for(channel.guild.me)
    needed = needed_to_post(channel, "attach_files", "read_message_history", *also)
    return [say(f"permission.{name}") for name in needed if not getattr(held, name)]

"""The real bot in simcord's pretend Discord, on a scratch database."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.client import create_bot


@dataclass(frozen=True, slots=True)
class Club:
    """A server with one channel, an admin who has Manage Server, and a member."""

    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    admin: simcord.MemberActor
    member: simcord.MemberActor


def create_club(env: simcord.Env, name: str = "Mahjong Club") -> Club:
    guild = env.create_guild(name)
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return Club(
        guild,
        guild.create_text_channel("mahjong"),
        admin=guild.add_member(env.create_user("admin"), roles=[admins]),
        member=guild.add_member(env.create_user("member")),
    )


async def _furnish(club: Club) -> None:
    """What is in the channel when the page opens."""
    await club.member.slash(club.channel, "waits", hand="2223456m234p789s")
    await club.member.slash(club.channel, "furiten", hand="34m456p789s11177z", discards="9p2m")
    await club.member.slash(club.channel, "kan", hand="1112444p111222z", tile="1p", riichi=True)


@asynccontextmanager
async def open_sandbox(port: int | None = None) -> AsyncIterator["simcord.Preview"]:
    discord.utils.setup_logging(level=logging.WARNING)
    with TemporaryDirectory(prefix="shinpan-") as folder:
        bot = create_bot(Path(folder, "sandbox.db"))
        try:
            async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=30) as env:
                club = create_club(env)
                await _furnish(club)
                viewers = [club.member, club.admin]
                async with env.preview(club.channel, viewers=viewers, layout="channel", port=port) as preview:
                    yield preview
        finally:
            await bot.close()

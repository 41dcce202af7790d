"""The real bot in simcord's pretend Discord, on a scratch database."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord

from bot.client import create_bot
from bot.discord.client import Shinpan
from bot.discord.replies import send_reply
from bot.discord.requests import Refusal, serve
from bot.service.examples import EXAMPLES

TICK_SECONDS = 1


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
    await club.admin.slash(club.channel, "setup daily", channel=club.channel, time="0:00", timezone="UTC")


def _queue_actions(preview: "simcord.Preview", turn: asyncio.Lock) -> None:
    """simcord refuses an action that arrives while its clock moves, and the page never recovers from that."""
    act = preview._action

    async def in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            return await act(context_id, body)

    preview._action = in_turn  # type: ignore[method-assign]


async def _keep_time(env: simcord.Env, preview: "simcord.Preview") -> None:
    """simcord's clock stands still unless it is moved, and a race needs it to run."""
    turn = asyncio.Lock()
    _queue_actions(preview, turn)
    while True:
        await asyncio.sleep(TICK_SECONDS)
        async with turn:
            requests = len(env.http_requests)
            await env.advance_time(TICK_SECONDS)
            if len(env.http_requests) > requests:
                await preview.refresh()


def _accept_typed_questions(bot: Shinpan, club: Club) -> None:
    """This page sends a pasted command as a plain message, and here plain words need no mention."""

    async def answer(message: discord.Message, text: str) -> None:
        if text.startswith("/") and text.split()[0][1:].lower() not in (
            *EXAMPLES,
            "ask",
            "rule",
            "compare",
            "dispute",
        ):
            raise Refusal("app.pick_command")
        await send_reply(bot, message, text)

    @bot.listen()
    async def on_message(message: discord.Message) -> None:
        # The bot is not told the text of a message that does not mention it.
        posted = discord.utils.get(club.channel.history(), id=message.id)
        if posted and posted.content and not (message.content or message.author.bot):
            await serve(bot, message, lambda: answer(message, posted.content))


@asynccontextmanager
async def open_sandbox(port: int | None = None) -> AsyncIterator["simcord.Preview"]:
    with TemporaryDirectory(prefix="shinpan-") as folder:
        bot = create_bot(Path(folder, "sandbox.db"))
        try:
            async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=30) as env:
                assert bot.user
                await bot.user.edit(username="Shinpan")
                del bot.tree.on_error  # simcord's wrapper, which shows a refused command as a crash
                club = create_club(env)
                _accept_typed_questions(bot, club)
                await _furnish(club)
                viewers = [club.member, club.admin]
                async with env.preview(club.channel, viewers=viewers, layout="channel", port=port) as preview:
                    clock = asyncio.create_task(_keep_time(env, preview))
                    try:
                        yield preview
                    finally:
                        clock.cancel()
        finally:
            await bot.close()

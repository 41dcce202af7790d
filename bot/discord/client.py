"""The client: its intents, its database and the gates that every request passes."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

import aiohttp
import discord
from discord.ext import commands

from bot.discord.actions import on_click
from bot.discord.context import Context, Source, context_of
from bot.discord.flooding import FloodGate
from bot.discord.timers import Timers
from bot.discord.tree import Tree
from bot.storage.database import Database
from config.messages import Language

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
    send_polls=True,
)


class Shinpan(commands.AutoShardedBot):
    """Every interaction first passes the functions in `gates`, any of which may raise a Refusal."""

    tree: Tree

    def __init__(
        self,
        database: Path,
        features: Sequence[Callable[["Shinpan"], Awaitable[None]]],
        connector: aiohttp.BaseConnector | None = None,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            connector=connector,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, messages=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self._features = features
        self.timers = Timers()
        self.db = Database(database)
        self.gates: list[Callable[[Source], None]] = [FloodGate()]

    async def context(self, source: Source, written_in: Language | None = None) -> Context:
        return await context_of(self.db, source, written_in)

    @property
    def invite_link(self) -> str:
        assert self.application_id, "known once logged in"
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def login(self, token: str) -> None:
        # The database comes first, so that a second process stops before it reaches Discord.
        await self.db.open()
        await super().login(token)

    async def setup_hook(self) -> None:
        self.add_listener(on_click, "on_interaction")
        for set_up in self._features:
            await set_up(self)
        await self.tree.publish()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands. Cogs' listeners still get every message."""

    async def close(self) -> None:
        try:
            await self.timers.stop()
            await super().close()
        finally:
            await self.db.close()

"""The client: its intents, its database and the gates that every request passes."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

import aiohttp
import discord
from discord.ext import commands
from discord.utils import utcnow

from bot.discord import application
from bot.discord.actions import on_click
from bot.discord.context import Context, Source, context_of
from bot.discord.flooding import FloodGate
from bot.discord.timers import Retries, Timers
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
SYNC_SECONDS = 24 * 3600  # The host may change the install contexts while the bot runs.
SYNC_RETRIES = Retries(first=60, longest=SYNC_SECONDS)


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
        self.sync_failure = ""  # why Discord did not take the commands at the start, for the host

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
        assert self.application
        try:
            await self.tree.publish(self.application)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            # Mentions, buttons, daily posts and the commands that Discord has already still work.
            self.sync_failure = application.sync_failure(error)
        due = utcnow().timestamp() + (SYNC_RETRIES.first if self.sync_failure else SYNC_SECONDS)
        self.timers.set("Sending the commands to Discord", self._sync_again, due, SYNC_RETRIES)

    async def _sync_again(self) -> float:
        await self.tree.publish(await self.application_info())
        return utcnow().timestamp() + SYNC_SECONDS

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands. Cogs' listeners still get every message."""

    async def close(self) -> None:
        try:
            await self.timers.stop()
            await super().close()
        finally:
            await self.db.close()

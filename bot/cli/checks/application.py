"""Whether Discord takes the token and the commands, and has the application set up as the bot needs."""

from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import discord

from bot.cli.checks.channel import check_channel
from bot.cli.checks.findings import Finding, failed
from bot.client import create_bot
from bot.discord import application
from bot.discord.client import Shinpan
from config.settings import GET_A_TOKEN


async def _logged_in(bot: Shinpan, channel_id: int | None) -> AsyncIterator[Finding]:
    assert bot.application
    yield Finding("Token", f"It belongs to {bot.user}.")
    for fault in (faults := application.faults(bot.application)):
        yield failed("Application", fault)
    if not faults:
        users = "and by users" if bot.application.user_integration_config else "only, as User Install is off"
        yield Finding("Application", f"It can be installed in servers {users}. Invite it: {bot.invite_link}")
    if bot.sync_failure:
        yield failed("Commands", bot.sync_failure)
    else:
        yield Finding("Commands", f"Discord accepted all {len(bot.tree.get_commands())}.")
    if channel_id:
        async for finding in check_channel(bot, channel_id):
            yield finding
    else:
        yield Finding("Messages", "Not tried. Once the bot is in a server, add --channel and a link to one.")


async def check_discord(token: str | None, channel_id: int | None) -> AsyncIterator[Finding]:
    if not token:
        yield failed("Token", f"There is none. {GET_A_TOKEN}")
        return
    # On an empty database and with no gateway, the bot sends its commands and does nothing else.
    with TemporaryDirectory(prefix="shinpan-") as folder:
        async with create_bot(Path(folder, "check.db")) as bot:
            try:
                await bot.login(token)
                async for finding in _logged_in(bot, channel_id):
                    yield finding
            except discord.LoginFailure:
                yield failed("Token", f"Discord rejected it. {GET_A_TOKEN}")
            except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
                yield failed("Discord", application.unreachable(error))

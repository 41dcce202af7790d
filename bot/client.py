"""The whole bot. The command line, the sandbox and the tests all start from `create_bot`."""

import pkgutil
from importlib import import_module
from pathlib import Path

import aiohttp
import discord

import cogs
from bot.discord.client import Shinpan


def create_bot(database: Path, connector: aiohttp.BaseConnector | None = None) -> Shinpan:
    """Not yet logged in, and the database not yet opened."""
    # There is no voice support to warn about.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    modules = [import_module(it.name) for it in pkgutil.walk_packages(cogs.__path__, "cogs.") if not it.ispkg]
    return Shinpan(database, [module.setup for module in modules if hasattr(module, "setup")], connector)

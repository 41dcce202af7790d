"""shinpan check: tries what the bot needs, and says what to do about each thing that fails."""

import asyncio
import re
from collections.abc import AsyncIterator

import click

from bot.cli.checks.application import check_discord
from bot.cli.checks.database import check_database
from bot.cli.checks.findings import Finding
from config.settings import Settings, load_settings

_CHANNEL = re.compile(r"(?:<#|\S+/channels/\d+/)?(\d{15,20})(?:>|/\d*)?")


def _channel_id(context: click.Context, option: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    if not (found := _CHANNEL.fullmatch(text.strip())):
        raise click.BadParameter("In Discord, right-click the channel, choose Copy Link, and give that.")
    return int(found[1])


async def _findings(settings: Settings, channel_id: int | None) -> AsyncIterator[Finding]:
    yield await asyncio.to_thread(check_database, settings.database)
    async for finding in check_discord(settings.token, channel_id):
        yield finding


async def _report(settings: Settings, channel_id: int | None) -> bool:
    passed = True
    async for finding in _findings(settings, channel_id):
        click.echo(finding)
        passed &= finding.passed
    return passed


@click.command()
@click.option("--channel", metavar="LINK", callback=_channel_id, help="Also post there. A link or an ID.")
def check(channel: int | None) -> None:
    """Check the database, the token and the commands. The bot may be running."""
    if not asyncio.run(_report(load_settings(), channel)):
        raise click.exceptions.Exit(1)

"""shinpan run: the bot, on Discord."""

import asyncio
import logging
from pathlib import Path

import aiohttp
import click
import discord

from bot.cli.process.connections import LimitedConnector
from bot.cli.process.lifetime import run_until_stopped
from bot.cli.process.operator_log import start_logging
from bot.cli.process.startup import limit_threads, new_event_loop, warm_up
from bot.cli.sandbox import sandbox
from bot.client import create_bot
from bot.discord import application
from bot.discord.client import Shinpan
from config.settings import GET_A_TOKEN, load_settings

log = logging.getLogger(__name__)


def _name_the_database(database: Path) -> None:
    if database.is_file() and database.stat().st_size:
        log.info("Using the existing database %s", database)
    else:  # A warning, since it may mean that the path is not the one that was meant.
        log.warning("Starting a new, empty database: %s", database)


async def _serve(bot: Shinpan, token: str) -> None:
    await bot.login(token)
    warm_up()
    assert bot.application
    for fault in filter(None, [*application.faults(bot.application), bot.sync_failure]):
        log.error("%s", fault)
    click.echo(f"Invite the bot to a server: {bot.invite_link}")
    await bot.connect()


async def _run(database: Path, token: str) -> None:
    limit_threads()
    bot = create_bot(database, LimitedConnector())
    await run_until_stopped(bot, _serve(bot, token))


@click.command()
@click.option("--or-sandbox", is_flag=True, help="Without a token, open the sandbox.")
@click.pass_context
def run(context: click.Context, or_sandbox: bool) -> None:
    """Run the bot, with DISCORD_TOKEN from the environment or .env."""
    settings = load_settings()
    if settings.token is None:
        if not or_sandbox:
            raise click.ClickException(f"There is no token. {GET_A_TOKEN}")
        click.echo(f"There is no token, so this is the sandbox. {GET_A_TOKEN}")
        context.invoke(sandbox)
        return
    start_logging(settings.log_level)
    _name_the_database(settings.database)
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_run(settings.database, settings.token))
    except discord.LoginFailure:
        raise click.ClickException(f"Discord rejected the token. {GET_A_TOKEN}") from None
    except discord.ConnectionClosed as error:
        raise click.ClickException(f"Discord closed the connection for good, code {error.code}.") from None
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise click.ClickException(application.unreachable(error)) from None

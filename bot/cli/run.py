"""shinpan run: the bot, on Discord."""

import asyncio
from pathlib import Path

import aiohttp
import click
import discord

from bot.cli.process.lifetime import run_until_stopped
from bot.cli.process.operator_log import start_logging
from bot.cli.process.startup import limit_threads, limited_connector, warm_up
from bot.cli.sandbox import sandbox
from bot.client import create_bot
from bot.discord.client import Shinpan
from config.settings import load_settings

GET_A_TOKEN = (
    "Get one at https://discord.com/developers/applications (New Application > Bot > Reset Token) "
    "and set DISCORD_TOKEN, in the environment or in a .env file."
)


async def _serve(bot: Shinpan, token: str) -> None:
    await bot.login(token)
    warm_up()
    click.echo(f"The database is {bot.db.path}\nInvite the bot to a server: {bot.invite_link}")
    await bot.connect()


async def _run(database: Path, token: str) -> None:
    limit_threads()
    bot = create_bot(database, limited_connector())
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
    try:
        asyncio.run(_run(settings.database, settings.token))
    except discord.LoginFailure:
        raise click.ClickException(f"Discord rejected the token. {GET_A_TOKEN}") from None
    except discord.ConnectionClosed as error:
        raise click.ClickException(f"Discord closed the connection for good, code {error.code}.") from None
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise click.ClickException(f"Cannot reach Discord: {error}") from None

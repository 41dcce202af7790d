"""shinpan run: the bot, on Discord."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import click
import discord
from pydantic import ValidationError

from bot.cli.sandbox import sandbox
from bot.client import Shinpan, create_bot
from bot.storage.migrate import UnusableDatabase
from config.settings import Settings

GET_A_TOKEN = (
    "Get one at https://discord.com/developers/applications (New Application > Bot > Reset Token) "
    "and set DISCORD_TOKEN, in the environment or in a .env file."
)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise click.ClickException(f"SHINPAN_{str(error['loc'][0]).upper()}: {error['msg']}.") from None
    except UnicodeError:
        raise click.ClickException("Save the .env file as UTF-8.") from None


async def _serve(bot: Shinpan, token: str) -> None:
    async with bot:
        await bot.login(token)
        click.echo(f"Invite the bot to a server: {bot.invite_link}")
        await bot.connect()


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
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[settings.log_level])
    # At DEBUG these would log users' messages and the tokens of interactions.
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(create_bot(settings.database), settings.token.get_secret_value()))
    except discord.LoginFailure:
        raise click.ClickException(f"Discord rejected the token. {GET_A_TOKEN}") from None
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise click.ClickException(f"Cannot reach Discord: {error}") from None
    except UnusableDatabase as error:
        raise click.ClickException(str(error)) from None

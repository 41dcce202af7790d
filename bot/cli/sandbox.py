"""shinpan sandbox: the bot in a local page that looks like Discord."""

import asyncio
import logging
import webbrowser
from contextlib import suppress
from importlib.util import find_spec

import click


async def _serve(port: int | None, browser: bool) -> None:
    from simcord import SetupError  # an optional extra

    from bot.cli.process.sandbox import open_sandbox

    logging.basicConfig()  # not before that import, at which simcord logs warnings of its own
    try:
        async with open_sandbox(port) as preview:
            click.echo(f"The sandbox is at {preview.url}\nType / there to see the commands. Ctrl+C stops it.")
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            await preview.wait_closed()
    except SetupError as error:
        if not isinstance(error.__cause__, OSError):
            raise
        raise click.ClickException(f"Cannot listen on port {port}. Choose another, or omit --port.") from None


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The local port. By default, any free one.")
@click.option("--browser/--no-browser", default=True, help="Open the page in a browser.")
def sandbox(port: int | None, browser: bool) -> None:
    """Try the bot in a local page, with no token. Nothing is kept."""
    if not find_spec("simcord"):
        raise click.ClickException(
            'The sandbox is an optional extra. In the checkout: pip install ".[sandbox]"'
        )
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(port, browser))

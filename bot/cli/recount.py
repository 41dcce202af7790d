"""shinpan recount: the leaderboards' totals, made again from the answers."""

import asyncio
from pathlib import Path

import click

from bot.storage import scores
from bot.storage.database import Database
from config.settings import existing_database


async def _recount(path: Path) -> None:
    db = Database(path)
    await db.open()
    try:
        async with db.transaction() as tx:
            await scores.rebuild(tx)
    finally:
        await db.close()


@click.command()
def recount() -> None:
    """Add up the leaderboards again from every stored answer. Stop the bot first."""
    database = existing_database()
    asyncio.run(_recount(database))
    click.echo(f"Recounted the scores in {database}.")

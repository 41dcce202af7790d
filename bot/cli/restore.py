"""shinpan restore: a backup takes the database's place."""

import sqlite3
from contextlib import closing
from pathlib import Path

import click

from bot.storage.files import UnusableDatabase, checked_copy, claim, explained, swap_in
from bot.storage.migrate import applied_migrations
from config.settings import load_settings


def _prepare(copy: Path, backup: Path) -> None:
    with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
        if not applied_migrations(connection, backup):
            raise UnusableDatabase(f"{backup} is empty.")
        # Discord may have been sent other commands since the backup was made.
        connection.execute("DELETE FROM synced_commands")


@click.command()
@click.argument("backup", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(backup: Path) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    database = load_settings().database
    with (
        explained(f"Cannot restore {backup}"),
        claim(database),
        checked_copy(backup, database.parent) as copy,
    ):
        _prepare(copy, backup)
        aside = swap_in(copy, database)
    click.echo(f"Restored {database}." + (f" What it held before is in {aside}." if aside else ""))

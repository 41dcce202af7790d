"""shinpan restore: a backup takes the database's place."""

import sqlite3
from contextlib import closing
from pathlib import Path

import click

from bot.storage import deletions
from bot.storage.files import UnusableDatabase, checked_copy, claim, explained, swap_in
from bot.storage.migrate import applied_migrations, migrate
from config.settings import load_settings


def _prepare(copy: Path, backup: Path, deleted: list[tuple[int, bytes]]) -> int:
    """Returns how many users' data was deleted again."""
    with closing(sqlite3.connect(copy)) as connection:
        if not applied_migrations(connection, backup):
            raise UnusableDatabase(f"{backup} is empty.")
    migrate(copy)
    with closing(sqlite3.connect(copy)) as connection, connection:
        count = deletions.repeat(connection, deleted)
        # Discord may have been sent other commands since the backup was made.
        connection.execute("DELETE FROM synced_commands")
    return count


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
        deleted = deletions.recorded_in(database)
        count = _prepare(copy, backup, deleted or [])
        aside = swap_in(copy, database)
    said = [f"Restored {database}.", f"What it held before is in {aside}." if aside else ""]
    if deleted is None:
        said.append("No record of deletions could be read, so data that users deleted since may be back.")
    elif count:
        said.append(f"Users who deleted their data since, and whose data was deleted again: {count}.")
    click.echo(" ".join(filter(None, said)))

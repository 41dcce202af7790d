"""Whether the database can serve. Nothing in it is changed, so the bot may be running."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.cli.checks.findings import Finding, failed
from bot.storage.files import UnusableDatabase, connect_to_existing, require_sound
from bot.storage.migrate import applied_migrations

SUBJECT = "Database"


def check_database(database: Path) -> Finding:
    folder = next(parent for parent in database.parents if parent.exists())
    for place in (folder, database):
        if place.exists() and not os.access(place, os.R_OK | os.W_OK):
            return failed(SUBJECT, f"This user may not write to {place}. Run as the user who owns it.")
    if not database.exists():
        return Finding(SUBJECT, f"There is none at {database} yet. The first start makes it.")
    try:
        with closing(connect_to_existing(database)) as connection:
            applied_migrations(connection, database)
            require_sound(connection)
    except UnusableDatabase as error:
        return failed(SUBJECT, error.message)
    except sqlite3.OperationalError as error:
        return failed(SUBJECT, f"Cannot read {database}: {error}. Close any other program that has it open.")
    except sqlite3.Error as error:
        return failed(SUBJECT, f"Cannot use {database}: {error}. Put a backup back with `shinpan restore`.")
    return Finding(SUBJECT, f"{database} is sound.")

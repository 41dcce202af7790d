"""Brings a database file up to date with the numbered SQL files in migrations/."""

import sqlite3
from contextlib import closing
from pathlib import Path

MIGRATIONS = Path(__file__).with_name("migrations")


class UnusableDatabase(Exception):
    """The bot cannot start on this file. The message is one line for the operator."""


def back_up(database: Path, copy: Path) -> None:
    """A consistent copy, even of a database that is in use."""
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def _applied(connection: sqlite3.Connection) -> set[int]:
    if not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        return set()
    return {number for (number,) in connection.execute("SELECT number FROM migrations")}


def migrate(database: Path, folder: Path = MIGRATIONS) -> None:
    scripts = {int(script.name[:4]): script for script in folder.glob("*.sql")}
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        applied = _applied(connection)
        if applied - scripts.keys():
            raise UnusableDatabase(f"{database} is from a newer Shinpan. Upgrade, or restore a backup.")
        pending = sorted(scripts.keys() - applied)
        if applied and pending:
            back_up(database, database.with_stem(f"{database.stem}.before-{pending[0]:04}"))
        connection.execute("PRAGMA journal_mode = WAL")
        for number in pending:
            # If the script fails, closing the connection rolls all of it back.
            connection.executescript(f"""
                BEGIN IMMEDIATE;
                CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY);
                {scripts[number].read_text(encoding="utf-8")}
                ;INSERT INTO migrations VALUES ({number});
                COMMIT;
            """)

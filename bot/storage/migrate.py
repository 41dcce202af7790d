"""Brings a database file up to date with the numbered SQL files in migrations/."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.files import PRIVATE, UnusableDatabase, back_up, make_private, safety_copy

MIGRATIONS = Path(__file__).with_name("migrations")


def _scripts(folder: Path) -> dict[int, Path]:
    return {int(script.name[:4]): script for script in folder.glob("*.sql")}


def applied_migrations(connection: sqlite3.Connection, name: Path, folder: Path = MIGRATIONS) -> set[int]:
    """Refuses another program's database, and a newer Shinpan's."""
    tables = {table for (table,) in connection.execute("SELECT name FROM sqlite_master")}
    if not tables:
        return set()
    if not {"migrations", "house_rules"} <= tables:
        raise UnusableDatabase(f"{name} is not a Shinpan database. Name another file.")
    applied = {number for (number,) in connection.execute("SELECT number FROM migrations")}
    if applied - _scripts(folder).keys():
        raise UnusableDatabase(f"{name} is from a newer Shinpan. Upgrade, or restore an older backup.")
    return applied


def migrate(database: Path, folder: Path = MIGRATIONS) -> None:
    if not database.exists():
        database.touch(PRIVATE)
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        applied = applied_migrations(connection, database, folder)
        make_private(database)
        pending = sorted(item for item in _scripts(folder).items() if item[0] not in applied)
        if applied and pending:
            back_up(database, safety_copy(database, f"{pending[0][0]:04}"))
        connection.execute("PRAGMA journal_mode = WAL")
        if steps := [
            f"{script.read_text(encoding='utf-8')}\n;INSERT INTO migrations VALUES ({number});"
            for number, script in pending
        ]:
            # One transaction, so that after a failure the earlier version still runs on the file.
            connection.executescript(f"""
                BEGIN IMMEDIATE;
                CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY);
                {"".join(steps)}
                COMMIT;
            """)

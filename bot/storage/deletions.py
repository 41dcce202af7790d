"""The record of users who deleted their data, which keeps a restored backup from bringing it back."""

import hashlib
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.database import Transaction
from bot.storage.files import ENDINGS


def _digest(user_id: int) -> bytes:
    return hashlib.sha256(f"deleted {user_id}".encode()).digest()[:16]


async def record(tx: Transaction, user_id: int) -> None:
    await tx.run("INSERT INTO deletions VALUES (random(), ?)", _digest(user_id))


def recorded_in(database: Path) -> list[tuple[int, bytes]] | None:
    """None if the file is too damaged to tell, or has no such record."""
    try:
        # Opening a damaged database can destroy its log, so a copy is opened.
        with TemporaryDirectory(prefix=".shinpan-", dir=database.parent) as scratch:
            for part in filter(Path.exists, (Path(f"{database}{ending}") for ending in ENDINGS)):
                shutil.copy(part, scratch)
            with closing(sqlite3.connect(Path(scratch, database.name))) as connection:
                return connection.execute("SELECT mark, digest FROM deletions").fetchall()
    except (OSError, sqlite3.Error):
        return None


def repeat(copy: sqlite3.Connection, deletions: list[tuple[int, bytes]]) -> int:
    """Carries out those that the copy has not seen, and returns how many users that removed."""
    seen = {mark for (mark,) in copy.execute("SELECT mark FROM deletions")}
    digests = {digest for mark, digest in deletions if mark not in seen}
    users = [row for row in copy.execute("SELECT id FROM users") if _digest(*row) in digests]
    copy.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    copy.executemany("DELETE FROM users WHERE id = ?", users)
    copy.executemany("INSERT OR IGNORE INTO deletions VALUES (?, ?)", deletions)
    return len(users)

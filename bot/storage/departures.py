"""Servers that have removed the bot, and the deletion of their data."""

import json
from collections.abc import Iterable
from datetime import datetime

from bot.storage.database import Database, Reader, Transaction

# A large server's data goes a little at a time, as every other writer waits meanwhile.
_DELETIONS = (
    "DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE server_id = ?1 LIMIT 3)",
    """DELETE FROM totals WHERE server_id = ?1 AND (season, period, user_id) IN
       (SELECT season, period, user_id FROM totals WHERE server_id = ?1 LIMIT 2000)""",
    "DELETE FROM servers WHERE id = ?1",
)


async def note(tx: Transaction, server_id: int, left_at: datetime | None) -> None:
    """None says that the bot is back."""
    await tx.run(
        "UPDATE servers SET left_at = ? WHERE id = ?", left_at and int(left_at.timestamp()), server_id
    )


async def take_roll(tx: Transaction, present: Iterable[int], now: datetime) -> None:
    """Any other server has left: now, unless that was known."""
    await tx.run(
        """UPDATE servers SET left_at = iif(left_at IS NULL, ?2, NULL)
           WHERE (left_at IS NULL) != (id IN (SELECT value FROM json_each(?1)))""",
        json.dumps(list(present)),
        int(now.timestamp()),
    )


async def one_gone_since(db: Reader, moment: datetime) -> int | None:
    row = await db.one("SELECT id FROM servers WHERE left_at <= ? LIMIT 1", moment.timestamp())
    return int(row["id"]) if row else None


async def delete(db: Database, server_id: int) -> None:
    for deletion in _DELETIONS:
        deleted = 1
        while deleted:
            async with db.transaction() as tx:
                deleted = await tx.run(deletion, server_id)

"""When each server wants its daily challenge, and the days that it has had."""

import sqlite3
from dataclasses import astuple, dataclass
from datetime import date, time
from enum import StrEnum

from bot.storage import servers
from bot.storage.database import Reader, Transaction
from config.messages import Language

_SCHEDULE = "server_id, channel_id, time, zone, language, role_id, thread, stopped"


class Stop(StrEnum):
    PAUSED = "paused"
    NO_CHANNEL = "no_channel"
    NO_PERMISSION = "no_permission"


@dataclass(frozen=True, slots=True)
class Schedule:
    server_id: int
    channel_id: int
    time: time
    zone: str
    language: Language
    role_id: int | None = None
    thread: bool = False
    stopped: Stop | None = None


@dataclass(frozen=True, slots=True)
class Daily:
    """While `sending_since` is set, the post may or may not have reached the channel."""

    server_id: int
    number: int
    day: date
    channel_id: int
    sending_since: int | None


def _schedule(row: sqlite3.Row) -> Schedule:
    server_id, channel_id, at, zone, language, role_id, thread, stopped = row
    return Schedule(
        *(server_id, channel_id, time.fromisoformat(at), zone, Language(language)),
        *(role_id, bool(thread), stopped and Stop(stopped)),
    )


async def schedule(db: Reader, server_id: int | None) -> Schedule | None:
    row = await db.one(f"SELECT {_SCHEDULE} FROM daily_schedules WHERE server_id = ?", server_id)
    return _schedule(row) if row else None


async def save_schedule(tx: Transaction, schedule: Schedule) -> None:
    """It is due at once, so that the scheduler works out its real time."""
    await servers.ensure(tx, schedule.server_id)
    values = (f"{value:%H:%M}" if isinstance(value, time) else value for value in astuple(schedule))
    await tx.run(f"REPLACE INTO daily_schedules ({_SCHEDULE}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *values)


async def set_stopped(tx: Transaction, server_id: int, why: Stop | None) -> None:
    await tx.run("UPDATE daily_schedules SET stopped = ?, due_at = 0 WHERE server_id = ?", why, server_id)


async def set_due(tx: Transaction, server_id: int, due_at: float) -> None:
    await tx.run("UPDATE daily_schedules SET due_at = ? WHERE server_id = ?", int(due_at), server_id)


async def due(db: Reader, now: float) -> list[int]:
    """The servers to look at, the longest waiting first."""
    query = "SELECT server_id FROM daily_schedules WHERE stopped IS NULL AND due_at <= ? ORDER BY due_at"
    return [server_id for (server_id,) in await db.all(query, now)]


async def next_due(db: Reader, after: float) -> int | None:
    (row,) = await db.all(
        "SELECT min(due_at) FROM daily_schedules WHERE stopped IS NULL AND due_at > ?", after
    )
    return int(row[0]) if row[0] else None


async def latest(db: Reader, server_id: int, up_to: int | None = None) -> Daily | None:
    row = await db.one(
        """SELECT number, day, channel_id, sending_since FROM dailies
           WHERE server_id = ?1 AND number <= ifnull(?2, 1 << 62) ORDER BY number DESC LIMIT 1""",
        server_id,
        up_to,
    )
    if not row:
        return None
    number, day, channel_id, sending_since = row
    return Daily(server_id, number, date.fromisoformat(day), channel_id, sending_since)


async def add(tx: Transaction, daily: Daily) -> None:
    values = (str(value) if isinstance(value, date) else value for value in astuple(daily))
    await tx.run("INSERT INTO dailies VALUES (?, ?, ?, ?, ?)", *values)


async def mark_posted(tx: Transaction, server_id: int, number: int) -> None:
    query = "UPDATE dailies SET sending_since = NULL WHERE server_id = ? AND number = ?"
    await tx.run(query, server_id, number)


async def discard_unposted(tx: Transaction, server_id: int) -> None:
    await tx.run("DELETE FROM dailies WHERE server_id = ? AND sending_since IS NOT NULL", server_id)


async def numbers_played(db: Reader, server_id: int, user_id: int) -> list[int]:
    """In order. The cross join keeps SQLite from walking all of the server's puzzles."""
    rows = await db.all(
        """SELECT DISTINCT daily FROM answers CROSS JOIN puzzles ON puzzles.id = puzzle_id
           WHERE answers.user_id = ? AND server_id = ? AND daily ORDER BY daily""",
        user_id,
        server_id,
    )
    return [number for (number,) in rows]

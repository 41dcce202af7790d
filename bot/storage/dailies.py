"""When each server wants its daily challenge, and the days that it has had."""

import hashlib
import sqlite3
from dataclasses import astuple, dataclass
from datetime import date, time, timedelta
from enum import StrEnum

from bot.storage import servers
from bot.storage.database import Reader, Transaction
from config.messages import Language

_SCHEDULE = "server_id, channel_id, time, zone, language, role_id, thread, stopped, topics"


LONGEST_DAY = 25 * 3600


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
    topics: tuple[str, ...] = ()  # none for the usual ones


@dataclass(frozen=True, slots=True)
class Daily:
    """While `sending_since` is set, the post may or may not have reached the channel."""

    server_id: int
    number: int
    day: date
    channel_id: int
    sending_since: int | None
    rules: str | None = None


def _schedule(row: sqlite3.Row) -> Schedule:
    server_id, channel_id, at, zone, language, role_id, thread, stopped, topics = row
    return Schedule(
        *(server_id, channel_id, time.fromisoformat(at), zone, Language(language)),
        *(role_id, bool(thread), stopped and Stop(stopped), tuple(topics.split(",") if topics else ())),
    )


async def schedule(db: Reader, server_id: int | None) -> Schedule | None:
    row = await db.one(f"SELECT {_SCHEDULE} FROM daily_schedules WHERE server_id = ?", server_id)
    return _schedule(row) if row else None


async def save_schedule(tx: Transaction, schedule: Schedule) -> None:
    """It is due at once, so that the scheduler works out its real time. A pause and the topics stay."""
    await servers.ensure(tx, schedule.server_id)
    await tx.run(
        """INSERT INTO daily_schedules (server_id, channel_id, time, zone, language, role_id, thread)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
           SET (channel_id, time, zone, language, role_id, thread, due_at) = (?2, ?3, ?4, ?5, ?6, ?7, 0),
               stopped = iif(stopped = ?8, stopped, NULL)""",
        *(schedule.server_id, schedule.channel_id, f"{schedule.time:%H:%M}", schedule.zone),
        *(schedule.language, schedule.role_id, schedule.thread, Stop.PAUSED),
    )


async def set_topics(tx: Transaction, server_id: int, topics: tuple[str, ...]) -> None:
    await tx.run("UPDATE daily_schedules SET topics = ? WHERE server_id = ?", ",".join(topics), server_id)


async def set_stopped(tx: Transaction, server_id: int, why: Stop | None) -> None:
    await tx.run("UPDATE daily_schedules SET stopped = ?, due_at = 0 WHERE server_id = ?", why, server_id)


async def set_due(tx: Transaction, server_id: int, due_at: float) -> None:
    await tx.run("UPDATE daily_schedules SET due_at = ? WHERE server_id = ?", int(due_at), server_id)


async def due(db: Reader, now: float) -> list[int]:
    """The servers to look at, the longest waiting first. A wait of over a day may come of a wrong clock."""
    running = "SELECT server_id, due_at FROM daily_schedules WHERE stopped IS NULL"
    query = f"{running} AND due_at <= ? UNION ALL {running} AND due_at > ? ORDER BY due_at"
    return [server_id for server_id, _ in await db.all(query, now, now + LONGEST_DAY)]


async def next_due(db: Reader, after: float) -> int | None:
    (row,) = await db.all(
        "SELECT min(due_at) FROM daily_schedules WHERE stopped IS NULL AND due_at > ?", after
    )
    return int(row[0]) if row[0] else None


async def latest(db: Reader, server_id: int, up_to: int | None = None) -> Daily | None:
    row = await db.one(
        """SELECT number, day, channel_id, sending_since, rules FROM dailies
           WHERE server_id = ?1 AND number <= ifnull(?2, 1 << 62) ORDER BY number DESC LIMIT 1""",
        server_id,
        up_to,
    )
    if not row:
        return None
    number, day, *rest = row
    return Daily(server_id, number, date.fromisoformat(day), *rest)


async def add(tx: Transaction, daily: Daily) -> None:
    values = (str(value) if isinstance(value, date) else value for value in astuple(daily))
    await tx.run("INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?)", *values)


async def mark_posted(tx: Transaction, server_id: int, number: int) -> None:
    query = "UPDATE dailies SET sending_since = NULL WHERE server_id = ? AND number = ?"
    await tx.run(query, server_id, number)
    await tx.run("DELETE FROM spent_tries WHERE server_id = ? AND daily < ?", server_id, number)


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


async def bring_back(tx: Transaction, server_id: int, beyond: date, today: date) -> None:
    """Challenges and answers that a wrong clock dated after `beyond` take the latest free days."""
    days = await tx.all("SELECT number, day FROM dailies WHERE server_id = ? ORDER BY number", server_id)
    ahead = [number for number, day in days if day > str(beyond)]
    taken = (date.fromisoformat(day) + timedelta(1) for _, day in days if day <= str(beyond))
    first = max([today - timedelta(len(ahead)), *taken])
    await tx.run_many(
        "UPDATE dailies SET day = ? WHERE server_id = ? AND number = ?",
        ((str(first + timedelta(later)), server_id, number) for later, number in enumerate(ahead)),
    )
    await tx.run(
        """UPDATE answers SET day = ifnull(dailies.day, ?3)
           FROM puzzles LEFT JOIN dailies ON (dailies.server_id, number) = (puzzles.server_id, daily)
           WHERE puzzles.id = puzzle_id AND puzzles.server_id = ?1 AND answers.day > ?2""",
        *(server_id, str(beyond), str(today)),
    )


def _try_of(server_id: int, number: int, user_id: int) -> tuple[int, int, bytes]:
    return server_id, number, hashlib.blake2s(f"{server_id} {number} {user_id}".encode()).digest()


async def keep_spent_tries(tx: Transaction, user_id: int) -> None:
    """Notes the open challenges that the user has answered, before those answers are deleted."""
    rows = await tx.all(
        """SELECT DISTINCT server_id, daily FROM answers CROSS JOIN puzzles ON puzzles.id = puzzle_id
           WHERE answers.user_id = ? AND daily AND NOT EXISTS (SELECT 1 FROM dailies
               WHERE server_id = puzzles.server_id AND number > daily AND sending_since IS NULL)""",
        user_id,
    )
    tries = [_try_of(server_id, number, user_id) for server_id, number in rows]
    await tx.run_many("INSERT OR IGNORE INTO spent_tries VALUES (?, ?, ?)", tries)


async def try_is_spent(db: Reader, server_id: int, number: int, user_id: int) -> bool:
    query = "SELECT 1 FROM spent_tries WHERE (server_id, daily, digest) = (?, ?, ?)"
    return bool(await db.one(query, *_try_of(server_id, number, user_id)))

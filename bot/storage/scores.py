"""Leaderboards: the totals of the answers that count, by season and period."""

import sqlite3
from dataclasses import astuple, dataclass

from bot.storage import servers
from bot.storage.database import Reader, Transaction

ALL_SEASONS = 0
WHOLE = ""

# Each answer goes on four boards: its week, its month, its season and all time.
_ADD_UP = """
INSERT INTO totals
SELECT server_id, iif(span = 'all', 0, season),
       CASE span WHEN 'week' THEN date(day, '-6 days', 'weekday 1') WHEN 'month' THEN substr(day, 1, 7)
                 ELSE '' END,
       answers.user_id, points, correct, 1
FROM answers JOIN puzzles ON puzzles.id = puzzle_id
CROSS JOIN (SELECT column1 AS span FROM (VALUES ('week'), ('month'), ('season'), ('all')))
WHERE season IS NOT NULL AND {}
ON CONFLICT DO UPDATE
SET points = points + excluded.points, correct = correct + excluded.correct, answered = answered + 1
"""
_ON_BOARD = "server_id = ?1 AND season = ?2 AND period = ?3"


@dataclass(frozen=True, slots=True)
class Board:
    server_id: int
    season: int = ALL_SEASONS
    period: str = WHOLE


@dataclass(frozen=True, slots=True)
class Standing:
    """Players with equal points share a place."""

    place: int
    user_id: int
    name: str
    points: int
    correct: int
    answered: int


async def name_player(tx: Transaction, server_id: int, user_id: int, name: str) -> None:
    query = """INSERT INTO players (server_id, user_id, name) VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET name = ?3"""
    await tx.run(query, server_id, user_id, name)


async def note_shared(tx: Transaction, server_id: int, user_id: int, daily: int) -> bool:
    """False if the player has shared this result, or a later one, before."""
    query = """UPDATE players SET shared_daily = ?3
               WHERE server_id = ?1 AND user_id = ?2 AND ifnull(shared_daily, 0) < ?3"""
    return bool(await tx.run(query, server_id, user_id, daily))


async def note_unshared(tx: Transaction, server_id: int, user_id: int) -> None:
    query = "UPDATE players SET shared_daily = shared_daily - 1 WHERE server_id = ? AND user_id = ?"
    await tx.run(query, server_id, user_id)


async def count(tx: Transaction, server_id: int, puzzle_id: int, user_id: int | None = None) -> None:
    """Puts one user's answer to a puzzle on the boards, or everybody's. Call it once for an answer."""
    which, values = ("puzzle_id = ?", [puzzle_id])
    if user_id:
        which, values = f"{which} AND answers.user_id = ?", [*values, user_id]
    current = "(SELECT season FROM servers WHERE id = ?)"
    await tx.run(f"UPDATE answers SET season = {current} WHERE {which}", server_id, *values)
    await tx.run(_ADD_UP.format(which), *values)


async def rebuild(tx: Transaction, server_id: int | None = None) -> None:
    """Makes one server's totals again from the answers, or every server's."""
    which, values = ("server_id = ?", [server_id]) if server_id else ("TRUE", [])
    await tx.run(f"DELETE FROM totals WHERE {which}", *values)
    await tx.run(_ADD_UP.format(which), *values)


async def season(db: Reader, server_id: int) -> int:
    row = await db.one("SELECT season FROM servers WHERE id = ?", server_id)
    return row["season"] if row else 1


async def start_season(tx: Transaction, server_id: int, number: int) -> bool:
    """False unless `number` is the next season."""
    await servers.ensure(tx, server_id)
    query = "UPDATE servers SET season = ?2 WHERE id = ?1 AND season = ?2 - 1"
    return bool(await tx.run(query, server_id, number))


async def size(db: Reader, board: Board) -> int:
    (row,) = await db.all(f"SELECT count(*) FROM totals WHERE {_ON_BOARD}", *astuple(board))
    return int(row[0])


async def standings(db: Reader, board: Board, most: int, skip: int = 0) -> list[Standing]:
    """The page is cut from the index alone, and only its first place is counted from the top."""
    rows = await db.all(
        f"""WITH page AS MATERIALIZED (
                SELECT user_id, points FROM totals WHERE {_ON_BOARD}
                ORDER BY points DESC, user_id LIMIT ?4 OFFSET ?5
            ), top AS MATERIALIZED (SELECT max(points) AS points FROM page)
            SELECT iif(page.points = top.points,
                       (SELECT count(*) + 1 FROM totals WHERE {_ON_BOARD} AND points > (SELECT * FROM top)),
                       ?5 + rank() OVER (ORDER BY page.points DESC)),
                   user_id, name, page.points, correct, answered
            FROM top, page CROSS JOIN totals USING (user_id) JOIN players USING (server_id, user_id)
            WHERE {_ON_BOARD} ORDER BY page.points DESC, user_id""",
        *astuple(board),
        most,
        skip,
    )
    return [Standing(*row) for row in rows]


async def standing_of(db: Reader, board: Board, user_id: int) -> Standing | None:
    row = await db.one(
        f"""SELECT (SELECT count(*) + 1 FROM totals WHERE {_ON_BOARD} AND points > own.points),
                   user_id, name, points, correct, answered
            FROM totals AS own JOIN players USING (server_id, user_id) WHERE {_ON_BOARD} AND user_id = ?4""",
        *astuple(board),
        user_id,
    )
    return Standing(*row) if row else None


async def by_season(db: Reader, server_id: int) -> list[sqlite3.Row]:
    """The season and a Standing's fields, for every player of every season."""
    return await db.all(
        """SELECT season, rank() OVER (PARTITION BY season ORDER BY points DESC) AS place,
                  user_id, name, points, correct, answered
           FROM totals JOIN players USING (server_id, user_id)
           WHERE server_id = ? AND season > 0 AND period = '' ORDER BY season DESC, place, user_id""",
        server_id,
    )

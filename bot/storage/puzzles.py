"""The puzzles that have been set, and the answers given to them."""

import sqlite3
from dataclasses import dataclass
from datetime import date, datetime

from bot.storage import users
from bot.storage.database import Reader, Transaction

OWN = "own"

# A daily challenge closes when the next one is made, since that post gives its answers away.
_SELECT = """
SELECT id, server_id, daily, race_id, exam_id, position, content, CASE
    WHEN daily THEN daily = (SELECT max(number) FROM dailies WHERE server_id = puzzles.server_id)
    WHEN race_id THEN (SELECT running AND finished_rounds < position FROM races WHERE id = race_id)
    ELSE 1 END
FROM puzzles
"""
# One user's answers in every game, but for a race's round or an exam whose result is not yet out.
_REVEALED = """
FROM answers JOIN puzzles ON puzzles.id = puzzle_id LEFT JOIN races ON races.id = race_id
LEFT JOIN exams ON exams.id = exam_id
WHERE answers.user_id = ? AND coalesce(position <= finished_rounds, finished, 1)
"""


@dataclass(frozen=True, slots=True)
class Draft:
    """A puzzle as it is stored. A server's own question has the kind OWN, and its id for a trap."""

    kind: str
    trap: str
    content: str


@dataclass(frozen=True, slots=True)
class Stored:
    id: int
    server_id: int | None
    daily: int | None
    race_id: int | None
    exam_id: int | None
    position: int
    content: str
    is_open: bool


@dataclass(frozen=True, slots=True)
class Given:
    """Somebody's answer."""

    choice: int
    correct: bool
    points: int


async def add(
    tx: Transaction,
    draft: Draft,
    position: int = 1,
    *,
    server_id: int | None = None,
    daily: int | None = None,
    race_id: int | None = None,
    user_id: int | None = None,
    exam_id: int | None = None,
) -> int:
    (row,) = await tx.all(
        """INSERT INTO puzzles (server_id, daily, race_id, user_id, exam_id, position, kind, trap, content)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        *(server_id, daily, race_id, user_id, exam_id, position, draft.kind, draft.trap, draft.content),
    )
    if draft.kind == OWN:
        await tx.run("UPDATE questions SET last_puzzle = ? WHERE id = ?", row["id"], int(draft.trap))
    return int(row["id"])


async def load(db: Reader, puzzle_id: int) -> Stored | None:
    row = await db.one(f"{_SELECT} WHERE id = ?", puzzle_id)
    return Stored(*row) if row else None


async def of_daily(db: Reader, server_id: int, number: int) -> list[Stored]:
    rows = await db.all(f"{_SELECT} WHERE server_id = ? AND daily = ? ORDER BY position", server_id, number)
    return [Stored(*row) for row in rows]


async def of_exam(db: Reader, exam_id: int) -> list[Stored]:
    return [Stored(*row) for row in await db.all(f"{_SELECT} WHERE exam_id = ? ORDER BY position", exam_id)]


async def add_answer(
    tx: Transaction, puzzle_id: int, user_id: int, given: Given, now: datetime, day: date
) -> None:
    await users.ensure(tx, user_id)
    await tx.run(
        """INSERT INTO answers (puzzle_id, user_id, choice, correct, points, answered_at, day)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        *(puzzle_id, user_id, given.choice, given.correct, given.points, int(now.timestamp()), str(day)),
    )


async def answers_of(db: Reader, user_id: int, *puzzle_ids: int) -> dict[int, Given]:
    """By puzzle, for those that the user has answered."""
    rows = await db.all(
        f"""SELECT puzzle_id, choice, correct, points FROM answers
            WHERE user_id = ? AND puzzle_id IN ({", ".join("?" * len(puzzle_ids))})""",
        user_id,
        *puzzle_ids,
    )
    return {puzzle_id: Given(*given) for puzzle_id, *given in rows}


async def tally(db: Reader, puzzle_id: int) -> tuple[int, int]:
    """How many got it right, and how many answered."""
    query = "SELECT ifnull(sum(correct), 0), count(*) FROM answers WHERE puzzle_id = ?"
    ((right, answered),) = await db.all(query, puzzle_id)
    return right, answered


async def recent_answers(db: Reader, user_id: int, most: int) -> list[sqlite3.Row]:
    """`kind`, `trap` and `correct`, newest first."""
    return await db.all(
        f"SELECT kind, trap, correct {_REVEALED} ORDER BY answers.id DESC LIMIT ?", user_id, most
    )


async def accuracy(db: Reader, user_id: int) -> dict[str, tuple[int, int]]:
    """Right and answered, for each kind that the user has met."""
    rows = await db.all(f"SELECT kind, sum(correct), count(*) {_REVEALED} GROUP BY kind", user_id)
    return {kind: (right, answered) for kind, right, answered in rows}

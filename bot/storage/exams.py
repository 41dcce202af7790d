"""The exams that users sit. Their questions are practice puzzles."""

from bot.storage import users
from bot.storage.database import Reader, Transaction


async def start(tx: Transaction, user_id: int, topic: str) -> int:
    await users.ensure(tx, user_id)
    (row,) = await tx.all("INSERT INTO exams (user_id, topic) VALUES (?, ?) RETURNING id", user_id, topic)
    return int(row["id"])


async def unfinished(db: Reader, user_id: int, topic: str) -> list[tuple[int, str]]:
    """Each one's id and its first puzzle."""
    rows = await db.all(
        """SELECT exams.id, content FROM exams JOIN puzzles ON exam_id = exams.id AND position = 1
           WHERE exams.user_id = ? AND topic = ? AND NOT finished""",
        user_id,
        topic,
    )
    return [(exam_id, content) for exam_id, content in rows]


async def topic_of(db: Reader, exam_id: int) -> str | None:
    row = await db.one("SELECT topic FROM exams WHERE id = ?", exam_id)
    return str(row["topic"]) if row else None


async def finish(tx: Transaction, exam_id: int) -> None:
    await tx.run("UPDATE exams SET finished = 1 WHERE id = ?", exam_id)

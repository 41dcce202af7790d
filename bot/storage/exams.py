"""The exams that users sit. Their questions are practice puzzles."""

from bot.storage import users
from bot.storage.database import Reader, Transaction


async def start(tx: Transaction, user_id: int, topic: str, rules: str) -> int:
    await users.ensure(tx, user_id)
    query = "INSERT INTO exams (user_id, topic, rules) VALUES (?, ?, ?) RETURNING id"
    (row,) = await tx.all(query, user_id, topic, rules)
    return int(row["id"])


async def unfinished(db: Reader, user_id: int, topic: str, rules: str) -> int | None:
    query = "SELECT id FROM exams WHERE (user_id, topic, rules) = (?, ?, ?) AND NOT finished"
    row = await db.one(query, user_id, topic, rules)
    return int(row["id"]) if row else None


async def terms(db: Reader, exam_id: int) -> tuple[str, str] | None:
    """Its topic and its rules."""
    row = await db.one("SELECT topic, rules FROM exams WHERE id = ?", exam_id)
    return (row["topic"], row["rules"]) if row else None


async def finish(tx: Transaction, exam_id: int) -> None:
    await tx.run("UPDATE exams SET finished = 1 WHERE id = ?", exam_id)

"""Each user's practice rating for each topic."""

from bot.storage.database import Reader, Transaction
from rules.puzzles import Topic

FIRST_RATING = 1000


async def load(db: Reader, user_id: int) -> dict[Topic, int]:
    rows = await db.all("SELECT topic, rating FROM ratings WHERE user_id = ?", user_id)
    return dict.fromkeys(Topic, FIRST_RATING) | {Topic(topic): rating for topic, rating in rows}


async def save(tx: Transaction, user_id: int, topic: Topic, rating: int) -> None:
    await tx.run("REPLACE INTO ratings VALUES (?, ?, ?)", user_id, topic, rating)

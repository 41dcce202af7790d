"""A user's row, and its language."""

from bot.storage.database import Transaction
from config.messages import Language


async def ensure(tx: Transaction, user_id: int) -> None:
    """Call before storing anything that refers to the user."""
    await tx.run("INSERT OR IGNORE INTO users (id) VALUES (?)", user_id)


async def set_language(tx: Transaction, user_id: int, language: Language | None) -> None:
    await ensure(tx, user_id)
    await tx.run("UPDATE users SET language = ? WHERE id = ?", language, user_id)

"""A server's row, and its language."""

from bot.storage.database import Transaction
from config.messages import Language


async def ensure(tx: Transaction, server_id: int) -> None:
    """Call before storing anything that refers to the server."""
    await tx.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", server_id)


async def set_language(tx: Transaction, server_id: int, language: Language | None) -> None:
    await ensure(tx, server_id)
    await tx.run("UPDATE servers SET language = ? WHERE id = ?", language, server_id)

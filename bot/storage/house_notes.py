"""A server's free-text house notes."""

from dataclasses import dataclass

from bot.storage import servers
from bot.storage.database import Reader, Transaction


@dataclass(frozen=True, slots=True)
class Note:
    id: int
    topic: str | None
    text: str


async def of_server(db: Reader, server_id: int | None) -> list[Note]:
    rows = await db.all("SELECT id, topic, text FROM house_notes WHERE server_id = ? ORDER BY id", server_id)
    return [Note(*row) for row in rows]


async def for_topic(db: Reader, server_id: int | None, topic: str) -> list[str]:
    """As they were typed: show them through `bot.text.notes.note_text`."""
    return [note.text for note in await of_server(db, server_id) if note.topic == topic]


async def add(
    tx: Transaction, server_id: int, topic: str | None, text: str, note_id: int | None = None
) -> Note:
    """With the id that it had, a removed note returns to its place among the others."""
    await servers.ensure(tx, server_id)
    (row,) = await tx.all(
        "INSERT INTO house_notes VALUES (?, ?, ?, ?) RETURNING id", note_id, server_id, topic, text
    )
    return Note(row["id"], topic, text)


async def remove(tx: Transaction, server_id: int, note_id: int) -> None:
    await tx.run("DELETE FROM house_notes WHERE server_id = ? AND id = ?", server_id, note_id)

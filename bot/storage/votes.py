"""Votes whose result is still to be posted."""

from dataclasses import astuple, dataclass

from bot.storage import servers
from bot.storage.database import Reader, Transaction


@dataclass(frozen=True, slots=True)
class Vote:
    """The poll `message_id` stands in `posted_in`; `channel_id` is whose rules would change, if not all."""

    message_id: int
    server_id: int
    posted_in: int
    channel_id: int | None
    option: str
    value: str
    language: str
    closes_at: int


async def add(tx: Transaction, vote: Vote) -> None:
    await servers.ensure(tx, vote.server_id)
    await tx.run("INSERT INTO votes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *astuple(vote))


async def pending(db: Reader) -> list[Vote]:
    return [Vote(*row) for row in await db.all("SELECT * FROM votes")]


async def is_pending(db: Reader, vote: Vote) -> bool:
    return bool(await db.one("SELECT 1 FROM votes WHERE message_id = ?", vote.message_id))


async def remove(tx: Transaction, vote: Vote) -> None:
    await tx.run("DELETE FROM votes WHERE message_id = ?", vote.message_id)

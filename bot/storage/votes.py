"""Votes whose result is still to be posted, and how the others ended."""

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


@dataclass(frozen=True, slots=True)
class Result:
    """`played` is the option's value at the time that the vote ended."""

    message_id: int
    value: str
    passed: bool
    played: str


async def add(tx: Transaction, vote: Vote) -> None:
    await servers.ensure(tx, vote.server_id)
    await tx.run("INSERT INTO votes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *astuple(vote))


async def pending(db: Reader) -> list[Vote]:
    return [Vote(*row) for row in await db.all("SELECT * FROM votes")]


async def find(db: Reader, message_id: int) -> Vote | None:
    row = await db.one("SELECT * FROM votes WHERE message_id = ?", message_id)
    return Vote(*row) if row else None


async def remove(tx: Transaction, vote: Vote) -> None:
    await tx.run("DELETE FROM votes WHERE message_id = ?", vote.message_id)


async def add_result(tx: Transaction, vote: Vote, passed: bool, played: str) -> None:
    values = vote.message_id, vote.server_id, vote.channel_id, vote.option, vote.value, passed, played
    await tx.run("INSERT OR IGNORE INTO vote_results VALUES (?, ?, ?, ?, ?, ?, ?)", *values)


async def results(db: Reader, server_id: int, channel_id: int | None, option: str) -> list[Result]:
    query = """SELECT message_id, value, passed, played FROM vote_results
               WHERE server_id = ? AND channel_id IS ? AND option = ?"""
    return [Result(*row) for row in await db.all(query, server_id, channel_id, option)]

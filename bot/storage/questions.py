"""A server's own quiz questions."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from bot.storage import servers
from bot.storage.database import Reader, Transaction

_SELECT = "SELECT id, text, choices, explanation, hand FROM questions WHERE server_id = ?1"
_LONGEST_UNASKED = "ORDER BY last_puzzle, random()"


@dataclass(frozen=True, slots=True)
class OwnQuestion:
    """The right choice comes first. `hand` is mpsz, or empty."""

    text: str
    choices: tuple[str, ...]
    explanation: str = ""
    hand: str = ""


def _by_id(rows: list[sqlite3.Row]) -> dict[int, OwnQuestion]:
    return {id_: OwnQuestion(text, tuple(choices.split("\n")), *rest) for id_, text, choices, *rest in rows}


def _values(question: OwnQuestion) -> tuple[str, ...]:
    return question.text, "\n".join(question.choices), question.explanation, question.hand


async def of_server(db: Reader, server_id: int) -> dict[int, OwnQuestion]:
    """By id, the oldest first."""
    return _by_id(await db.all(f"{_SELECT} ORDER BY id", server_id))


async def load(db: Reader, server_id: int, question_id: int) -> OwnQuestion | None:
    return _by_id(await db.all(f"{_SELECT} AND id = ?2", server_id, question_id)).get(question_id)


async def count(db: Reader, server_id: int) -> int:
    (row,) = await db.all("SELECT count(*) FROM questions WHERE server_id = ?", server_id)
    return int(row[0])


async def next_up(db: Reader, server_id: int, most: int) -> dict[int, OwnQuestion]:
    """Those that have waited longest, so that none comes again before all have come."""
    return _by_id(await db.all(f"{_SELECT} {_LONGEST_UNASKED} LIMIT ?2", server_id, most))


async def not_in_the_daily(db: Reader, server_id: int) -> dict[int, OwnQuestion]:
    """In the same order, but for those of the open daily challenge, which a race would give away."""
    todays = """SELECT CAST(trap AS INTEGER) FROM puzzles WHERE server_id = ?1 AND kind = 'own'
                AND daily = (SELECT max(number) FROM dailies WHERE server_id = ?1)"""
    return _by_id(await db.all(f"{_SELECT} AND id NOT IN ({todays}) {_LONGEST_UNASKED}", server_id))


async def add(tx: Transaction, server_id: int, new: Iterable[OwnQuestion]) -> None:
    await servers.ensure(tx, server_id)
    await tx.run_many(
        "INSERT INTO questions (server_id, text, choices, explanation, hand) VALUES (?, ?, ?, ?, ?)",
        [(server_id, *_values(question)) for question in new],
    )


async def change(tx: Transaction, server_id: int, question_id: int, question: OwnQuestion) -> bool:
    """False if it has been deleted."""
    query = """UPDATE questions SET (text, choices, explanation, hand) = (?, ?, ?, ?)
               WHERE server_id = ? AND id = ?"""
    return bool(await tx.run(query, *_values(question), server_id, question_id))


async def delete(tx: Transaction, server_id: int, *question_ids: int) -> None:
    query = "DELETE FROM questions WHERE server_id = ? AND id = ?"
    await tx.run_many(query, [(server_id, it) for it in question_ids])

"""Races, and how far each has come."""

from dataclasses import dataclass

from bot.storage import servers
from bot.storage.database import Reader, Transaction
from bot.storage.scores import Standing
from config.messages import Language


@dataclass(frozen=True, slots=True)
class Running:
    id: int
    channel_id: int
    language: Language


async def start(tx: Transaction, server_id: int, channel_id: int, language: Language) -> int:
    """Ends whatever race a failure has left behind in the channel."""
    await servers.ensure(tx, server_id)
    await tx.run("UPDATE races SET running = 0 WHERE channel_id = ? AND running", channel_id)
    query = "INSERT INTO races (server_id, channel_id, language) VALUES (?, ?, ?) RETURNING id"
    (row,) = await tx.all(query, server_id, channel_id, language)
    return int(row["id"])


async def finish_round(tx: Transaction, race_id: int) -> None:
    await tx.run("UPDATE races SET finished_rounds = finished_rounds + 1 WHERE id = ?", race_id)


async def end(tx: Transaction, race_id: int) -> None:
    await tx.run("UPDATE races SET running = 0 WHERE id = ?", race_id)


async def running(db: Reader) -> list[Running]:
    rows = await db.all("SELECT id, channel_id, language FROM races WHERE running")
    return [Running(race_id, channel_id, Language(language)) for race_id, channel_id, language in rows]


async def standings(db: Reader, race_id: int) -> list[Standing]:
    """Everybody who answered in the finished rounds."""
    rows = await db.all(
        """SELECT rank() OVER (ORDER BY sum(points) DESC) AS place,
                  answers.user_id, name, sum(points), sum(correct), count(*)
           FROM races JOIN puzzles ON race_id = races.id JOIN answers ON puzzle_id = puzzles.id
           JOIN players ON players.server_id = races.server_id AND players.user_id = answers.user_id
           WHERE races.id = ? AND position <= finished_rounds
           GROUP BY answers.user_id ORDER BY place""",
        race_id,
    )
    return [Standing(*row) for row in rows]

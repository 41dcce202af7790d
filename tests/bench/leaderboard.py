"""A page of the leaderboard, with the asker's place, in a server with a million answers."""

import asyncio
import random
import statistics
import time
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from discord.utils import utcnow

from bot.discord.context import Context
from bot.discord.messages import layout
from bot.quiz.boards import Span
from bot.storage import scores
from bot.storage.database import Database
from bot.text.phrasebook import Phrasebook
from cogs.quiz.leaderboard import PAGE, board_page
from config.messages import Language
from config.presets import GENERAL

ANSWERS, SERVER, TRIALS = 1_000_000, 1, 100
SHAPES = [(2_000, 400), (50_000, 30)]  # players, and the days over which they answered


async def fill(db, players, days, rng, server_id=SERVER):
    dates = [str(utcnow().date() - timedelta(day)) for day in range(days)]
    puzzles = range(3 * days)
    answers = (
        (
            puzzle + 1,
            user + 1,
            correct := rng.random() < 0.6,
            correct * 100 * (puzzle % 3 + 1),
            dates[puzzle // 3],
        )
        for puzzle in puzzles
        for user in sorted(rng.sample(range(players), ANSWERS // len(puzzles) + 1))
    )
    async with db.transaction() as tx:
        await tx.run("INSERT INTO servers (id) VALUES (?)", server_id)
        await tx.run_many("INSERT INTO users (id) VALUES (?)", ((user + 1,) for user in range(players)))
        await tx.run("INSERT INTO players SELECT ?, id, 'player ' || id, NULL FROM users", server_id)
        await tx.run_many(
            "INSERT INTO dailies VALUES (?, ?, ?, 1, NULL, NULL)",
            ((server_id, n + 1, day) for n, day in enumerate(dates)),
        )
        await tx.run_many(
            "INSERT INTO puzzles VALUES (NULL, ?, ?, NULL, NULL, ?, 'kan', '', '', NULL)",
            ((server_id, puzzle // 3 + 1, puzzle % 3 + 1) for puzzle in puzzles),
        )
        await tx.run_many("INSERT INTO answers VALUES (NULL, ?, ?, 0, ?, ?, 0, ?, 1)", answers)
        await scores.rebuild(tx)


async def measure(path, players, days):
    db, rng = Database(path), random.Random(players)
    context = Context(Phrasebook(Language.ENGLISH), GENERAL, True, SERVER, 1)
    await db.open()
    try:
        await fill(db, players, days, rng)
        for span, page in [*((span, 0) for span in Span), (Span.ALL, players // PAGE)]:
            times = []
            for _ in range(TRIALS):
                start = time.process_time()
                layout(await board_page(db, context, rng.randint(1, players), span, page=page))
                times.append((time.process_time() - start) * 1000)
            name = f"{span}, last page" if page else span
            p99 = statistics.quantiles(times, n=100)[-1]
            print(f"{players:>8,} {name:<16} {statistics.median(times):>9.1f} {p99:>7.1f}")
    finally:
        await db.close()


def main():
    print(f"{ANSWERS:,} answers; CPU time\n players board            median ms  p99 ms")
    for players, days in SHAPES:
        with TemporaryDirectory() as folder:
            asyncio.run(measure(Path(folder, "bench.db"), players, days))


if __name__ == "__main__":
    main()

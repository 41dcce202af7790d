"""The real process with 10,000 servers, over loopback: memory, the daily posts, and a long day's use.

python -m tests.bench.many_servers [SERVERS INTERACTIONS]
"""

import asyncio
import random
import sys
import time
from datetime import UTC, datetime, timedelta
from itertools import cycle

from bot.quiz import dealing
from bot.storage import dailies, puzzles
from bot.storage.database import Database
from config.messages import Language
from config.presets import GENERAL
from rules.puzzles import Kind, Level
from tests.bench._load import (
    ask_steadily,
    cpu_seconds,
    fresh_questions,
    megabytes,
    report_stalls,
    row,
    run,
    spread,
)
from tests.bench._visitors import long_use
from tests.loopback import Server, loopback, until
from tests.loopback.api import REQUESTS_A_SECOND

SHARDS = 10
DUE = datetime(2030, 1, 2, 9, tzinfo=UTC)
QUESTIONS_A_SECOND = 10  # during the posts


async def set_up_dailies(world):
    """Each server had a challenge yesterday, whose answers today's post gives."""
    drafts = cycle(
        [dealing.deal(random.choice(list(Kind)), level, GENERAL) for level in [*Level] * dealing.KEPT]
    )
    db, yesterday = Database(world.database), DUE.date() - timedelta(days=1)
    await db.open()
    async with db.transaction() as tx:
        for server in world.gateway.servers:
            schedule = dailies.Schedule(server.id, server.channel(), DUE.time(), "UTC", Language.ENGLISH)
            await dailies.save_schedule(tx, schedule)
            await dailies.set_due(tx, server.id, DUE.timestamp())
            await dailies.add(tx, dailies.Daily(server.id, 1, yesterday, server.channel(), None))
            for position in (1, 2, 3):
                await puzzles.add(tx, next(drafts), position, server_id=server.id, daily=1)
    await db.close()


async def start(world, name, **options):
    began = time.perf_counter()
    bot = await world.start(patience=300, **options)
    row(f"{name}: ready after, memory", f"{time.perf_counter() - began:.0f} s, {megabytes(bot):.0f} MB")
    report_stalls(bot)
    return megabytes(bot)


async def daily_posts(world):
    servers = world.gateway.servers
    allowed = len(servers) / REQUESTS_A_SECOND
    asked = fresh_questions(int(2 * allowed * QUESTIONS_A_SECOND))
    assert world.api.now() < DUE, "the bot was too slow to start"
    await until(lambda: world.api.now() >= DUE)
    before = cpu_seconds(world.bot)

    def all_posted():
        return len(world.api.posts) == len(servers)

    answers = await ask_steadily(world, asked, QUESTIONS_A_SECOND, all_posted)
    await until(all_posted, 10 * allowed)
    posts = [post for channel in world.api.posts.values() for post in channel]
    taken = (datetime.fromisoformat(max(post["timestamp"] for post in posts)) - DUE).total_seconds()
    row(
        f"{len(posts):,} daily posts in {len(world.api.posts):,} channels",
        f"{taken:.0f} s, {taken / allowed:.2f}x",
    )
    row("  the process's share of a core", f"{(cpu_seconds(world.bot) - before) / taken:.0%}")
    row("  requests answered 429", world.api.statuses[429])
    row(
        f"  {QUESTIONS_A_SECOND} rules questions a second meanwhile",
        spread(it.exchange.answered for it in answers),
    )
    report_stalls(world.bot)
    assert len(posts) == len(world.api.posts) == len(servers)


async def new_sessions(world):
    memory = []
    for shard in range(SHARDS):
        await world.gateway.invalidate(shard)
        await until(lambda: world.gateway.loaded)
        await asyncio.sleep(1.5)
        memory.append(megabytes(world.bot))
    row("Each shard in turn loses its session: MB", " ".join(f"{each:.0f}" for each in memory))
    report_stalls(world.bot)


async def measure(folder, servers=10_000, interactions=100_000):
    async with loopback(
        folder, [Server(it, channels=40, roles=30) for it in range(servers)], SHARDS
    ) as world:
        print(f"{servers:,} servers of 40 channels and 30 roles, on {SHARDS} shards")
        await set_up_dailies(world)
        began = time.perf_counter()
        bare = await start(world, "A bare discord.py client", bare=True)
        starting = time.perf_counter() - began
        await new_sessions(world)
        await world.bot.kill()
        world.set_clock(DUE - timedelta(seconds=starting + 10))
        await start(world, "Shinpan")
        await daily_posts(world)
        row("Most memory above the bare client", f"{await long_use(world, interactions) - bare:.0f} MB")
        await new_sessions(world)
        began = time.perf_counter()
        world.bot.process.terminate()
        await world.bot.ended()
        row("From SIGTERM to exit", f"{time.perf_counter() - began:.1f} s")


def main():
    run(lambda folder: measure(folder, *map(int, sys.argv[1:])))


if __name__ == "__main__":
    main()

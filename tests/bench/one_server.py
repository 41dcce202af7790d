"""The real process with one busy server, over loopback: start-up, steady questions, long use and a crowd."""

import asyncio
import random
import time
from datetime import UTC, datetime
from itertools import islice

from tests.bench._load import (
    MEMBERS,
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

HOME = Server(0, channels=40, roles=30)
CROWD, A_SECOND, SECONDS = 1000, 100, 30
BYSTANDERS_A_SECOND = 5
INTERACTIONS = 20_000
LATENCY = 0.1  # of each request in the crowd, as a distant Discord keeps connections busy


async def at_once(world, name, clicks):
    asked = fresh_questions(BYSTANDERS_A_SECOND * SECONDS)
    clicking = asyncio.gather(*(world.click(*click) for click in clicks))
    bystanders = await ask_steadily(world, asked, BYSTANDERS_A_SECOND, clicking.done)
    replies = await clicking
    row(
        f"{len(replies):,} members {name} at once: acknowledged",
        spread(it.exchange.acknowledged for it in replies),
    )
    row("  answered", spread(it.exchange.answered for it in replies))
    row("  rules questions meanwhile", spread(it.exchange.answered for it in bystanders))
    report_stalls(world.bot)
    return replies


async def crowd(world):
    world.api.latency = LATENCY
    (post,), members = world.posts(HOME), list(islice(MEMBERS, CROWD))
    puzzles = await at_once(world, "click Play", [(post, member, "Play") for member in members])
    choices = [(it, member, random.choice(it.controls)) for it, member in zip(puzzles, members, strict=True)]
    verdicts = await at_once(world, "answer", choices)
    ((stored,),) = world.rows(
        "SELECT count(*) FROM answers WHERE user_id BETWEEN ? AND ?", members[0], members[-1]
    )
    row(
        "  verdicts shown, answers stored",
        f"{sum(bool(it.named('daily.play')) for it in verdicts):,}, {stored:,}",
    )


async def steady_questions(world):
    asked, before = fresh_questions(A_SECOND * SECONDS), cpu_seconds(world.bot)
    answers = await ask_steadily(world, asked, A_SECOND)
    row(
        f"{A_SECOND} rules questions a second for {SECONDS} s", spread(it.exchange.answered for it in answers)
    )
    pictures = sum("attachment://" in str(it.message) for it in answers)
    row("  with a picture", f"{pictures:,} of {len(answers):,}")
    row(
        "  the process's CPU time for each", f"{(cpu_seconds(world.bot) - before) / len(asked) * 1000:.1f} ms"
    )
    report_stalls(world.bot)


async def measure(folder):
    async with loopback(folder, [HOME]) as world:
        world.set_clock(datetime(2030, 1, 1, 12, tzinfo=UTC))
        began = time.perf_counter()
        world.bot = await world.launch()
        await until(lambda: world.gateway.loaded)
        await world.slash(HOME, next(MEMBERS), "waits", hand="2223456m234p789s")
        row("From launch on a new database to the first answer", f"{time.perf_counter() - began:.1f} s")
        row("Memory then", f"{megabytes(world.bot):.0f} MB")
        await until(lambda: world.bot.ready)
        await steady_questions(world)
        row("Memory after the questions", f"{megabytes(world.bot):.0f} MB")
        await world.set_up_daily(HOME)
        await until(lambda: world.posts(HOME))
        await long_use(world, INTERACTIONS)
        await crowd(world)
        row("Memory after the crowd", f"{megabytes(world.bot):.0f} MB")


def main():
    run(measure)


if __name__ == "__main__":
    main()

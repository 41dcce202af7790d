"""The real process with one busy server, over loopback: start-up, questions, long use, a crowd, pictures."""

import asyncio
import random
import time
from datetime import UTC, datetime
from itertools import islice

from config.handbook import entries
from tests.bench._load import (
    MEMBERS,
    ask_steadily,
    cpu_seconds,
    fresh_questions,
    megabytes,
    most_megabytes,
    report_stalls,
    row,
    run,
    spread,
)
from tests.bench._visitors import long_use
from tests.bench.pictures import made_up
from tests.loopback import Server, loopback, until

HOME = Server(0, channels=40, roles=30)
CROWD, A_SECOND, SECONDS = 1000, 100, 30
BYSTANDERS_A_SECOND = 20
PUZZLES = 3
INTERACTIONS = 20_000
LATENCY = 0.1  # of each request in the crowd, as a distant Discord keeps connections busy
ABOUT_A_HAND = [
    "What are my waits with 2223456m234p789s?",
    "2223456m234p789s听什么",
    "2223456m234p789s聽什麼",
    "2223456m234p789sの待ちは？",
]


async def at_once(world, clicks, within):
    """The crowd's replies, and those to other people's questions until the last of the crowd has one."""

    async def later(click):
        await asyncio.sleep(random.uniform(0, within))
        return await world.click(*click)

    asked = fresh_questions(BYSTANDERS_A_SECOND * SECONDS)
    clicking = asyncio.gather(*(later(click) if within else world.click(*click) for click in clicks))
    bystanders = await ask_steadily(world, asked, BYSTANDERS_A_SECOND, clicking.done)
    return await clicking, bystanders


def report_crowds(name, crowds):
    clicks, bystanders = ([it.exchange for each in side for it in each] for side in zip(*crowds, strict=True))
    row(f"{CROWD:,} members {name}: acknowledged", spread(it.acknowledged for it in clicks))
    row("  answered", spread(it.answered for it in clicks))
    row(f"  {len(bystanders):,} rules questions meanwhile", spread(it.answered for it in bystanders))


async def crowd(world, when, within):
    """The members go through the daily challenge in step: all open a puzzle, and then all answer it."""
    world.api.latency = LATENCY
    (post,), members = world.posts(HOME), list(islice(MEMBERS, CROWD))
    opened, answered = [], []
    for _ in range(PUZZLES):
        opened.append(await at_once(world, [(post, member, "Play") for member in members], within))
        shown = zip(opened[-1][0], members, strict=True)
        choices = [(it, member, random.choice(it.controls)) for it, member in shown]
        answered.append(await at_once(world, choices, within))
    report_crowds(f"click Play {when}", opened)
    report_crowds(f"answer {when}", answered)
    ((stored,),) = world.rows(
        "SELECT count(*) FROM answers WHERE user_id BETWEEN ? AND ?", members[0], members[-1]
    )
    verdicts = sum(bool(it.named("daily.play")) for replies, _ in answered for it in replies)
    row(f"  verdicts shown, answers stored, in {PUZZLES} rounds", f"{verdicts:,}, {stored:,}")
    report_stalls(world.bot)
    world.api.latency = 0


async def every_language(world):
    """So that nothing stays unloaded: each question of the handbook, and one about a hand, in words."""
    headings = [it.question for entry in entries().values() for it in entry.wordings.values()]
    asked = [*headings, *ABOUT_A_HAND]
    answers = [await world.slash(HOME, next(MEMBERS), "ask", question=text) for text in asked]
    row(
        f"{len(asked):,} questions in words, in all languages", spread(it.exchange.answered for it in answers)
    )
    report_stalls(world.bot)


async def pictures(world):
    files = [world.attachment("table", data) | {"content_type": "image/png"} for data in made_up()]
    answers = [await world.slash(HOME, next(MEMBERS), "waits", picture=file) for file in files]
    row(f"{len(answers)} screenshots", spread(it.exchange.answered for it in answers))
    report_stalls(world.bot)


def report_memory(world, when):
    row(
        f"Memory {when}",
        f"{megabytes(world.bot):.0f} MB, and {most_megabytes(world.bot):.0f} MB at most so far",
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
        report_memory(world, "then")
        await until(lambda: world.bot.ready)
        await steady_questions(world)
        await every_language(world)
        report_memory(world, "after the questions")
        await world.set_up_daily(HOME)
        await until(lambda: world.posts(HOME))
        await long_use(world, INTERACTIONS)
        await crowd(world, "at once", within=0)
        await crowd(world, "within 1 s", within=1)
        report_memory(world, "after the crowds")
        await pictures(world)
        report_memory(world, "after the screenshots")


def main():
    run(measure)


if __name__ == "__main__":
    main()

"""What the benchmarks of the real process share. Times run from an event's dispatch to its answer."""

import asyncio
import random
import re
import time
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from bot.parsing.options import split_command
from rules.core.tiles import KINDS
from tests.bench.answers import questions

MEMBERS = count(1)  # somebody new for each request, whom no rate limit holds back


def run(measure):
    with TemporaryDirectory() as folder:
        asyncio.run(measure(folder))


def row(name, figure):
    print(f"{name:60}{figure}", flush=True)


def megabytes(bot):
    return psutil.Process(bot.process.pid).memory_info().rss / 1e6


def most_megabytes(bot):
    """The peak of the resident set, as Linux keeps it."""
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def cpu_seconds(bot):
    return sum(psutil.Process(bot.process.pid).cpu_times()[:2])


def spread(seconds):
    ms = [each * 1000 for each in seconds]
    high = quantiles(ms, n=100, method="inclusive")[98]
    return f"median {median(ms):,.0f} ms, 99% {high:,.0f} ms, worst {max(ms):,.0f} ms"


def report_stalls(bot):
    """Since the last report. A stall is how late a 5 ms timer fired, whatever held it up."""
    figures = "under 10 ms"
    if bot.stalls:
        whole, rest = [late for late, _ in bot.stalls], [late - collecting for late, collecting in bot.stalls]
        over = sum(late >= 50 for late in whole)
        figures = f"{max(whole)} ms, {over} of 50 ms or more; {max(rest)} ms apart from garbage collection"
    row("  longest loop stall", figures)
    bot.stalls.clear()
    assert not bot.errors, "\n".join(bot.log[:100])


def typed(command):
    """Its name, and its options as Discord sends them."""
    name, options = split_command(command)
    return name, {key: {"true": True, "false": False}.get(it.lower(), it) for key, it in options.items()}


def fresh_questions(number):
    rng, made = random.Random(), []
    while len(made) < number:
        made += map(typed, questions(rng, KINDS).values())
    return made[:number]


async def ask_steadily(world, asked, a_second, done=bool):
    """On a fixed timetable, whether or not earlier answers have come, until `done()` or the last one."""
    began, asking = time.perf_counter(), []
    for number, (name, options) in enumerate(asked):
        await asyncio.sleep(began + number / a_second - time.perf_counter())
        if done():
            break
        server = random.choice(world.gateway.servers)
        asking.append(asyncio.create_task(world.slash(server, next(MEMBERS), name, **options)))
    return await asyncio.gather(*asking)

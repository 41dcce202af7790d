"""A long day's use: people who ask, play, browse and change the rules."""

import asyncio
import random
import time
from itertools import count, cycle

from tests.bench._load import MEMBERS, fresh_questions, megabytes, report_stalls, row
from tests.loopback import ADMIN_ID

AT_ONCE = 16
ADMINS = count(ADMIN_ID)


async def visit(world, asked):
    """What somebody does in one sitting. As on Discord, each letter typed into a list is an interaction."""
    server, member = random.choice(world.gateway.servers), next(MEMBERS)

    async def type_in(name, option, text):
        for length in range(len(text) + 1):
            await world.suggest(server, member, name, option, text[:length])

    match random.choices(["ask", "daily", "browse", "practice", "admin"], [8, 6, 4, 1, 1])[0]:
        case "ask":
            name, options = next(asked)
            await type_in(name, "rules", "tenh")
            shown = await world.slash(server, member, name, **options)
        case "daily":
            shown = await world.click(world.posts(server)[0], member, "Play")
        case "browse":
            await type_in("rule", "topic", "furi")
            shown = await world.slash(server, member, random.choice(["leaderboard", "houserules", "stats"]))
        case "practice":
            shown = await world.slash(server, member, "practice")
        case "admin":
            value = random.choice(["true", "false"])
            shown = await world.slash(server, next(ADMINS), "ruleset set", option="kiriage", value=value)
    if buttons := [it for it in shown.controls if "label" in it]:
        await world.click(shown, member, buttons[0])


async def long_use(world, interactions):
    async def visitors(until_count):
        while world.interactions < until_count:
            await visit(world, asked)

    asked, first = cycle(fresh_questions(interactions // 5)), world.interactions
    began, memory = time.perf_counter(), []
    for part in range(1, 11):
        await asyncio.gather(*(visitors(first + interactions * part // 10) for _ in range(AT_ONCE)))
        memory.append(megabytes(world.bot))
    rate = interactions / (time.perf_counter() - began)
    row(f"{interactions:,} mixed interactions, {AT_ONCE} at a time", f"{rate:.0f} a second")
    row("  MB after each tenth", " ".join(f"{each:.0f}" for each in memory))
    report_stalls(world.bot)
    return max(memory)

"""kill -9 at random moments, while members answer, admins edit and daily posts go out.

python -m tests.faults.kills [ROUNDS]
"""

import asyncio
import random
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import count
from tempfile import TemporaryDirectory

from tests.loopback import ADMIN_ID, Server, loopback, until

SERVERS = [Server(number) for number in range(12)]
FIRST_DAY = datetime(2030, 1, 1, 9, 0, 30, tzinfo=UTC)
DOWNTIME = timedelta(minutes=10)  # longer than Discord remembers a nonce


class Trial:
    """`answers` and `edits` are those that the bot has acknowledged."""

    def __init__(self, world, rng):
        self.world, self.rng = world, rng
        self.days, self.answers, self.edits = 1, set(), set()
        self.members, self.admins = count(1), count(ADMIN_ID + 1)
        self.tally = Counter()

    def all_posted(self):
        return all(len(self.world.posts(server)) >= self.days for server in SERVERS)

    async def answer(self):
        while True:
            await asyncio.sleep(0.005)
            if posts := self.world.posts(self.rng.choice(SERVERS)):
                member = next(self.members)
                puzzle = await self.world.click(posts[-1], member, posts[-1].named("daily.play")[0])
                if choices := puzzle.named("daily.answer"):
                    choice = self.rng.choice(choices)
                    if (await self.world.click(puzzle, member, choice)).named("daily.play"):
                        self.answers.add((member, *map(int, choice["custom_id"].split(":")[1:])))

    async def edit(self):
        while True:
            admin, value = next(self.admins), self.rng.choice(["true", "false"])
            server = self.rng.choice(SERVERS)
            reply = await self.world.slash(server, admin, "ruleset set", option="kiriage", value=value)
            if "/ruleset undo" in reply.text:
                self.edits.add((admin, server.id, value == "true"))

    async def round(self):
        world, rng = self.world, self.rng
        if self.all_posted() and rng.random() < 0.7:
            world.set_clock(FIRST_DAY + timedelta(days=self.days))
            self.days += 1
        else:
            world.set_clock(world.api.now() + DOWNTIME)
        early = rng.random() < 0.1  # during start-up
        bot = await (world.launch() if early else world.start())
        people = [] if early else [asyncio.create_task(act()) for act in [self.answer] * 4 + [self.edit] * 2]
        await asyncio.sleep(rng.uniform(0, 2 if early else 1))
        await bot.kill()
        await asyncio.sleep(0.2)  # for what the bot had already sent
        for person in people:
            assert person.cancel(), person.exception()
        assert not bot.errors, "\n".join(bot.log)
        self.check()

    def check(self):
        rows = self.world.rows
        assert rows("PRAGMA integrity_check") == [("ok",)]
        assert rows("PRAGMA foreign_key_check") == []
        assert self.answers <= set(rows("SELECT user_id, puzzle_id, choice FROM answers"))
        assert rows("SELECT total(answered), total(points) FROM totals WHERE season = 0") == rows(
            "SELECT count(*), total(points) FROM answers"
        )
        history = rows(
            "SELECT user_id, server_id, new_changes LIKE '%kiriage%' FROM rule_history ORDER BY id"
        )
        assert self.edits <= set(history)
        standing = dict(rows("SELECT server_id, changes LIKE '%kiriage%' FROM house_rules"))
        assert standing == {server_id: value for _, server_id, value in history}
        for server_id, number in rows("SELECT server_id, number FROM dailies WHERE sending_since"):
            (server,) = (server for server in SERVERS if server.id == server_id)
            out = len(self.world.posts(server)) >= number
            self.tally["posts caught " + ("sent but unrecorded" if out else "recorded but unsent")] += 1

    def check_posts(self):
        days = [(FIRST_DAY + timedelta(days=day)).date().isoformat() for day in range(self.days)]
        for server in SERVERS:
            assert [post.message["timestamp"][:10] for post in self.world.posts(server)] == days
            stored = self.world.rows("SELECT day FROM dailies WHERE server_id = ? ORDER BY number", server.id)
            assert [day for (day,) in stored] == days


async def survive(folder, rounds, seed):
    """What was done and checked, by name. Any loss fails an assertion."""
    async with loopback(folder, SERVERS) as world:
        trial = Trial(world, random.Random(seed))
        world.set_clock(FIRST_DAY)
        await world.start()
        await asyncio.gather(*map(world.set_up_daily, SERVERS))
        await world.bot.kill()
        world.api.latency = 0.05
        for _ in range(rounds):
            await trial.round()
        world.set_clock(world.api.now() + DOWNTIME)
        await world.start()
        await until(
            lambda: trial.all_posted() and not world.rows("SELECT 1 FROM dailies WHERE sending_since")
        )
        trial.check()
        trial.check_posts()
        done = {"answers": len(trial.answers), "edits": len(trial.edits), "posts": trial.days * len(SERVERS)}
        return done | trial.tally


def main():
    rounds, seed = int(sys.argv[1]) if sys.argv[1:] else 100, random.randrange(10**6)
    print(f"{rounds} kills, seed {seed}", flush=True)
    with TemporaryDirectory() as folder:
        for name, number in asyncio.run(survive(folder, rounds, seed)).items():
            print(f"{name:36}{number:8,}")
    print("Nothing acknowledged was lost, and each server had one post a day.")


if __name__ == "__main__":
    main()

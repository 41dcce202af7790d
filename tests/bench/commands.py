"""Every command, component and form of the real process, over loopback, on small and large inputs.

Small is a new server and short questions. Large is a server of 500 channels, 250 roles and a million
answers, with one-suit hands, whole rounds of events and the largest files. From each command's answer,
the least tried components are followed, and whatever was never reached is named at the end.
"""

import pkgutil
import random
from collections import defaultdict
from dataclasses import astuple
from datetime import UTC, datetime, timedelta
from importlib import import_module
from itertools import count
from pathlib import Path
from statistics import median

import cogs
from bot.admin.rules_file import LARGEST_FILE
from bot.discord import actions
from bot.parsing.options import split_command
from bot.quiz import dealing, own
from bot.storage.database import Database
from config.handbook import CHECKLIST, entries
from config.presets import GENERAL, PRESETS
from rules.core.tiles import KINDS
from rules.puzzles import Kind, Level
from tests.bench import answers, leaderboard
from tests.bench._load import report_stalls, run, typed
from tests.bot.vision.scenes import screenshot
from tests.logs import formats, played
from tests.loopback import ADMIN_ID, Seen, Server, loopback, payloads, until

SMALL, LARGE = Server(0), Server(1, channels=500, roles=250)
ROUNDS, CLICKS = 8, 6
ADMINS = count(ADMIN_ID)
SUGGESTING = [
    ("waits", "rules"),
    ("rule", "topic"),
    ("ruleset set", "option"),
    ("ruleset set", "value"),
    ("setup daily", "time"),
    ("setup daily", "timezone"),
]


async def fill(path):
    db = Database(path)
    await db.open()
    await leaderboard.fill(db, *leaderboard.SHAPES[0], random.Random(), LARGE.id)
    async with db.transaction() as tx:
        draft = dealing.deal(Kind.KAN, Level.HARD, GENERAL)
        await tx.run("UPDATE puzzles SET kind = ?, trap = ?, content = ?", *astuple(draft))
    await db.close()


def own_questions(rng, number):
    rows = (
        f"Question {rng.random()}?,Yes,No,{'Because. ' * 20},123m456p789s1122z" for _ in range(number - 1)
    )
    return "\n".join(["question,right answer,wrong answer 1,explanation,hand", *rows]).encode()


def commands(world, server, rng):
    large = server is LARGE
    asked = answers.questions(rng, answers.SUIT if large else KINDS)
    told = answers.told(rng, 70 if large else 4)
    yield from map(typed, [*asked.values(), *(told.values() if large else [told["/table"]])])
    hand = split_command(asked["/kan"])[1]["hand"]
    yield "ask", {"question": f"my hand is {hand}, what am I waiting on?"}
    yield "ask", {"question": f"{hand} 1p"}
    yield "ask", {"question": f"what is {hand} waiting on, on Tenhou or EMA?"}
    for topic in ("", rng.choice(list(entries())), "why can't I win"):
        yield "rule", {"topic": topic}
    yield "points", {"yaku": "riichi tsumo pinfu dora 1"}
    yield "final", {"scores": "34000 29000 20000 17000", "me": "south", "rules": "tenhou"}
    yield "dispute", {"what": "I only have 12 tiles"}
    yield "ask", {"picture": world.attachment("hand.png", screenshot("34m234678p99s777z"))}
    sheet = world.attachment("questions.csv", own_questions(rng, own.MOST_QUESTIONS if large else 3))
    yield "questions import", {"file": sheet, "replace": True}
    yield from ((f"questions {name}", {}) for name in ("list", "export", "add"))
    yield "practice", {"exam": True}
    yield "compare", {"other": rng.choice(list(PRESETS))}
    yield "replay", {"file": world.attachment("game.xml", formats(played(1 if large else 2))["mjlog"])}
    yield "language", {"language": "en"}
    yield "ruleset set", {"option": "kiriage", "value": rng.choice(["true", "false"])}
    yield "ruleset use", {"preset": rng.choice(list(PRESETS))}
    yield "ruleset propose", {"option": "riichi_min_points", "value": "1100"}
    yield "ruleset note", {"text": "No phones at the table. " * (10 if large else 1)}
    padding = b"# a comment\n" * (LARGEST_FILE // 13 if large else 0)
    yield "ruleset import", {"file": world.attachment("rules.toml", padding + b'preset = "jpml"\n')}
    plain = "help houserules daily practice leaderboard stats privacy race"
    ruleset, setup = "edit export history publish undo reset", "start season scores pause resume"
    for prefix, names in (("", plain), ("ruleset ", ruleset), ("setup ", setup)):
        yield from ((prefix + name, {}) for name in names.split())


class Tour:
    def __init__(self, world, server):
        self.world, self.server, self.rng = world, server, random.Random()
        self.times = defaultdict(list)

    async def timed(self, name, doing):
        seen = await doing
        self.times[name].append(seen.exchange.answered * 1000)
        if name.endswith("publish"):
            self.delete_older_pages()
        return seen

    def delete_older_pages(self):
        """Each change of rules edits every page. With ten, this pace would pass 50 requests a second."""
        pages = [post for post in self.world.posts(self.server) if post.named("rules.all")]
        for page in pages[:-1]:
            self.world.api.posts[self.server.channel()].remove(page.message)

    async def follow(self, seen, user):
        def action(control):
            return control["custom_id"].split(":")[0]

        for _ in range(CLICKS):
            if "title" in seen.message:
                seen = await self.timed(f"form: {seen.message['title']}", self.world.submit(seen, user))
            if not seen.controls:
                return
            shuffled = self.rng.sample(seen.controls, len(seen.controls))
            control = min(shuffled, key=lambda it: len(self.times[action(it)]))
            picks = [self.rng.choice(control["options"])["value"]] if "options" in control else []
            seen = await self.timed(action(control), self.world.click(seen, user, control, *picks))

    async def post_with(self, action):
        def holding():
            return [post for post in self.world.posts(self.server) if post.named(action)]

        await until(holding)
        return holding()[-1]

    async def walk(self):
        world, server = self.world, self.server
        await world.slash(server, ADMIN_ID, "race")
        await self.follow(await self.post_with("race.answer"), 1)
        for member in range(1, ROUNDS + 1):
            await self.timed("/setup daily", world.set_up_daily(server))
            post = await self.post_with("daily.play")
            for _ in range(3):
                await self.follow(post, member)
            for name in ("stats", "leaderboard", "privacy"):  # of somebody with a past
                await self.timed(f"/{name}", world.slash(server, member, name))
            for name, options in commands(world, server, self.rng):
                admin = next(ADMINS)
                await world.slash(server, admin, "language", language="en")  # for /privacy to delete
                await self.follow(
                    await self.timed(f"/{name}", world.slash(server, admin, name, **options)), admin
                )
            for name, option in SUGGESTING:
                text = self.rng.choice(["furiten after riichi", "x" * 100]) if server is LARGE else "t"
                await self.timed(f"typing {option}", world.suggest(server, admin, name, option, text))
            await self.take_side_roads(next(ADMINS))

    async def take_side_roads(self, user):
        """What no command's answer leads to."""
        world, server, question = self.world, self.server, "waits 2223456p234789s"
        await self.follow(await self.timed("message menu", world.ask_about(server, user, question)), user)
        await self.follow(button(world, server, "vote.apply", "", "kiriage", "true", "en"), user)
        posted = payloads.message(world.api.new_id(), server.channel(), {"content": question}, user)
        world.api.posts[server.channel()].append(posted)
        await self.follow(button(world, server, "ask.show", posted["id"]), user)
        checklist = await world.slash(server, user, "rule", topic=CHECKLIST)
        form = await world.click(checklist, user, *checklist.named("checklist.hand"))
        form.controls[0]["placeholder"] = "8z"  # which is submitted, and is no tile
        await self.follow(await world.submit(form, user), user)


def button(world, server, name, *arguments):
    """A message with a button that would take days to come by."""
    only = {
        "type": 2,
        "style": 1,
        "id": 2,
        "label": name,
        "custom_id": actions.Action(name).custom_id(*arguments),
    }
    sent = {"components": [{"type": 1, "id": 1, "components": [only]}]}
    return Seen(payloads.message(world.api.new_id(), server.channel(), sent))


async def measure(folder):
    await fill(Path(folder, "shinpan.db"))
    async with loopback(folder, [SMALL, LARGE]) as world:
        world.set_clock(datetime.now(UTC).replace(hour=12) + timedelta(days=1))
        await world.start()
        tours = [Tour(world, server) for server in (SMALL, LARGE)]
        for tour in tours:
            await tour.walk()
        names = sorted({name for tour in tours for name, taken in tour.times.items() if taken})
        print(f"{'ms':32}{'small: median':>14}{'worst':>7}{'large: median':>16}{'worst':>7}")
        for name in names:
            figures = (tour.times[name] or [float("nan")] for tour in tours)
            print(f"{name:30}" + "".join(f"{median(it):16.1f}{max(it):7.0f}" for it in figures))
        report_stalls(world.bot)
        print("Not reached:", ", ".join(sorted(everything(world) - set(names))) or "nothing")


def everything(world):
    for module in pkgutil.walk_packages(cogs.__path__, "cogs."):
        import_module(module.name)  # which registers its actions
    synced = (
        f"/{command['name']} {sub['name']}".strip()
        for command in world.api.commands
        if command["type"] == 1
        for sub in [it for it in command.get("options", []) if it["type"] == payloads.SUBCOMMAND]
        or [{"name": ""}]
    )
    return {*synced, *actions._HANDLERS}


def main():
    run(measure)


if __name__ == "__main__":
    main()

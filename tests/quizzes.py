"""Playing the quiz games in tests. The right choice is read from the database, as no message tells it."""

from bot.quiz import dealing
from bot.storage import scores

HOUR, DAY = 3600, 86400


async def set_up_daily(chat, time="0:00", timezone="UTC", **options):
    options = {"channel": chat.channel, "time": time, "timezone": timezone} | options
    return await chat.slash("setup daily", who=chat.admin, **options)


async def puzzle_in(chat, seen):
    custom_id = next(it["custom_id"] for it in seen.components if ".answer:" in it.get("custom_id", ""))
    row = await chat.bot.db.one("SELECT content FROM puzzles WHERE id = ?", custom_id.split(":")[1])
    return dealing.puzzle_of(row["content"])


async def answer(chat, seen, right=True, who=None):
    puzzle = await puzzle_in(chat, seen)
    if seen.message.edited_at:
        await chat.env.advance_time(1)  # or it would pass for a double tap
    return await chat.click(seen, seen.buttons[(puzzle.right + (not right)) % len(puzzle.choices)], who=who)


async def play_daily(chat, rights=(True, True, True), who=None):
    """Returns what follows the last of these answers."""
    seen = await chat.slash("daily", who=who)
    for right in rights:
        seen = await chat.click(await answer(chat, seen, right, who), "Continue", who=who)
    return seen


async def choose_topics(chat, *topics):
    panel = await chat.slash("setup start", who=chat.admin)
    menu = next(at for at, it in enumerate(panel.menus) if it["custom_id"] == "daily.topics")
    return await chat.choose(panel, *topics, menu=menu, who=chat.admin)


async def totals(db):
    return [tuple(row) for row in await db.all("SELECT * FROM totals")]


async def assert_totals_match_answers(db):
    kept = await totals(db)
    async with db.transaction() as tx:
        await scores.rebuild(tx)
    assert await totals(db) == kept


def deal_once(monkeypatch):
    """For tests of many days, in which the puzzles themselves do not matter."""
    deal, dealt = dealing.deal, {}

    def cached(kind, level, house):
        return dealt.get(level) or dealt.setdefault(level, deal(kind, level, house))

    monkeypatch.setattr(dealing, "deal", cached)

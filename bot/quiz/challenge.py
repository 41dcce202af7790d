"""A daily challenge's three puzzles, and the streaks of those who play."""

from dataclasses import dataclass
from itertools import cycle, groupby

from bot.parsing.rulesets import read_rules
from bot.quiz import dealing
from bot.quiz.dealing import USUAL_TOPICS, OwnPuzzle, in_background, puzzle_of, secret_random
from bot.service.worker import compute
from bot.storage import dailies, puzzles, questions
from bot.storage.dailies import Daily, Schedule
from bot.storage.database import Database, Reader
from bot.storage.puzzles import OWN, Draft, Stored
from bot.storage.questions import OwnQuestion
from config.presets import GENERAL, HouseRules
from rules.puzzles import Level

Written = tuple[tuple[int, OwnQuestion], ...]


@dataclass(frozen=True, slots=True)
class Streaks:
    current: int
    best: int
    days: int


async def streaks(db: Reader, server_id: int, user_id: int) -> Streaks:
    """A streak lives on while the open challenge can still be played."""
    played = await dailies.numbers_played(db, server_id, user_id)
    runs = [len(list(run)) for _, run in groupby(enumerate(played), lambda pair: pair[1] - pair[0])]
    latest = await dailies.latest(db, server_id)
    alive = played and latest and played[-1] >= latest.number - 1
    return Streaks(runs[-1] if alive else 0, max(runs, default=0), len(played))


def _deal(
    subjects: list[str], levels: list[Level], written: Written, house: HouseRules, *asked: str
) -> list[Draft]:
    """The subjects take turns. Once the server's own questions run out, the others stand in."""
    drafts, left = list[Draft](), list(written)
    for subject, level in zip(cycle(subjects), levels, strict=False):
        if subject == OWN and left:
            drafts.append(dealing.deal_own(*left.pop(0), level))
            continue
        stand_ins = [it for it in subjects if it != OWN] or USUAL_TOPICS
        topic = secret_random().choice(stand_ins) if subject == OWN else subject
        drafts.append(dealing.deal_on(topic, level, house, [*asked, *(it.kind for it in drafts)]))
    return drafts


def _shuffled(topics: tuple[str, ...]) -> list[str]:
    return secret_random().sample(topics, len(topics))


async def deal_first(db: Reader, schedule: Schedule, house: HouseRules) -> Draft:
    topics = schedule.topics or USUAL_TOPICS
    written = await questions.next_up(db, schedule.server_id, 1) if OWN in topics else {}
    (first,) = await in_background(_deal, _shuffled(topics), [Level.EASY], (*written.items(),), house)
    return first


def _deal_rest(first: str, topics: tuple[str, ...], written: Written, rules: str | None) -> list[Draft]:
    """On the other topics first."""
    puzzle, house = puzzle_of(first), read_rules(rules, GENERAL) if rules else dealing.ruled(first)[1]
    used, kind = (OWN, OWN) if isinstance(puzzle, OwnPuzzle) else (puzzle.topic, puzzle.kind)
    subjects = sorted(_shuffled(topics), key=lambda it: it == used)
    return _deal(subjects, [Level.MEDIUM, Level.HARD], written, house, kind)


async def all_puzzles(db: Database, daily: Daily) -> list[Stored]:
    """Only the first is made with the post, which matters when thousands of posts are due."""
    todays = await puzzles.of_daily(db, daily.server_id, daily.number)
    if len(todays) > 1:
        return todays
    schedule = await dailies.schedule(db, daily.server_id)
    topics = (schedule and schedule.topics) or USUAL_TOPICS
    written = [*(await questions.not_in_the_daily(db, daily.server_id)).items()][:2] if OWN in topics else []
    rest = await compute(_deal_rest, todays[0].content, topics, tuple(written), daily.rules)
    async with db.transaction() as tx:
        if len(await puzzles.of_daily(tx, daily.server_id, daily.number)) == 1:
            for position, draft in enumerate(rest, 2):
                await puzzles.add(tx, draft, position, server_id=daily.server_id, daily=daily.number)
        return await puzzles.of_daily(tx, daily.server_id, daily.number)

"""What every game does with an answer."""

from dataclasses import dataclass
from datetime import datetime

from bot.quiz import clock
from bot.quiz.dealing import puzzle_of
from bot.storage import dailies, puzzles, scores
from bot.storage.database import Reader, Transaction
from bot.storage.puzzles import Given, Stored
from rules.core.errors import Impossible
from rules.puzzles import Level

POINTS = {Level.EASY: 100, Level.MEDIUM: 200, Level.HARD: 300}


@dataclass(frozen=True, slots=True)
class Click:
    """A `hasty` one came before its puzzle could be read."""

    user_id: int
    name: str
    puzzle_id: int
    choice: int
    at: datetime
    hasty: bool


async def require_puzzle(db: Reader, puzzle_id: int) -> Stored:
    if stored := await puzzles.load(db, puzzle_id):
        return stored
    raise Impossible("quiz.gone")


async def require_try(db: Reader, server_id: int, number: int, user_id: int) -> None:
    if await dailies.try_is_spent(db, server_id, number, user_id):
        raise Impossible("quiz.spent")


async def record(tx: Transaction, click: Click, worth: float) -> tuple[Stored, Given, bool]:
    """The puzzle, the user's answer, and whether that is this one: only the first counts.

    A right answer earns `worth` times the points of its level. A challenge's go to its own day.
    """
    stored = await require_puzzle(tx, click.puzzle_id)
    if earlier := await puzzles.answers_of(tx, click.user_id, stored.id):
        return stored, earlier[stored.id], False
    if not stored.is_open:
        raise Impossible("quiz.too_late" if stored.race_id else "quiz.closed")
    if click.hasty:
        raise Impossible("quiz.hasty")
    if stored.server_id and stored.daily and (daily := await dailies.latest(tx, stored.server_id)):
        await require_try(tx, daily.server_id, daily.number, click.user_id)
        day = daily.day
    else:
        day = await clock.local_day(tx, stored.server_id, click.at)
    puzzle = puzzle_of(stored.content)
    correct = click.choice == puzzle.right
    given = Given(click.choice, correct, round(POINTS[puzzle.level] * worth) if correct else 0)
    await puzzles.add_answer(tx, stored.id, click.user_id, given, click.at, day)
    if stored.server_id:
        await scores.name_player(tx, stored.server_id, click.user_id, click.name)
    return stored, given, True

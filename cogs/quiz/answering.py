"""What every game does with a click on a choice."""

from discord.utils import utcnow

from bot.discord.context import Interaction
from bot.discord.requests import Refusal
from bot.quiz import clock
from bot.storage import puzzles, scores
from bot.storage.database import Transaction
from bot.storage.puzzles import Given, Stored
from cogs.quiz import cards
from rules.puzzles import Level

POINTS = {Level.EASY: 100, Level.MEDIUM: 200, Level.HARD: 300}


async def record(
    tx: Transaction, interaction: Interaction, puzzle_id: int, choice: int, worth: float
) -> tuple[Stored, Given, bool]:
    """The puzzle, the user's answer, and whether that is this one: only the first counts.

    A right answer earns `worth` times the points of its level.
    """
    user, now = interaction.user, utcnow()
    stored = await puzzles.load(tx, puzzle_id)
    if not stored:
        raise Refusal("app.outdated")
    if earlier := await puzzles.answers_of(tx, user.id, puzzle_id):
        return stored, earlier[puzzle_id], False
    if not stored.is_open:
        raise Refusal("race.too_late" if stored.race_id else "daily.closed")
    puzzle = cards.puzzle_of(stored.content)
    correct = choice == puzzle.right
    given = Given(choice, correct, round(POINTS[puzzle.level] * worth) if correct else 0)
    await puzzles.add_answer(
        tx, puzzle_id, user.id, given, now, await clock.local_day(tx, stored.server_id, now)
    )
    if stored.server_id:
        await scores.name_player(tx, stored.server_id, user.id, user.display_name)
    return stored, given, True

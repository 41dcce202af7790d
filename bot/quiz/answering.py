"""What every game does with a click on a choice."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache

from discord.utils import utcnow

from bot.client import Shinpan
from bot.context import Interaction
from bot.quiz import cards, clock
from bot.storage import puzzles, scores
from bot.storage.database import Transaction
from bot.storage.puzzles import Given, Stored
from bot.ui.actions import Handler
from bot.ui.messages import Part, update
from bot.ui.serving import Refusal
from rules.puzzles import Level

POINTS = {Level.EASY: 100, Level.MEDIUM: 200, Level.HARD: 300}
AT_ONCE = 16


@lru_cache(1)
def turns(bot: Shinpan) -> asyncio.Semaphore:
    """A crowd queues here, so that it never fills the queues of the database and the threads."""
    return asyncio.Semaphore(AT_ONCE)


def in_turn(work: Callable[..., Awaitable[list[Part]]]) -> Handler:
    """A handler that shows privately what `work` returns. One that has to queue asks Discord to wait."""

    async def handler(interaction: Interaction, *arguments: str) -> None:
        queue = turns(interaction.client)
        if queue.locked():
            in_place = interaction.message and interaction.message.flags.ephemeral
            await interaction.response.defer(ephemeral=True, thinking=not in_place)
        async with queue:
            parts = await work(interaction, *arguments)
        await update(interaction, *parts)

    return handler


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

"""Endless private practice: puzzles near the player's rating, and the traps that caught them once more."""

from collections.abc import Sequence
from random import Random
from sqlite3 import Row

from discord import ButtonStyle, SelectOption, ui

from bot.discord.actions import action
from bot.discord.context import Interaction
from bot.discord.messages import Part
from bot.puzzles import name_of
from bot.service.worker import compute
from bot.storage import puzzles, ratings, users
from cogs.quiz import cards
from cogs.quiz.answering import record
from cogs.quiz.crowd import in_turn
from rules.core.ruleset import Ruleset
from rules.puzzles import Kind, Level, Topic, traps_of

ANY = "any"
STRENGTHS = {Level.EASY: 1000, Level.MEDIUM: 1200, Level.HARD: 1400}
SPREAD = 80  # how far from the rating a puzzle's strength strays
ELO_K, ELO_SCALE = 40, 400
REMEMBERED = 300  # answers
REST = 2  # answers before a missed trap comes back
REVIEW_SHARE = 0.5


def rated(rating: int, level: Level, correct: bool) -> int:
    """Elo, against a puzzle of fixed strength."""
    expected: float = 1 / (1 + 10.0 ** ((STRENGTHS[level] - rating) / ELO_SCALE))
    return rating + round(ELO_K * (correct - expected))


def level_near(rating: int, rng: Random) -> Level:
    aim = rng.gauss(rating, SPREAD)
    return min(Level, key=lambda level: abs(STRENGTHS[level] - aim))


def missed_trap(recent: Sequence[Row], kinds: Sequence[Kind], rules: Ruleset) -> tuple[Kind, str] | None:
    """Of the traps whose last answer was wrong, the one that has waited longest."""
    last: dict[tuple[str, str], bool] = {}
    for age, (kind, trap, correct) in enumerate(recent):
        last.setdefault((kind, trap), not correct and age >= REST)
    possible = {(kind, trap.name) for kind in kinds for trap in traps_of(kind, rules)}
    due = [(Kind(kind), trap) for (kind, trap), is_due in last.items() if is_due and (kind, trap) in possible]
    return due[-1] if due else None


@in_turn
async def serve_puzzle(interaction: Interaction, wanted: str) -> list[Part]:
    """`wanted` is a topic, or ANY."""
    db, user_id, rng = interaction.client.db, interaction.user.id, cards.secret_random()
    context = await interaction.client.context(interaction)
    say, kinds = context.say, list(Kind) if wanted == ANY else Topic(wanted).kinds
    missed = missed_trap(await puzzles.recent_answers(db, user_id, REMEMBERED), kinds, context.house.rules)
    kind, trap = missed if missed and rng.random() < REVIEW_SHARE else (rng.choice(kinds), None)
    rating = (await ratings.load(db, user_id))[kind.topic]
    draft = await compute(cards.deal, kind, level_near(rating, rng), context.house, trap)
    async with db.transaction() as tx:
        await users.ensure(tx, user_id)
        puzzle_id = await puzzles.add(tx, draft, user_id=user_id)
    card = await cards.card(draft.content, say)
    heading = say("practice.again" if trap else "practice.title")
    return [*card.under(heading), *card.choices(_answer, puzzle_id, wanted)]


_next = action("practice.next")(serve_puzzle)


@action("practice.answer")
@in_turn
async def _answer(interaction: Interaction, puzzle_id: str, wanted: str, choice: str) -> list[Part]:
    say, user_id = (await interaction.client.context(interaction)).say, interaction.user.id
    async with interaction.client.db.transaction() as tx:
        stored, given, first = await record(tx, interaction, int(puzzle_id), int(choice), worth=0)
        puzzle = cards.puzzle_of(stored.content)
        before = (await ratings.load(tx, user_id))[puzzle.topic]
        after = rated(before, puzzle.level, given.correct) if first else before
        await ratings.save(tx, user_id, puzzle.topic, after)
    rating = f"{after} ({after - before:+})" if first else str(after)
    gain = say("practice.rating", topic=name_of(puzzle.topic, say), rating=rating)
    topics = [SelectOption(label=name_of(topic, say), value=topic) for topic in Topic]
    return [
        *await cards.verdict(stored.content, given, say, gain),
        ui.ActionRow(_next.button(say("practice.next"), wanted, style=ButtonStyle.success)),
        _next.menu(say("practice.change"), [SelectOption(label=say("practice.any"), value=ANY), *topics]),
    ]

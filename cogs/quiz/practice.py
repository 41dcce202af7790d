"""Endless private practice."""

from discord import ButtonStyle, SelectOption

from bot.discord.actions import action
from bot.discord.context import Interaction
from bot.discord.messages import Part
from bot.puzzles import name_of
from bot.quiz import dealing, training
from bot.quiz.answering import record
from bot.quiz.dealing import ANY
from bot.service.worker import compute
from bot.storage import puzzles, ratings, users
from cogs.quiz import cards
from cogs.quiz.crowd import in_turn
from rules.puzzles import Topic


@in_turn
async def serve_puzzle(interaction: Interaction, wanted: str) -> list[Part]:
    """`wanted` is a topic, or ANY."""
    db, user_id, rng = interaction.client.db, interaction.user.id, dealing.secret_random()
    context = await interaction.client.context(interaction)
    say, kinds = context.say, dealing.kinds_in(wanted, context.house)
    recent = await puzzles.recent_answers(db, user_id, training.REMEMBERED)
    missed = training.missed_trap(recent, kinds, context.house.rules)
    kind, trap = missed if missed and rng.random() < training.REVIEW_SHARE else (rng.choice(kinds), None)
    rating = (await ratings.load(db, user_id))[kind.topic]
    draft = await compute(dealing.deal, kind, training.level_near(rating, rng), context.house, trap)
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
        stored, given, first = await record(tx, cards.click_of(interaction, puzzle_id, choice), worth=0)
        puzzle, _ = dealing.ruled(stored.content)
        before = (await ratings.load(tx, user_id))[puzzle.topic]
        after = training.rated(before, puzzle.level, given.correct) if first else before
        await ratings.save(tx, user_id, puzzle.topic, after)
    rating = f"{after} ({after - before:+})" if first else str(after)
    gain = say("practice.rating", topic=name_of(puzzle.topic, say), rating=rating)
    topics = [SelectOption(label=name_of(topic, say), value=topic) for topic in Topic]
    onward = _next.button(say("practice.next"), wanted, style=ButtonStyle.success)
    return [
        *await cards.verdict(stored, given, say, gain, onward),
        _next.menu(say("practice.change"), [SelectOption(label=say("practice.any"), value=ANY), *topics]),
    ]

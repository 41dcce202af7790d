"""Sitting an exam, in private."""

from discord import ButtonStyle, SelectOption

from bot.discord.actions import action
from bot.discord.context import Interaction
from bot.discord.messages import Part
from bot.puzzles import name_of
from bot.quiz import exam
from bot.quiz.answering import record
from bot.quiz.dealing import ruled
from bot.quiz.exam import PASS_MARK, QUESTIONS, Paper
from bot.service.worker import compute
from bot.storage import exams
from bot.text.phrasebook import Phrasebook
from cogs.quiz import cards
from cogs.quiz.crowd import in_turn
from rules.puzzles import Topic


@in_turn
async def open_exam(interaction: Interaction, topic: str) -> list[Part]:
    context = await interaction.client.context(interaction)
    exam_id = await exam.begin(interaction.client.db, interaction.user.id, topic, context.house)
    return await _next_step(interaction, str(exam_id))


async def _next_step(interaction: Interaction, exam_id: str) -> list[Part]:
    db, user_id = interaction.client.db, interaction.user.id
    say = (await interaction.client.context(interaction)).say
    stored = await exam.next_puzzle(db, int(exam_id), user_id)
    if not stored:
        return await compute(_result, exam_id, await exam.paper_of(db, int(exam_id), user_id), say)
    card, heading = await cards.card(stored.content, say), _heading(stored.position, say)
    if stored.position == 1:
        heading += "\n" + say("exam.terms", mark=PASS_MARK)
    return [*card.under(heading), *card.choices(_answer, stored.id)]


_next = action("exam.next")(in_turn(_next_step))


def _heading(position: int, say: Phrasebook) -> str:
    return say("exam.question", position=position, of=QUESTIONS)


@action("exam.answer")
@in_turn
async def _answer(interaction: Interaction, puzzle_id: str, choice: str) -> list[Part]:
    """The puzzle stays on screen, or a double tap would answer the next."""
    async with interaction.client.db.transaction() as tx:
        stored, given, _ = await record(tx, cards.click_of(interaction, puzzle_id, choice), worth=0)
        if (last := stored.position == QUESTIONS) and stored.exam_id:
            await exams.finish(tx, stored.exam_id)
    say = (await interaction.client.context(interaction)).say
    card, label = await cards.card(stored.content, say), say("exam.result" if last else "daily.continue")
    onward = _next.button(label, stored.exam_id, style=ButtonStyle.success)
    shown = card.under(f"{_heading(stored.position, say)}\n{say('exam.noted')}", onward)
    return [*shown, *card.closed_choices(given.choice, ButtonStyle.primary)]


def _result(exam_id: str, paper: Paper, say: Phrasebook) -> list[Part]:
    right = QUESTIONS - len(paper.misses)
    topics = {it.id: ruled(it.content)[0].topic for it in paper.puzzles}
    lines = [
        say("exam.passed" if right >= PASS_MARK else "exam.failed", right=right, of=QUESTIONS, mark=PASS_MARK)
    ]
    names = {topic: name_of(topic, say) for topic in Topic if topic in topics.values()}
    for topic, name in names.items():
        marks = [given.correct for id_, given in paper.given.items() if topics[id_] == topic]
        lines.append("- " + say("stats.topic", topic=name, right=sum(marks), answered=len(marks)))
    misses = [
        SelectOption(label=f"{it.position}. {names[topics[it.id]]}", value=str(it.id)) for it in paper.misses
    ]
    return ["\n".join(lines), _review.menu(say("exam.review"), misses, exam_id) if misses else ""]


@action("exam.review")
@in_turn
async def _review(interaction: Interaction, exam_id: str, puzzle_id: str) -> list[Part]:
    say = (await interaction.client.context(interaction)).say
    paper = await exam.paper_of(interaction.client.db, int(exam_id), interaction.user.id)
    stored, *later = (it for it in paper.misses if it.id >= int(puzzle_id))
    if later:
        onward = _review.button(say("exam.next_miss"), exam_id, later[0].id, style=ButtonStyle.success)
    else:
        onward = _next.button(say("exam.result"), exam_id, style=ButtonStyle.success)
    place = say("exam.place", position=stored.position)
    return await cards.verdict(stored, paper.given[stored.id], say, place, onward, recall=True)

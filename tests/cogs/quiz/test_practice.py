from io import BytesIO

import pytest
from PIL import Image

from bot.quiz import training
from bot.storage import ratings
from rules.puzzles import Level, Topic
from tests.quizzes import answer, puzzle_in, totals


async def test_practice_works_in_a_dm_and_outlives_a_restart(chat):
    user = chat.member.user
    seen = await chat.slash("practice", who=user, topic="waits")
    await chat.restart()
    verdict = await answer(chat, seen, who=user)
    assert "🟩 Right" in verdict.text and "Waits rating 10" in verdict.text
    assert "Waits ·" in (await chat.click(verdict, "Next puzzle", who=user)).text


async def test_it_is_private_changes_topic_and_never_reaches_the_board(chat):
    seen = await chat.slash("practice")
    verdict = await answer(chat, seen)
    after = await chat.choose(verdict, "table", menu=-1)
    assert seen.private and after.id == seen.id and "Table rulings ·" in after.text
    assert not await totals(chat.bot.db)


async def test_a_strong_player_gets_hard_puzzles_in_that_topic_only(chat):
    await chat.slash("practice")
    async with chat.bot.db.transaction() as tx:
        await ratings.save(tx, chat.member.id, Topic.KAN, 2000)
        await ratings.save(tx, chat.member.id, Topic.WAITS, 400)
    assert "Kan · Hard" in (await chat.slash("practice", topic="kan")).text
    assert "Waits · Easy" in (await chat.slash("practice", topic="waits")).text


async def test_a_missed_trap_comes_back_with_new_tiles_until_it_is_solved(chat, monkeypatch):
    monkeypatch.setattr(training, "REVIEW_SHARE", 1)
    first = await chat.slash("practice", topic="waits")
    missed = await puzzle_in(chat, first)
    assert "(-" in (await answer(chat, first, right=False)).text
    for _ in range(training.REST):
        await answer(chat, await chat.slash("practice", topic="kan"))
    again = await chat.slash("practice", topic="waits")
    puzzle = await puzzle_in(chat, again)
    assert "a second try" in again.text and puzzle.trap == missed.trap and puzzle.question != missed.question
    await answer(chat, again)
    assert "a second try" not in (await chat.slash("practice", topic="waits")).text


def test_a_rating_moves_most_on_a_surprise():
    assert [training.rated(1000, level, True) for level in Level] == [1020, 1030, 1036]
    assert [training.rated(1000, level, False) for level in Level] == [980, 990, 996]


async def test_second_tries_never_come_in_a_row(chat, monkeypatch):
    monkeypatch.setattr(training, "REVIEW_SHARE", 1)
    served = ""
    for _ in range(12):
        seen = await chat.slash("practice")
        served += "2" if "a second try" in seen.text else "1"
        await answer(chat, seen, right=False)
    assert "2" in served and "22" not in served and "212" not in served


@pytest.mark.parametrize(("misses", "result"), [(4, "Passed: 16 of 20"), (5, "Not passed: 15 of 20")])
async def test_an_exam_outlives_a_restart_and_is_marked_at_the_end(chat, misses, result):
    seen, puzzles = await chat.slash("practice", exam=True), []
    for position in range(1, 21):
        if position == 8:
            await chat.restart()
            assert "not answered a puzzle" in (await chat.slash("stats")).text
            seen = await chat.slash("practice", exam=True)
        assert seen.private and f"Exam · {position} of 20" in seen.text
        puzzles.append(await puzzle_in(chat, seen))
        noted = await answer(chat, seen, right=position > misses)
        assert "🟩" not in noted.text and "🟥" not in noted.text
        seen = await chat.click(noted, noted.buttons[0])
    assert result in seen.text and len(seen.entries) == misses
    assert {it.topic for it in puzzles} == set(Topic)
    seen = await chat.choose(seen, seen.entries[0])
    for position in range(1, misses + 1):
        assert "Not quite" in seen.text and f"question {position}" in seen.text
        seen = await chat.click(seen, seen.buttons[0])
    assert result in seen.text and "1 of 20" in (await chat.slash("practice", exam=True)).text


async def test_an_exam_goes_on_though_its_first_puzzle_borrowed_other_rules(chat):
    """A referee's puzzle needs a table of penalties, which the general rules lack."""
    await answer(chat, await chat.slash("practice", exam=True, topic="referee"))
    assert "2 of 20" in (await chat.slash("practice", exam=True, topic="referee")).text


async def test_a_verdict_leaves_out_a_table_that_would_push_it_off_the_screen(chat):
    seen = await chat.slash("practice", topic="furiten")
    asked = Image.open(BytesIO(chat.files(seen)[0]))
    shown = Image.open(BytesIO(chat.files(await answer(chat, seen))[0]))
    assert shown.height / shown.width < 0.7 and shown.height <= asked.height

import re

import pytest

from bot.quiz import dealing
from cogs.quiz import crowd
from rules.puzzles import Level, Topic
from tests.harness import Seen
from tests.quizzes import (
    DAY,
    answer,
    assert_totals_match_answers,
    choose_topics,
    play_daily,
    puzzle_in,
    set_up_daily,
)


async def test_a_member_plays_three_puzzles_and_shares_the_result(chat):
    await set_up_daily(chat)
    (post,) = chat.posts()
    assert "Daily challenge #1" in post.text and post.buttons == ["Play"] and post.alt_texts
    seen, played = await chat.click(post, "Play"), []
    for right in (True, False, True):
        assert seen.private
        played.append(await puzzle_in(chat, seen))
        verdict = await answer(chat, seen, right)
        assert verdict.id == seen.id and ("🟩 Right" if right else "🟥 Not quite") in verdict.text
        assert not re.search("[✅❌⚠]|/[a-z]+ |`[a-z]+:", verdict.text) and len(verdict.text) < 400
        seen = await chat.click(verdict, "Continue")
    assert [puzzle.level for puzzle in played] == list(Level)
    assert {puzzle.topic for puzzle in played} == {Topic.RIICHI, Topic.KAN, Topic.FURITEN}
    shared = await chat.click(seen, "Share in this channel")
    assert not shared.private
    assert shared.text == "**Shinpan daily #1**\n🟩🟥🟩 400 points\n🔥 A streak of 1 day\n-# `member`"
    assert "🟥 Not quite" in (await chat.click(seen, "Answer 2")).text


async def test_the_choices_differ_only_in_their_label_and_index(chat):
    await set_up_daily(chat)
    buttons = [it for it in (await chat.slash("daily")).components if it["type"] == 2]
    assert [it["custom_id"] for it in buttons] == [f"daily.answer:1:{at}" for at in range(len(buttons))]
    assert len({it["style"] for it in buttons}) == 1


async def test_only_the_first_answer_counts(chat):
    await set_up_daily(chat)
    first, second = await chat.slash("daily"), await chat.slash("daily")
    await answer(chat, first, right=False)
    assert "Not quite" in (await answer(chat, second, right=True)).text
    assert "**0** · 0/1 right" in (await chat.slash("leaderboard")).text
    await assert_totals_match_answers(chat.bot.db)


async def test_a_restart_and_new_rules_change_nothing(chat):
    await set_up_daily(chat)
    await chat.slash("ruleset use", who=chat.admin, preset="tenhou3")
    seen = await chat.slash("daily")
    await chat.restart()
    for _ in range(3):
        assert "Tenhou" not in seen.text
        verdict = await answer(chat, seen)
        assert "🟩 Right" in verdict.text
        seen = await chat.click(verdict, "Continue")
    assert sum("Daily challenge #" in post.text for post in chat.posts()) == 1


async def test_the_full_ruling_leaves_the_verdict_alone(chat):
    await set_up_daily(chat)
    verdict = await answer(chat, await chat.slash("daily"))
    ruling = await chat.click(verdict, "Full ruling")
    assert ruling.private and ruling.id != verdict.id and ruling.text[0] in "✅❌⚠"


async def test_the_next_post_has_the_answers_and_closes_the_last(chat):
    await set_up_daily(chat)
    await play_daily(chat, (True, False))
    await play_daily(chat, (False,), who=chat.admin)
    unanswered = await chat.slash("daily")
    await chat.env.advance_time(DAY)
    old, new = chat.posts()
    assert len(re.findall(r"\|\|.+\|\|", new.text)) == 3
    assert re.search(r"1 of 2 right\n.*0 of 1 right\n.*nobody answered", new.text)
    assert "🥇 `member` **100**" in new.text and "`admin`" not in new.text
    assert "That challenge is over" in (await answer(chat, unanswered)).text
    assert "Daily #2 · 1 of 3" in (await chat.click(old, "Play")).text


async def test_daily_says_when_there_is_nothing_to_play(chat):
    assert "/setup daily" in (await chat.slash("daily")).text
    await set_up_daily(chat, "9am")
    seen = await chat.slash("daily")
    assert seen.private and "<t:1767258000:R>" in seen.text and not chat.posts()


async def test_a_crowd_is_asked_to_wait_and_then_served(chat, monkeypatch):
    monkeypatch.setattr(crowd, "FEW", 0)
    await set_up_daily(chat)
    seen = await chat.click(chat.posts()[0], "Play")
    assert seen.private and chat.env.http_requests[-2].json["type"] == 5
    puzzle = await puzzle_in(chat, seen)
    await chat.env.advance_time(1)
    await chat.member.click(seen.message, label=seen.buttons[puzzle.right])
    shown = chat.channel.history(viewer=chat.member)[-1]
    assert shown.id == seen.id and "🟩 Right" in Seen(shown).text


async def test_forgetting_a_user_leaves_no_trace_and_true_totals(chat):
    await set_up_daily(chat)
    await play_daily(chat)
    await play_daily(chat, (True,), who=chat.admin)
    await answer(chat, await chat.slash("practice"))
    db = chat.bot.db
    async with db.transaction() as tx:
        await tx.run("DELETE FROM users WHERE id = ?", chat.member.id)
    for (table,) in await db.all("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert chat.member.id not in [
            value for row in await db.all(f"SELECT * FROM {table}") for value in row
        ]
    assert "🥇 `admin`" in (await chat.slash("leaderboard")).text
    await assert_totals_match_answers(db)


@pytest.mark.parametrize(
    ("locale", "title"), [("ja", "デイリー"), ("zh-CN", "每日挑战"), ("zh-TW", "每日挑戰")]
)
async def test_the_post_is_in_the_admins_language_and_play_in_the_players(chat, locale, title):
    chat.set_locale(locale)
    await set_up_daily(chat)
    assert title in chat.posts()[0].text
    seen = await answer(chat, await chat.slash("daily"))
    assert "🟩" in seen.text and "Continue" not in seen.buttons
    chat.set_locale("en-GB")
    assert "Daily #1 · 2 of 3" in (await chat.slash("daily")).text


async def test_two_servers_get_different_puzzles(chat):
    for server in (chat, chat.another_server()):
        await set_up_daily(server)
        await server.slash("daily")
    rows = await chat.bot.db.all("SELECT content FROM puzzles")
    assert len({dealing.puzzle_of(content).question for (content,) in rows}) == 6


async def test_what_leads_to_a_puzzle_stands_at_the_top_and_its_choices_at_the_bottom(chat):
    """So that the second half of a double tap lands on neither."""
    await set_up_daily(chat)
    puzzles = [
        await chat.slash("daily"),
        await chat.slash("practice"),
        await chat.slash("practice", exam=True),
    ]
    for seen in puzzles:
        assert "accessory" not in seen.components[0] and ".answer:" in seen.components[-1]["custom_id"]
    for seen in [*chat.posts(), *[await answer(chat, it) for it in puzzles]]:
        assert seen.components[0]["accessory"]["label"] in ("Play", "Continue", "Next puzzle")
        assert not any(".answer:" in it.get("custom_id", "") for it in seen.components)


@pytest.mark.parametrize("game", [{}, {"exam": False}, {"exam": True}])
async def test_the_second_half_of_a_double_tap_answers_nothing(chat, game):
    await set_up_daily(chat)
    verdict = await answer(chat, await chat.slash("practice" if game else "daily", **game))
    unseen = await chat.click(verdict, verdict.buttons[0])
    await chat.env.advance_time(0.3)
    refusal = await chat.click(unseen, unseen.buttons[0])
    assert refusal.private and refusal.id != unseen.id and "double tap" in refusal.text
    assert len(await chat.bot.db.all("SELECT * FROM answers")) == 1
    await answer(chat, unseen)
    assert len(await chat.bot.db.all("SELECT * FROM answers")) == 2


async def test_a_day_on_one_topic_asks_each_of_its_kinds(chat):
    await set_up_daily(chat)
    await choose_topics(chat, "scoring")
    await chat.env.advance_time(DAY)
    await chat.slash("daily")
    kinds = await chat.bot.db.all("SELECT kind FROM puzzles WHERE daily = 2")
    assert {kind for (kind,) in kinds} == {"fu", "points", "payment"}


async def test_a_result_is_shared_once(chat):
    await set_up_daily(chat)
    for day in (1, 2):
        await chat.click(await play_daily(chat), "Share in this channel")
        await chat.restart()
        again = await chat.click(await chat.slash("daily"), "Share in this channel")
        assert again.private and "already shared" in again.text
        assert sum("Shinpan daily" in it.text for it in chat.posts()) == day
        await chat.env.advance_time(DAY)


@pytest.mark.parametrize("topics", [*([it] for it in Topic), [Topic.WAITS, Topic.TABLE]], ids=str)
async def test_admins_choose_the_topics(chat, topics):
    await set_up_daily(chat, "1am")
    await choose_topics(chat, *topics)
    await set_up_daily(chat)
    seen, played = await chat.slash("daily"), []
    for _ in range(3):
        played.append((await puzzle_in(chat, seen)).topic)
        seen = await chat.click(await answer(chat, seen), "Continue")
    assert set(played) == set(topics) and "600 points" in seen.text

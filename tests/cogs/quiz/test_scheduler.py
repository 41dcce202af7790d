"""Exactly one post for each local day, in virtual time that starts on 1 January 2026 at 00:00 UTC."""

import random
import sqlite3
import sys
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

import pytest

from bot.quiz.challenge import streaks
from bot.storage import dailies
from tests.quizzes import DAY, HOUR, answer, deal_once, play_daily, set_up_daily

MESSAGES = "/channels/*/messages"


def posted_at(chat, zone="UTC", channel=None):
    return [f"{post.message.created_at.astimezone(ZoneInfo(zone)):%d %H:%M}" for post in chat.posts(channel)]


def sent(chat):
    return [it for it in chat.env.http_requests if it.method == "POST" and it.path.endswith("/messages")]


async def status(chat):
    return await chat.slash("setup start", who=chat.admin)


async def test_after_downtime_it_posts_today_late_and_no_backlog(chat):
    await set_up_daily(chat, "9:00")
    await chat.env.advance_time(10 * HOUR)
    await play_daily(chat, [True])
    await chat.restart(down_for=3 * DAY + HOUR)
    await chat.restart(down_for=DAY + 20 * HOUR)
    await chat.env.advance_time(3 * HOUR)
    assert posted_at(chat) == ["01 09:00", "04 11:00", "06 09:00"]


async def test_a_changed_time_or_zone_never_repeats_a_day(chat):
    await set_up_daily(chat, "9:00", "Tokyo")
    await set_up_daily(chat, "21:00", "Tokyo")
    await chat.env.advance_time(13 * HOUR)
    await set_up_daily(chat, "7am", "Los Angeles")
    await chat.env.advance_time(2 * DAY)
    assert posted_at(chat) == ["01 00:00", "02 15:00"]


async def test_a_pause_breaks_no_streak(chat):
    paused = await chat.click(await set_up_daily(chat), "Pause", who=chat.admin)
    await play_daily(chat)
    await chat.env.advance_time(3 * DAY)
    assert "Paused" in paused.text and len(chat.posts()) == 1
    await chat.click(paused, "Resume", who=chat.admin)
    assert "A streak of 2 days" in (await play_daily(chat)).text


async def test_a_crash_after_sending_does_not_post_again(chat, monkeypatch, logged_errors):
    async def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(dailies, "mark_posted", fail)
        await set_up_daily(chat)
    assert "disk I/O error" in logged_errors.pop()
    await chat.restart(down_for=HOUR)
    assert len(chat.posts()) == 1 and "Daily #1" in (await chat.slash("daily")).text


async def test_a_failed_request_is_tried_again_with_the_same_nonce(chat):
    chat.env.inject_error("POST", MESSAGES, status=503)
    await set_up_daily(chat)
    assert "on its way" in (await chat.slash("daily")).text
    await chat.env.advance_time(HOUR)
    first, second = (request.json["nonce"] for request in sent(chat))
    assert posted_at(chat) == ["01 00:01"] and first == second and len(first) <= 25


async def test_a_day_whose_post_never_went_out_takes_no_number(chat):
    chat.env.inject_error("POST", MESSAGES, status=503)
    await set_up_daily(chat)
    await chat.restart(down_for=2 * DAY)
    (post,) = chat.posts()
    assert "#1" in post.text and "2026-01-03" in post.text and "Answers" not in post.text


async def test_a_refusal_stops_that_server_only(chat):
    other = chat.another_server()
    for server in (chat, other):
        await set_up_daily(server)
    chat.env.inject_error("POST", f"/channels/{chat.channel.id}/messages", status=403, code=50013)
    await chat.env.advance_time(2 * DAY + HOUR)
    assert (len(chat.posts()), len(other.posts())) == (1, 3)
    assert "Daily #1" in (await chat.slash("daily")).text
    panel = await status(chat)
    assert "I was not allowed to post there" in panel.text
    await chat.click(panel, "Resume", who=chat.admin)
    assert "#2" in chat.posts()[-1].text


async def test_a_deleted_channel_is_never_posted_to(chat):
    doomed = chat.guild.create_text_channel("quiz")
    await set_up_daily(chat, "9am", channel=doomed)
    chat.env.backend.delete_channel(doomed.id)
    await chat.env.advance_time(DAY)
    assert not sent(chat) and "its channel was deleted" in (await status(chat)).text
    assert "on hold" in (await chat.slash("daily")).text


async def test_it_pings_the_one_role_and_opens_a_thread(chat):
    role = chat.guild.create_role("Quiz", mentionable=True)
    await set_up_daily(chat, role=role, thread=True)
    await chat.env.advance_time(1)
    assert chat.posts()[0].text.startswith(role.mention)
    assert sent(chat)[0].json["allowed_mentions"] == {"parse": [], "roles": [role.id]}
    assert [thread.name for thread in chat.channel.threads] == ["Daily challenge #1"]


async def test_posts_that_are_due_together_are_paced(chat, monkeypatch):
    deal_once(monkeypatch)
    servers = [chat.another_server() for _ in range(10)]
    for server in servers:
        await set_up_daily(server, "9am")
    await chat.env.advance_time(10 * HOUR)
    times = sorted(server.posts()[0].message.created_at for server in servers)
    assert 9 / 50 < (times[-1] - times[0]).total_seconds() < 9 / 42


@pytest.mark.parametrize(
    ("zone", "at"),
    [
        ("America/New_York", time(2, 30)),  # skipped in spring
        ("Europe/London", time(1, 30)),  # repeated in autumn
        ("Australia/Lord_Howe", time(23, 45)),  # where the clocks move by half an hour
    ],
)
async def test_400_days_with_restarts_and_outages(chat, monkeypatch, zone, at):
    deal_once(monkeypatch)
    monkeypatch.setattr("bot.discord.timers.LONGEST_SLEEP", 10 * DAY)
    rng, env, local = random.Random(zone), chat.env, ZoneInfo(zone)
    await set_up_daily(chat, f"{at:%H:%M}", zone)

    up, played = [], set()
    while env.now() < datetime(2026, 1, 1, tzinfo=UTC) + timedelta(400):
        start = env.now()
        for _ in range(rng.randrange(1, 40)):
            await env.advance_time(DAY)
            if env.now().month in (3, 4) and rng.random() < 0.85:
                await answer(chat, await chat.slash("daily"))
                played.add(posts := len(chat.channel.history(viewer=chat.admin)) - 1)
                run = next(back for back in count() if posts - back not in played)
                assert (await streaks(chat.bot.db, chat.guild.id, chat.member.id)).current == run
        up.append((start, env.now()))
        await chat.restart(down_for=rng.choice([0, 5 * HOUR, 19 * HOUR, 3 * DAY]))
    up.append((env.now(), env.now()))

    expected = []
    for day in (date(2025, 12, 31) + timedelta(days) for days in range(450)):
        due = datetime.combine(day, at, local).astimezone(UTC)
        midnight = datetime.combine(day + timedelta(1), time(), local)
        expected += [max(start, due) for start, end in up if due <= end and start < midnight][:1]
    posted = [post.message.created_at for post in chat.posts()]
    assert len(posted) == len(expected) > 350
    assert all(abs(a - b) < timedelta(seconds=5) for a, b in zip(posted, expected, strict=True))
    final = await streaks(chat.bot.db, chat.guild.id, chat.member.id)
    assert (final.current, final.days) == (0, len(played))


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_that_was_a_year_ahead_for_an_hour_stops_nothing(chat, monkeypatch, restart):
    await set_up_daily(chat)
    await chat.env.advance_time(DAY - HOUR / 2)
    with monkeypatch.context() as patch:
        for name, module in [*sys.modules.items()]:
            if name.startswith(("bot.", "cogs.")) and hasattr(module, "utcnow"):
                patch.setattr(module, "utcnow", lambda: chat.env.now() + timedelta(365))
        await chat.env.advance_time(HOUR)
        assert "2027-01-02" in chat.posts()[-1].text
        await play_daily(chat)
    if restart:
        await chat.restart()
    await chat.env.advance_time(2 * DAY)
    assert len(chat.posts()) == 4 and "2026-01-04" in chat.posts()[-1].text
    assert "**600**" in (await chat.slash("leaderboard")).text

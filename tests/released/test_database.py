"""What a released version stored opens whole. Each dump is of one club, with $names for its ids."""

import sqlite3
from contextlib import closing
from pathlib import Path
from string import Template

import pytest

from tests.quizzes import DAY, assert_totals_match_answers, play_daily


def row_counts(database):
    with closing(sqlite3.connect(database)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for (name,) in tables}


@pytest.fixture(autouse=True, params=sorted(Path(__file__).parent.glob("*.sql")), ids=lambda dump: dump.stem)
async def stored(request, chat, tmp_path):
    """Restarts the bot on the dump, and gives the dump's number of rows in each table."""
    dump = Template(request.param.read_text(encoding="utf-8")).substitute(
        server=chat.guild.id, channel=chat.channel.id, admin=chat.admin.id, member=chat.member.id
    )
    chat.database = tmp_path / "released.db"
    with closing(sqlite3.connect(chat.database)) as connection:
        connection.executescript(dump)
    counts = row_counts(chat.database)
    await chat.restart()
    return counts


async def test_no_row_is_lost(chat, stored):
    opened = row_counts(chat.database)
    assert all(opened[table] >= count > 0 for table, count in stored.items())
    await assert_totals_match_answers(chat.bot.db)


async def test_the_club_keeps_its_rules(chat):
    page = (await chat.slash("houserules")).text
    assert "EMA 2025" in page and "Each red five adds a han" in page and "Say it aloud" in page
    assert "Tenhou (3 players)" in (await chat.slash("houserules", who=chat.member.user)).text
    await chat.slash("ruleset undo", who=chat.admin)
    assert "**EMA 2025**, with no changes" in (await chat.slash("houserules")).text


async def test_a_player_keeps_their_scores_and_plays_on(chat):
    assert "🥇 `member` **579** · 5/6 right" in (await chat.slash("leaderboard")).text
    assert "Kan: 2/2 · rating 1030" in (await chat.slash("stats")).text
    result = await chat.slash("daily")
    assert "🟩🟥🟩 400 points" in result.text
    await chat.env.advance_time(DAY + 60)
    assert "1 of 1 right" in chat.posts()[-1].text
    assert "A streak of 2 days" in (await play_daily(chat)).text

import asyncio
import sqlite3
from contextlib import closing

from click.testing import CliRunner

from bot.cli import main
from tests.quizzes import play_daily, set_up_daily


async def test_lost_totals_are_made_again_from_the_answers(chat, tmp_path):
    await set_up_daily(chat)
    await play_daily(chat)
    copy = tmp_path / "copy.db"
    with closing(sqlite3.connect(chat.database)) as live, closing(sqlite3.connect(copy)) as damaged:
        live.backup(damaged)
        damaged.executescript("DELETE FROM totals")
        result = await asyncio.to_thread(
            CliRunner().invoke, main, ["recount"], env={"SHINPAN_DATABASE": str(copy)}
        )
        assert result.exit_code == 0, result.output
        assert damaged.execute("SELECT points, correct FROM totals").fetchall() == [(600, 3)] * 4

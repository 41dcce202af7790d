"""The database fails under a running bot."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.loopback import ADMIN_ID, Fault, Server, until

HOME = Server(0)


@contextmanager
def locked(world):
    with closing(sqlite3.connect(world.database, timeout=30)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(world):
    """The system refuses every write that the process makes to a file."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("needs Linux")
    process = psutil.Process(world.bot.process.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("trouble", [locked, full_disk])
async def test_writers_are_told_readers_go_on_and_all_recovers(world, trouble):
    def edit(server):
        return world.slash(server, ADMIN_ID, "ruleset use", preset="tenhou")

    world.api.faults = [outage := Fault("POST .*/messages", 503, times=1000)]  # so that a post is waiting
    await world.set_up_daily(HOME)
    await until(lambda: world.api.statuses[503])
    with trouble(world):
        edits = asyncio.gather(*map(edit, world.gateway.servers))
        assert "Tenpai" in (await world.slash(HOME, 1, "waits", hand="2223456m234p789s")).text
        for reply in await edits:
            assert reply.private and "cannot use my database" in reply.text
            assert reply.exchange.answered < 8, "each waited out the lock in turn"
            await until(lambda reply=reply: reply.text.split("`")[1] in str(world.bot.errors))
        await until(lambda: f"server {HOME.id} failed" in str(world.bot.errors))
        assert not world.rows("SELECT 1 FROM house_rules UNION SELECT 1 FROM rule_history")
    outage.times = 0
    assert "Tenhou" in (await edit(HOME)).text
    await until(lambda: world.posts(HOME))
    assert world.rows("PRAGMA integrity_check") == [("ok",)]

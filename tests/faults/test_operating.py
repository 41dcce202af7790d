"""What an operator does to a running bot."""

import asyncio
import sys
import time

import pytest

from tests.loopback import ADMIN_ID, Fault, Server, until

HOME = Server(0)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGTERM")


async def shinpan(world, *arguments):
    process = await world.spawn("-m", "bot.cli", *arguments)
    return await process.ended(), "\n".join(process.log)


async def test_backup_stop_restore_and_a_stop_on_a_dead_network(world):
    await world.slash(HOME, ADMIN_ID, "ruleset use", preset="tenhou")
    assert await shinpan(world, "backup", "copy.db") == (0, "copy.db")
    await world.slash(HOME, ADMIN_ID, "ruleset use", preset="wrc2025")

    second = await world.launch()
    assert await second.ended() == 1 and "already running" in second.log[-1]

    world.api.faults = [Fault("/callback", 503)]  # which keeps an answer under way for a second
    under_way = asyncio.create_task(world.slash(HOME, 1, "language", language="ja"))
    await until(lambda: world.api.statuses[503])
    world.bot.process.terminate()
    assert await asyncio.wait_for(world.bot.ended(), 5) == 0
    assert "日本語" in (await under_way).text
    assert world.bot.log[-1].endswith("Stopped") and not world.bot.errors
    assert not world.database.with_name("shinpan.db-wal").exists()

    status, said = await shinpan(world, "restore", "copy.db")
    assert status == 0, said
    await world.start()
    assert "Tenhou" in (await world.slash(HOME, 2, "houserules")).text

    world.gateway.go_deaf()
    began = time.monotonic()
    world.bot.process.terminate()
    assert await world.bot.ended() == 0
    assert time.monotonic() - began < 8, "a close takes 30 s to time out"

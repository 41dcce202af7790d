import gc
import sys

import discord
import pytest

from bot.client import create_bot
from bot.freezing import ServerFreezer
from tests.loopback import Server, payloads


@pytest.fixture
def load(database):
    state = create_bot(database)._connection
    yield lambda: discord.Guild(data=payloads.guild(Server(0)), state=state)
    gc.unfreeze()


async def test_a_replaced_or_removed_server_needs_no_collector(load):
    freezer, old, new, unheld = ServerFreezer(), load(), load(), object()
    await freezer.on_guild_available(old)
    await freezer.on_guild_available(new)
    assert sys.getrefcount(old) == sys.getrefcount(unheld)
    assert old.channels and old.channels[0] is new.channels[0]
    del old
    await freezer.on_guild_remove(new)
    assert sys.getrefcount(new) == sys.getrefcount(unheld)

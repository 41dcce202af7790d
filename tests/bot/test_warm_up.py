import gc
import weakref
from types import SimpleNamespace

from bot.warm_up import ServerFreezer


class Server:
    def __init__(self):
        self.channel_owner = self


async def test_servers_that_a_new_session_replaced_are_freed():
    client = SimpleNamespace(guilds=[])
    freezer, sessions = ServerFreezer(client), []
    try:
        for _ in range(2):
            client.guilds = [Server()]
            sessions.append(weakref.ref(client.guilds[0]))
            await freezer.on_server(client.guilds[0])
            await freezer.on_shard_ready(0)
    finally:
        gc.unfreeze()
    assert [session() for session in sessions] == [None, client.guilds[0]]

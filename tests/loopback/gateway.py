"""The stand-in's gateway: sessions on shards, which can be dropped and resumed."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from itertools import count

from aiohttp import WSMsgType, web

from tests.loopback import payloads

HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 1, 2, 6, 9, 10, 11


class Gateway:
    """`servers` are those that the bot is in. One in `unavailable` is listed but never arrives."""

    def __init__(self, servers, shards):
        self.servers, self.shards = list(servers), shards
        self.unavailable, self.deleted_channels = set(), set()
        self.port = None
        self.greetings = Counter()
        self._events = [asyncio.Queue() for _ in range(shards)]
        self._connections, self._loaded = {}, set()
        self._sequence, self._opening = count(1), asyncio.Lock()

    @property
    def url(self):
        return f"wss://127.0.0.1:{self.port}/"

    @property
    def loaded(self):
        return len(self._loaded) == self.shards

    def _shard_of(self, server_id):
        return (server_id >> 22) % self.shards

    def dispatch(self, server_id, name, data):
        self._events[self._shard_of(server_id)].put_nowait((name, data))

    def drop(self):
        """Cuts every connection, with no goodbye."""
        for _, transport, pump in self._connections.values():
            pump.cancel()
            transport.abort()

    def go_deaf(self):
        """Like a dead network, which does not even answer a close."""
        for _, transport, _ in self._connections.values():
            transport.pause_reading()

    async def invalidate(self, shard=0):
        """The shard must identify again, and is sent all its servers anew."""
        self._loaded.discard(shard)
        await self._connections[shard][0].send_json({"op": INVALID_SESSION, "d": False})

    async def connect(self, request):
        assert request.url.port == self.port, "the API's host has no gateway"
        socket, shard, pump = web.WebSocketResponse(), None, None
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                sent = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if sent["op"] == HEARTBEAT:
                    await socket.send_json({"op": ACK})
                elif sent["op"] in (IDENTIFY, RESUME):
                    self.greetings[sent["op"]] += 1
                    fresh = sent["op"] == IDENTIFY
                    shard = sent["d"]["shard"][0] if fresh else int(sent["d"]["session_id"])
                    opening = self._ready(shard) if fresh else [("RESUMED", {})]
                    pump = asyncio.create_task(self._pump(socket, shard, opening))
                    self._connections[shard] = socket, request.transport, pump
        finally:
            if pump:
                pump.cancel()
                if self._connections[shard][0] is socket:
                    self._loaded.discard(shard)
                    del self._connections[shard]
        return socket

    def _ready(self, shard):
        self._events[shard] = asyncio.Queue()
        own = [server for server in self.servers if self._shard_of(server.id) == shard]
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "guilds": [{"id": str(server.id), "unavailable": True} for server in own],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
        }
        yield "READY", ready
        for server in own:
            if server not in self.unavailable:
                yield "GUILD_CREATE", payloads.guild(server, self.deleted_channels)

    async def _pump(self, socket, shard, opening):
        async def send(name, data):
            await socket.send_str(json.dumps({"op": 0, "t": name, "s": next(self._sequence), "d": data}))

        with suppress(ConnectionError):
            async with self._opening:  # Discord lets in one shard at a time.
                for event in opening:
                    await send(*event)
                    await asyncio.sleep(0)
            self._loaded.add(shard)
            while True:
                await send(*await self._events[shard].get())

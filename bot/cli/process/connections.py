"""The process's connections to Discord. discord.py sets no limit on them, and each takes memory."""

from typing import Any

import aiohttp
from aiohttp.connector import Connection

MOST_REQUESTS_AT_ONCE = 100  # to one host


class LimitedConnector(aiohttp.TCPConnector):
    """A shard holds its gateway socket for good, so those come from a pool with no limit."""

    def __init__(self) -> None:
        super().__init__(limit=0, limit_per_host=MOST_REQUESTS_AT_ONCE)
        self._gateways = aiohttp.TCPConnector(limit=0)

    async def connect(self, req: aiohttp.ClientRequest, *arguments: Any, **options: Any) -> Connection:
        connect = self._gateways.connect if aiohttp.hdrs.UPGRADE in req.headers else super().connect
        return await connect(req, *arguments, **options)

    async def close(self, *, abort_ssl: bool = False) -> None:
        await self._gateways.close(abort_ssl=abort_ssl)
        await super().close(abort_ssl=abort_ssl)

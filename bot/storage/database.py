"""One writer that transactions take in turn, and readers that see only what is committed."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite
import filelock

from bot.storage.migrate import UnusableDatabase, migrate

READERS = 3  # so that one long read, such as an export, holds nobody up


class Reader:
    """What a query needs. Inside a transaction it sees that transaction's own writes."""

    async def all(self, sql: str, *values: object) -> list[sqlite3.Row]:
        raise NotImplementedError

    async def one(self, sql: str, *values: object) -> sqlite3.Row | None:
        return next(iter(await self.all(sql, *values)), None)


class Transaction(Reader):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def run(self, sql: str, *values: object) -> int:
        """Returns how many rows were changed."""
        return (await self._connection.execute(sql, values)).rowcount

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        await self._connection.executemany(sql, rows)


class Database(Reader):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._opened = AsyncExitStack()
        self._writing = asyncio.Lock()
        self._readers: asyncio.LifoQueue[aiosqlite.Connection] = asyncio.LifoQueue()

    async def open(self) -> None:
        """Claims the file for this process and migrates it, or raises UnusableDatabase."""
        async with AsyncExitStack() as stack:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                stack.enter_context(filelock.FileLock(f"{self.path.resolve()}-lock", blocking=False))
                await asyncio.to_thread(migrate, self.path)
            except filelock.Timeout:
                raise UnusableDatabase(f"Another Shinpan is already running on {self.path}.") from None
            except (OSError, sqlite3.Error) as error:
                raise UnusableDatabase(f"Cannot use {self.path} as the database: {error}.") from error
            self._writer = await self._connect(stack, "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")
            for _ in range(READERS):
                self._readers.put_nowait(await self._connect(stack, "PRAGMA query_only = ON"))
            self._opened = stack.pop_all()

    async def _connect(self, stack: AsyncExitStack, pragmas: str) -> aiosqlite.Connection:
        # A file locked by another program must fail within Discord's three seconds.
        connecting = aiosqlite.connect(self.path, isolation_level=None, timeout=2)
        connection = await stack.enter_async_context(connecting)
        connection.row_factory = sqlite3.Row
        await connection.executescript(pragmas)
        return connection

    async def close(self) -> None:
        async with self._writing:
            await self._opened.aclose()

    async def all(self, sql: str, *values: object) -> list[sqlite3.Row]:
        reader = await self._readers.get()
        try:
            return list(await reader.execute_fetchall(sql, values))
        finally:
            self._readers.put_nowait(reader)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """On disk when the block ends, or undone if it raises.

        Every other writer waits meanwhile: never call Discord or open a second transaction inside.
        """
        async with self._writing:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield Transaction(self._writer)
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

"""One writer that transactions take in turn, and readers that see only what is committed."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.storage.files import claim, explained
from bot.storage.migrate import migrate

READERS = 3  # so that one long read, such as an export, holds nobody up
CACHE_KB = 256  # for each connection; the system caches the file as well
LOCK_SECONDS = 2  # a file locked by another program must fail within Discord's three seconds
# A commit does not wait for the disk: `_flush` does, outside the writers' queue.
WRITER = "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON"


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
        self._flushing = asyncio.Lock()
        self._commits = self._flushed = self._lockouts = 0
        self._readers: asyncio.LifoQueue[aiosqlite.Connection] = asyncio.LifoQueue()

    async def open(self) -> None:
        """Claims the file for this process and migrates it, or raises UnusableDatabase."""
        async with AsyncExitStack() as stack:
            with explained(f"Cannot use {self.path} as the database"):
                stack.enter_context(claim(self.path))
                await asyncio.to_thread(migrate, self.path)
            self._writer = await self._connect(stack, WRITER)
            self._log = Path(f"{self.path.resolve()}-wal")
            self._flusher = stack.enter_context(ThreadPoolExecutor(1, "flush"))
            for _ in range(READERS):
                self._readers.put_nowait(await self._connect(stack, "PRAGMA query_only = ON"))
            self._opened = stack.pop_all()

    async def _connect(self, stack: AsyncExitStack, pragmas: str) -> aiosqlite.Connection:
        connecting = aiosqlite.connect(self.path, isolation_level=None, timeout=LOCK_SECONDS)
        connection = await stack.enter_async_context(connecting)
        connection.row_factory = sqlite3.Row
        await connection.executescript(f"{pragmas}; PRAGMA cache_size = -{CACHE_KB}")
        return connection

    async def close(self) -> None:
        async with self._writing, self._flushing:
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
        lockouts = self._lockouts
        async with self._writing:
            if lockouts != self._lockouts:  # Those who queued behind a lockout have waited long enough.
                raise sqlite3.OperationalError("database is locked")
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield Transaction(self._writer)
                await self._writer.commit()
            except BaseException as error:
                self._lockouts += getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
                await self._writer.rollback()
                raise
            self._commits += 1
        await self._flush()

    async def empty_log(self) -> None:
        """Deleted rows are overwritten in the database, but linger in its write-ahead log until this."""
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _flush(self) -> None:
        """One wait for the disk serves every transaction that was committed before it began."""
        needed = self._commits
        async with self._flushing:
            if self._flushed < needed:
                covered = self._commits
                await asyncio.get_running_loop().run_in_executor(self._flusher, _sync, self._log)
                self._flushed = covered


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())

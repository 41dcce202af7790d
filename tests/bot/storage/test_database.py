import asyncio
import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from bot.storage import choices, house_rules, servers
from bot.storage.database import Database
from bot.storage.files import UnusableDatabase
from bot.storage.house_rules import Owner
from bot.storage.migrate import MIGRATIONS, migrate
from config.presets import GENERAL, PRESETS, HouseRules


async def server_ids(db):
    return [row["id"] for row in await db.all("SELECT id FROM servers")]


def tables(path):
    with closing(sqlite3.connect(path)) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


@pytest.fixture
def scripts(tmp_path):
    return shutil.copytree(MIGRATIONS, tmp_path / "migrations")


async def test_a_read_neither_waits_for_a_transaction_nor_sees_half_of_it(db):
    async with db.transaction() as tx:
        await servers.ensure(tx, 1)
        assert await server_ids(tx) == [1]
        assert await server_ids(db) == []
    assert await server_ids(db) == [1]


async def test_a_failed_handler_undoes_only_its_own_writes(db):
    async def handler(number):
        async with db.transaction() as tx:
            await servers.ensure(tx, number)
            await asyncio.sleep(0)
            if number % 2:
                raise RuntimeError

    await asyncio.gather(*map(handler, range(10)), return_exceptions=True)
    assert await server_ids(db) == [0, 2, 4, 6, 8]


async def test_a_cancelled_handler_leaves_nothing_behind(db):
    written = asyncio.Event()

    async def handler():
        async with db.transaction() as tx:
            await servers.ensure(tx, 1)
            written.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(handler())
    await written.wait()
    task.cancel()
    async with db.transaction() as tx:
        await servers.ensure(tx, 2)
    assert await server_ids(db) == [2]


async def test_writers_share_a_wait_for_the_disk_but_none_returns_before_it(db, monkeypatch):
    flushes = []

    def slow_disk(_):
        with closing(sqlite3.connect(db.path)) as connection:
            committed = {number for (number,) in connection.execute("SELECT id FROM servers")}
        time.sleep(0.05)
        flushes.append(committed)

    async def handler(number):
        async with db.transaction() as tx:
            await servers.ensure(tx, number)
        assert number in flushes[-1]

    monkeypatch.setattr(os, "fsync", slow_disk)
    await asyncio.gather(*map(handler, range(50)))
    assert len(flushes) < 50


async def test_a_second_opening_is_refused_until_the_first_closes(db):
    second = Database(db.path)
    with pytest.raises(UnusableDatabase, match="already running"):
        await second.open()
    await db.close()
    await second.open()
    await second.close()


async def test_a_foreign_file_is_refused_untouched(database):
    database.write_bytes(b"my shopping list" * 100)
    with pytest.raises(UnusableDatabase, match="not a database"):
        await Database(database).open()
    assert database.read_bytes() == b"my shopping list" * 100


def test_a_newer_database_is_refused_untouched(database, scripts):
    (scripts / "9000_future.sql").write_text("CREATE TABLE future (id);")
    migrate(database, scripts)
    before = database.read_bytes()
    with pytest.raises(UnusableDatabase, match="newer"):
        migrate(database)
    assert database.read_bytes() == before


def test_a_migration_follows_a_backup_and_is_all_or_nothing(database, scripts):
    migrate(database, scripts)
    before = tables(database)
    (scripts / "9000_sound.sql").write_text("CREATE TABLE sound (id);")
    script = scripts / "9001_more.sql"
    script.write_text("CREATE TABLE more (id); CREATE TABLE servers (id);")
    with pytest.raises(sqlite3.Error):
        migrate(database, scripts)
    assert tables(database) == before
    script.write_text("CREATE TABLE more (id); -- mended")
    migrate(database, scripts)
    assert tables(database) == before | {"sound", "more"}
    assert tables(database.with_name("shinpan.before-9000.db")) == before


def test_no_two_migrations_share_a_number():
    numbers = [script.name[:4] for script in MIGRATIONS.glob("*.sql")]
    assert len(numbers) == len(set(numbers))


async def test_the_channel_comes_before_the_server_and_a_user_counts_only_outside(db):
    server = GENERAL.changed({"kiriage": True, "riichi_min_points": 1100})
    channel, user = HouseRules(PRESETS["wrc2025"]), HouseRules(PRESETS["tenhou"])
    async with db.transaction() as tx:
        await house_rules.save(tx, Owner(1), user)
        await house_rules.save(tx, Owner(1), server)
        await house_rules.save(tx, Owner(1, 10), channel)
        await house_rules.save(tx, Owner(user_id=100), user)
    places = [(1, 10), (1, 11), (2, 10), (None, 10)]
    played = [(await choices.load(db, *place, 100)).house for place in places]
    assert played == [channel, server, GENERAL, user]
    assert await house_rules.load(db, Owner(1)) == server


async def test_a_servers_data_goes_with_its_row(db):
    async with db.transaction() as tx:
        await house_rules.save(tx, Owner(1, 10), GENERAL)
        await tx.run("DELETE FROM servers")
    assert await house_rules.load(db, Owner(1, 10)) is None

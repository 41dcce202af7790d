import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.storage import personal, servers, users
from bot.storage.migrate import migrate
from config.messages import Language


@pytest.fixture
def shinpan(tmp_path, monkeypatch, database):
    def invoke(*arguments, status=0):
        environment = {"SHINPAN_DATABASE": str(database)}
        result = CliRunner().invoke(main, [*map(str, arguments)], env=environment, catch_exceptions=False)
        assert result.exit_code == status, result.output
        (line,) = result.output.splitlines()
        return line

    monkeypatch.chdir(tmp_path)
    return invoke


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


async def test_a_backup_holds_what_was_committed_and_no_more(db, shinpan, tmp_path):
    (folder := tmp_path / "my backups #1").mkdir()
    async with db.transaction() as tx:
        await servers.ensure(tx, 1)
    async with db.transaction() as tx:
        await servers.ensure(tx, 2)
        copy = Path(shinpan("backup", folder))
    assert sql(copy, "SELECT id FROM servers") == [(1,)]
    assert list(folder.iterdir()) == [copy]
    assert "already running" in shinpan("restore", copy, status=1)


def test_a_backup_overwrites_nothing(database, shinpan):
    assert "no database" in shinpan("backup", status=1) and not database.exists()
    migrate(database)
    assert "already exists" in shinpan("backup", database, status=1)
    assert "no folder" in shinpan("backup", "nowhere/copy.db", status=1)
    assert "no folder" in shinpan("backup", "nowhere/", status=1) and not Path("nowhere").exists()


def test_a_restore_leaves_a_folder_that_was_named_as_the_database(database, shinpan):
    migrate(Path("copy.db"))
    database.mkdir()
    assert "is a folder" in shinpan("restore", "copy.db", status=1)
    assert database.is_dir()


def test_a_restore_replaces_even_a_damaged_database_and_keeps_it(database, shinpan, tmp_path):
    migrate(database)
    sql(database, "INSERT INTO servers (id) VALUES (1)")
    shinpan("backup", "copy.db")
    database.write_bytes(b"damaged")
    Path(f"{database}-wal").write_bytes(b"its log")
    assert "may be back" in shinpan("restore", "copy.db")
    assert sql(database, "SELECT id FROM servers") == [(1,)]
    kept = sorted(tmp_path.glob("shinpan.before-restore-*"))
    assert [file.read_bytes() for file in kept] == [b"damaged", b"its log"]


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda copy: copy.write_bytes(b""), "is empty"),
        (lambda copy: copy.write_bytes(b"my shopping list" * 100), "not a database"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:20_000]), "malformed"),
        (lambda copy: sql(copy, "DROP TABLE migrations"), "not a Shinpan database"),
        (lambda copy: sql(copy, "INSERT INTO migrations VALUES (9000)"), "newer"),
    ],
)
def test_a_bad_backup_changes_nothing(database, shinpan, spoil, why):
    migrate(database)
    before = database.read_bytes()
    spoil(Path(shinpan("backup", "copy.db")))
    assert why in shinpan("restore", "copy.db", status=1)
    assert database.read_bytes() == before


async def test_a_restore_deletes_again_what_users_deleted_since(db, shinpan):
    async def act(choosing=(), deleting=()):
        async with db.transaction() as tx:
            for user_id in deleting:
                await personal.forget(tx, user_id)
            for user_id in choosing:
                await users.set_language(tx, user_id, Language.JAPANESE)

    stays, leaves, leaves_and_returns, had_returned = everybody = range(1, 5)
    await act(choosing=everybody)
    await act(deleting=[had_returned], choosing=[had_returned])
    shinpan("backup", "copy.db")
    await act(deleting=[leaves, leaves_and_returns], choosing=[leaves_and_returns])
    await db.close()
    for _ in range(2):  # The record outlives a restore.
        assert shinpan("restore", "copy.db").endswith("deleted again: 2.")
        assert sql(db.path, "SELECT id FROM users") == [(stays,), (had_returned,)]
        for aside in db.path.parent.glob("*.before-restore-*"):
            aside.unlink()


def test_a_restore_over_an_empty_database_loses_nobody(database, shinpan):
    migrate(Path("copy.db"))
    sql("copy.db", "INSERT INTO users (id) VALUES (1)")
    migrate(database)
    shinpan("restore", "copy.db")
    assert sql(database, "SELECT id FROM users") == [(1,)]

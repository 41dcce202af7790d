import sys
from datetime import UTC, datetime, timedelta

import pytest

from bot.storage.database import Database
from bot.storage.files import prune_safety_copies, safety_copy
from bot.storage.migrate import migrate


@pytest.mark.parametrize("name", ["shinpan.db", "shinpan", "club.v2.sqlite"])
def test_pruning_takes_only_safety_copies_whatever_the_database_is_called(tmp_path, name):
    database = tmp_path / name
    kept = {database, tmp_path / f"{name}-wal", tmp_path / f"{name}-20300101.db"}
    kept |= {database.with_stem(f"{database.stem}.before-{it}") for it in ("tournament", "2026", "0002")}
    for file in kept:
        file.touch()
    for occasion in ("0002", "0003"):
        safety_copy(database, occasion).touch()
    prune_safety_copies(database, datetime.now(UTC) + timedelta(days=1))
    assert set(tmp_path.iterdir()) == kept | {tmp_path / f"{name}-copies"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
@pytest.mark.parametrize("from_an_older_version", [False, True])
async def test_only_its_owner_may_read_the_database(database, from_an_older_version):
    if from_an_older_version:
        migrate(database)
        database.chmod(0o644)
    db = Database(database)
    await db.open()
    async with db.transaction() as tx:
        await tx.run("INSERT INTO servers (id) VALUES (1)")
    modes = [database.with_name(f"shinpan.db{it}").stat().st_mode & 0o777 for it in ("", "-wal", "-shm")]
    await db.close()
    assert modes == [0o600] * 3

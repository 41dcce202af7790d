from datetime import UTC, datetime, timedelta

import pytest

from bot.storage.files import prune_safety_copies, safety_copy


@pytest.mark.parametrize("name", ["shinpan.db", "shinpan", "club.v2.sqlite"])
def test_pruning_takes_only_safety_copies_whatever_the_database_is_called(tmp_path, name):
    database = tmp_path / name
    kept = {database, tmp_path / f"{name}-wal", tmp_path / f"{name}-20300101.db"}
    for file in (*kept, safety_copy(database, "0002")):
        file.touch()
    prune_safety_copies(database, datetime.now(UTC) + timedelta(days=1))
    assert set(tmp_path.iterdir()) == kept

"""SHINPAN_DATABASE as people write it leads to the file that they meant, or to a line that says why not."""

import pytest
from click import ClickException

from bot.storage.database import Database
from bot.storage.files import UnusableDatabase
from config.settings import load_settings


@pytest.fixture
def read(tmp_path, monkeypatch):
    def database(value):
        (tmp_path / ".env").write_text(f"SHINPAN_DATABASE={value.format(tmp_path)}\n", encoding="utf-8")
        return load_settings().database

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SHINPAN_DATABASE", raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    (tmp_path / "club #1").mkdir()
    return database


@pytest.mark.parametrize(
    "value",
    [
        "$HOME/a.db",
        "${{HOME}}/a.db",
        "~/a.db",
        "“{}/a.db”",
        "‘{}/a.db’",
        "'{}/a.db'",
        "{}/a.db  # ours",
        "a.db",
    ],
)
def test_ways_to_write_one_path(read, tmp_path, value):
    assert read(value) == tmp_path / "a.db"


def test_a_hash_in_quotes_or_in_a_name_is_kept(read, tmp_path):
    assert read("'{}/club #1/a.db'") == tmp_path / "club #1" / "a.db"
    assert read("{}/a#1.db") == tmp_path / "a#1.db"


@pytest.mark.parametrize(
    ("value", "why"),
    [
        ("{}/club #1/a.db", "where SHINPAN_DATABASE ends"),
        ("“{}/club #1/a.db”", "where SHINPAN_DATABASE ends"),
        ("'{}/a.db", "where SHINPAN_DATABASE ends"),
        ("${{NOT_SET}}/a.db", "NOT_SET"),
        ("%NOT_SET%\\a.db", "NOT_SET"),
        ('"D:\\temp\\new.db"', "single quotes"),
        ("{}/mistyped/a.db", "no such folder"),
    ],
)
def test_a_doubtful_path_is_refused(read, value, why):
    with pytest.raises(ClickException, match=why):
        read(value)


async def test_only_the_default_folder_is_made(read, tmp_path):
    db = Database(read(""))
    await db.open()
    await db.close()
    assert db.path.is_relative_to(tmp_path) and db.path.is_file()
    with pytest.raises(UnusableDatabase):
        await Database(tmp_path / "mistyped" / "a.db").open()
    assert not (tmp_path / "mistyped").exists()

import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from config.messages import Language
from tests.bot.vision.scenes import screenshot


@pytest.fixture
def files(tmp_path):
    table = screenshot("2355m406p789s", drawn="1m", calls=("777z",), discards="19m12z", dora="3p")
    (tmp_path / "table.png").write_bytes(table)
    (tmp_path / "notes.png").write_text("not a picture")
    return tmp_path / "table.png", tmp_path / "notes.png"


def run(*arguments):
    return CliRunner().invoke(main, ["read", *map(str, arguments)], catch_exceptions=False)


def test_json_has_a_line_for_each_file(files):
    result = run("--json", *reversed(files))
    error, table = map(json.loads, result.stdout.splitlines())
    assert (error["error"], result.exit_code) == ("unreadable", 1)
    expected = {"concealed": "2355m406p789s1m", "melds": ["777z"], "discards": "19m12z", "dora": "3p"}
    assert table.items() >= (expected | {"sure": True, "drawn": "1m", "riichi": False}).items()


@pytest.mark.parametrize("language", Language)
def test_text(files, language):
    result = run("--lang", language.value, *files)
    assert "2m 3m 5m 5m 4p 0p 6p 7s 8s 9s 1m (7z 7z 7z)" in result.stdout
    assert "WebP" in result.stderr

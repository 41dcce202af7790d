import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.logs import lines, planted

MOVES = "east 9p, south 9p, west 2m, north 5m, east 8p, south +5m tsumo"


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_text(lines(planted(MOVES, south="34m456p789s11777z", dora="8m")), encoding="utf-8")
    return path


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def test_json_has_the_moments_and_the_wins(log):
    result = json.loads(run("replay", log, "--json").stdout)
    furiten, passed = result["moments"]
    assert (furiten["kind"], furiten["seat"], furiten["tile"], furiten["from"]) == (
        "furiten",
        "south",
        "5m",
        "north",
    )
    assert furiten["furiten"] == [{"kind": "temporary", "tile": "2m", "seat": "west", "turn": 1}]
    assert (passed["kind"], passed["points"]) == ("passed_win", 1300)
    assert [(win["player"], win["legal"], win["points"]) for win in result["wins"]] == [(1, True, 2700)]
    assert json.loads(run("ask", "--json", furiten["question"]).stdout)["reasons"] == ["furiten"]


def test_the_list_and_the_ruling_on_one_moment(log):
    assert "1. East 1, turn 1 · Furiten" in run("replay", log).stdout
    assert "❌" in run("replay", log, "--moment", 1).stdout
    assert "Nothing to report" in run("replay", log, "--seat", "west").stdout
    assert "フリテン" in run("replay", log, "--lang", "ja").stdout


def test_a_number_that_is_not_in_the_list(log):
    result = run("replay", log, "--moment", 3)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "It has 2 in all" in result.stderr


def test_an_error_in_json(log):
    log.write_bytes(log.read_bytes()[:-200])
    result = run("replay", log, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["error"] == "unreadable"

"""A stored puzzle keeps its answer and its rules."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bot.puzzles import dump, load, make_puzzle, pose, trap_name, why
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import PRESETS, HouseRules
from rules.puzzles import Kind, Level
from tests.puzzle_truths import ENGLISH, true_choices

EMA = HouseRules(PRESETS["ema2025"])
# As the first version wrote it, but for most of the rules. This text must always load.
FIRST_FORMAT = """{"format":1,"kind":"kan","level":"hard","trap":"lost_reading",
"question":"/kan hand:23m11123444p999s riichi:true from:draw wall:30 kans:0 rules:a_retired_preset",
"choices":[[],["1p"],["4p"],["1p","4p"]],"right":3,"preset":"a_retired_preset",
"rules":{"kan_in_riichi":"waits","a_retired_option":"true"},"rules_shown":["kan_in_riichi","a_retired_option"]}"""
# One of each kind, exactly as the first release stored them. Never make this file again.
RELEASED = Path(__file__).with_name("released.jsonl").read_text(encoding="utf-8").splitlines()
# The same for the kinds that came later.
RELEASED_LATER = Path(__file__).with_name("released_later.jsonl").read_text(encoding="utf-8").splitlines()
RIGHT = {
    Kind.WAITS: "3m, 1s, 4s",
    Kind.RIICHI: "7p, 8p",
    Kind.KAN: "7p",
    Kind.RON: "Yes",
    Kind.FURITEN: "Not furiten",
    Kind.BONUS: "Plain riichi only",
    Kind.STICKS: "West takes 5",
}


@pytest.mark.parametrize(("text", "kind"), list(zip(RELEASED, RIGHT, strict=True)), ids=list(RIGHT))
def test_a_released_puzzle_opens_and_is_graded_as_before(text, kind):
    puzzle, house = load(text)
    say = Phrasebook(Language.ENGLISH)
    assert (puzzle.kind, pose(puzzle, say).labels[puzzle.right]) == (kind, RIGHT[kind])
    assert trap_name(puzzle, say) and why(puzzle, house, say).endswith(".")
    assert true_choices(dump(puzzle, house)) == [puzzle.right]


@pytest.mark.parametrize("text", RELEASED_LATER, ids=lambda text: json.loads(text)["kind"])
def test_a_released_puzzle_of_a_later_kind_opens_in_every_language(text):
    puzzle, house = load(text)
    assert true_choices(text) == [puzzle.right]
    for say in map(Phrasebook, Language):
        assert pose(puzzle, say).labels[puzzle.right] and trap_name(puzzle, say) and why(puzzle, house, say)


@pytest.mark.parametrize("trap", ["called_kan", "undrawn_tile", "last_tiles"])
def test_a_trap_that_moved_to_another_kind_keeps_its_label(trap):
    puzzle, _ = load(json.dumps(json.loads(FIRST_FORMAT) | {"trap": trap}))
    assert trap_name(puzzle, ENGLISH) == ENGLISH(f"puzzle.trap.{trap}")


def test_house_rules_come_back():
    house = EMA.changed({"players": 3, "riichi_min_points": 1100, "ippatsu": False})
    for kind in Kind:
        puzzle = make_puzzle(kind, Level.HARD, house.rules, Random(1))
        assert load(dump(puzzle, house)) == (puzzle, house)


def test_a_corrected_preset_changes_nothing(monkeypatch):
    puzzle = make_puzzle(Kind.KAN, Level.HARD, EMA.rules, Random(2))
    text = dump(puzzle, EMA)
    monkeypatch.setitem(
        PRESETS, "ema2025", replace(EMA.preset, rules=replace(EMA.rules, kan_in_riichi="never"))
    )
    loaded, house = load(text)
    assert (loaded, house.rules, house.changes) == (puzzle, EMA.rules, {"kan_in_riichi": "readings"})


def test_the_answer_is_the_stored_one_and_not_worked_out_again():
    stored = json.loads(FIRST_FORMAT) | {"right": 1}
    assert load(json.dumps(stored))[0].right == 1


def test_the_first_format_outlives_its_preset_and_options():
    puzzle, house = load(FIRST_FORMAT)
    assert str(house) == "general kan_in_riichi=waits"
    assert pose(puzzle, Phrasebook(Language.ENGLISH)).labels[puzzle.right] == "1p and 4p"

"""What a player sees of a puzzle."""

from dataclasses import replace
from random import Random

import pytest

from bot.parsing.options import read_question, split_command
from bot.pictures.draw import alt_text, draw
from bot.puzzles import name_of, pose, trap_name
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL, PRESETS
from rules.puzzles import Kind, Level, Puzzle, Topic, make_puzzle, traps_of
from rules.rulings.questions import QUESTIONS

ENGLISH = Phrasebook(Language.ENGLISH)
LONGEST_LABEL = 80  # Discord's limit


@pytest.fixture(scope="module")
def one_of_each_trap():
    rng = Random(1)
    return [
        make_puzzle(kind, trap.level, rules, rng, trap.name)
        for rules in (PRESETS["ema2025"].rules, PRESETS["tenhou3"].rules)
        for kind in Kind
        for trap in traps_of(kind, rules)
    ]


def posed(kind, command, choices, options=()):
    name, typed = split_command(command)
    asked = read_question(QUESTIONS[name], typed, GENERAL)
    return pose(Puzzle(kind, Level.EASY, "", asked.question, choices, 0, asked.house.rules, options), ENGLISH)


@pytest.mark.parametrize("language", Language)
def test_every_puzzle_can_be_posed(one_of_each_trap, language):
    say = Phrasebook(language)
    for puzzle in one_of_each_trap:
        shown = pose(puzzle, say)
        assert len(set(shown.labels)) == len(puzzle.choices) in range(2, 6)
        assert max(map(len, shown.labels)) <= LONGEST_LABEL
        assert len(shown.prompt) < 1000 and not set("✅❌⚠{") & set(shown.prompt)
        assert alt_text(shown.rows) and trap_name(puzzle.trap, say)
    for things in (Kind, Topic, Level):
        assert len({name_of(thing, say) for thing in things}) == len(things)


def test_nothing_shown_depends_on_the_answer(one_of_each_trap):
    for puzzle in one_of_each_trap:
        assert pose(puzzle, ENGLISH) == pose(replace(puzzle, right=None, trap=None), ENGLISH)


def test_every_picture_can_be_drawn(one_of_each_trap):
    assert all(draw(pose(it, ENGLISH).rows).startswith(b"\x89PNG") for it in one_of_each_trap[::3])


def test_a_kan_puzzle_tells_the_wall_and_the_rule():
    shown = posed(
        Kind.KAN,
        "/kan hand:23999m11123444p riichi:true from:draw wall:1 rules:tenhou",
        ((), ("1p",), ("1p", "4p")),
        ("kan_in_riichi",),
    )
    assert shown.prompt.splitlines() == [
        "**Which kans may you make, if you draw the fourth tile?**",
        "You are in riichi. One tile is left in the wall.",
        "-# Rules: a kan in riichi must keep the waits.",
    ]
    assert shown.labels == ["No kan", "1p", "1p and 4p"]


def test_a_ron_puzzle_tells_every_move_and_shows_the_discards():
    shown = posed(
        Kind.RON,
        "/win hand:34m123456789p11s by:ron riichi:true discards:9s1z7z events:west 2m, north 5m "
        "seat:south round:east",
        ((), ("furiten",)),
    )
    assert "5m?" in shown.prompt and "You sit South in the east round. You are in riichi." in shown.prompt
    assert shown.prompt.endswith("1\\. West discarded 2m\n2\\. North discarded 5m")
    assert "9s, east wind, red dragon" in alt_text(shown.rows)


def test_temporary_furiten_ends_as_the_house_says():
    command = "/furiten hand:34m123456789p11s events:west 2m seat:south rules:temporary_furiten_ends=own_draw"
    assert posed(Kind.FURITEN, command, (("temporary",),)).labels == ["Temporary: until my next draw"]


def test_shares_of_sticks():
    choices = ((), ("east", "east", "west"), ("first_place",))
    shown = posed(Kind.STICKS, "/table events:south 1z, east rons sticks:3 honba:1", choices)
    assert shown.labels == ["Nobody takes any", "East takes 2, West takes 1", "First place takes all"]

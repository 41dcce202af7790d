"""Whatever is told, each button under a question back leads on to a ruling."""

import random
from dataclasses import replace

import pytest

from bot.answers import referee
from bot.parsing.options import print_command, read_command
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.errors import InputError
from rules.story.undecided import MOST_WAYS, Undecided

SAY = Phrasebook(Language.ENGLISH)
STORIES = 300
HANDS = ("34m234678p99s777z", "2345m345p111s (555z)", "55m234p11s (555z) (666z)", "3344567m11z222s9p")
TILES = ("2m", "5m", "5m", "9s", "1s", "1z", "5z", "7z", "4p")
MOVES = (
    *("discards", "draws", "riichi", "pons", "pons", "kans", "kans", "chis", "ankan", "kakan"),
    *("rons", "tsumo"),
)
OPTIONS = ("", "", "tile:5m", "tile:2m by:ron", "by:tsumo", "riichi:true", "sticks:1")


def any_story(rng, command):
    def event():
        who = rng.choice(("me", "east", "west", "north"))
        if rng.random() < 0.1:
            return rng.choice(("pass", f"{who} is in riichi", f"{who} passes"))
        return f"{who} {rng.choice(MOVES)} {rng.choice(TILES) if rng.random() < 0.6 else ''}"

    events = ", ".join(["start"] * (rng.random() < 0.15) + [event() for _ in range(rng.randint(1, 4))])
    hand = "" if command == "table" else f"hand:{rng.choice(HANDS)}"
    return f"/{command} {hand} events:{events} {rng.choice(OPTIONS) if command == 'win' else ''}"


def buttons(command):
    """The commands of a question back, or none under a ruling."""
    asked = read_command(command, GENERAL)
    try:
        referee.summary(asked, SAY)
    except Undecided as doubt:
        return [print_command(replace(asked, question=way.question)) for way in doubt.ways]
    return []


def press_all(commands, pressed):
    assert len(set(commands)) == len(commands) <= MOST_WAYS, pressed
    for command in commands:
        assert command not in pressed, pressed
        try:
            following = buttons(command)
        except InputError as error:
            pytest.fail(f"{error.key}: {[*pressed, command]}")
        press_all(following, [*pressed, command])


@pytest.mark.parametrize("command", ["win", "furiten", "table"])
def test_every_button_leads_to_a_ruling(command):
    rng, asked_back = random.Random(command), 0
    for story in (any_story(rng, command) for _ in range(STORIES)):
        try:
            first = buttons(story)
        except InputError:
            continue
        asked_back += bool(first)
        press_all(first, [story])
    assert asked_back > STORIES / 50


def test_a_call_on_the_winning_tile_is_asked_about_before_who_discarded_it():
    offered = buttons("/win hand:34m234678p99s777z events:north pons 5m")
    assert [it.partition("5m, ")[2] for it in offered] == ["me rons rules:general", "me pass rules:general"]
    press_all(offered, [])

"""In riichi, a red five and a plain one are different tiles, though people call both "5m"."""

import pytest

from bot.service.dispatch import reply_to
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL


def ask(text):
    return reply_to(text, GENERAL, Phrasebook(Language.ENGLISH)).fields


@pytest.mark.parametrize(
    ("events", "fouls"),
    [
        ("east draws 5m, east 0m", ["east"]),
        ("east draws 5m, east 0m rules:ema2025", []),
        ("east draws 0m, east 5m rules:ema2025", []),
        ("east draws 0m, east 0m", []),
        ("east draws 5m, east 5m, west rons 0m", []),
        ("east draws 0m, east 5m, west rons 0m", []),
    ],
)
def test_a_red_five_may_not_go_in_place_of_the_plain_one_drawn(events, fouls):
    assert ask(f"/table events:east in riichi, {events}")["fouls"] == fouls


def test_a_hand_does_not_gain_the_red_five_that_it_drew_in_riichi():
    story = "riichi:true events:me draws 0m, me discards 5m, east 1p"
    (choice,) = ask(f"/win hand:345m23678p99s777z {story}")["choices"]
    assert ask(choice)["yaku"] == {"riichi": 1, "chun": 1}
    assert ask(f"/win hand:789m23678p99s777z {story}")["yaku"] == {"riichi": 1, "chun": 1}

from itertools import permutations

import pytest

from bot.service.effects import effect
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.ruleset import OPTIONS

SAY = Phrasebook(Language.ENGLISH)


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_value_of_every_option_changes_a_ruling(option):
    for values in permutations(option.offered(GENERAL.rules).values(), 2):
        before, after = (GENERAL.changed({"renhou": True} | {option.name: value}) for value in values)
        assert effect(option.name, before, after, SAY), values


def test_a_flip_says_what_was_and_what_is():
    found = effect("kan_in_riichi", GENERAL, GENERAL.changed({"kan_in_riichi": "waits"}), SAY)
    assert (found.was, found.now) == ("not allowed", "allowed")


def test_three_players_cannot_see_four_riichi():
    sanma = HouseRules(PRESETS["tenhou3"])
    assert effect("four_riichi_aborts", sanma, sanma.changed({"four_riichi_aborts": False}), SAY) is None

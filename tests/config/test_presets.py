import pytest

from config.presets import GENERAL, PRESETS, Basis, HouseRules
from rules.core.ruleset import Ruleset


def test_general_is_the_default_ruleset():
    assert GENERAL.rules == Ruleset()
    assert len(PRESETS) == 12
    assert all(preset.source for preset in PRESETS.values())


@pytest.mark.parametrize("parent", ["tenhou", "mahjongsoul", "riichicity"])
def test_a_three_player_preset_is_its_parent_with_three_players(parent):
    assert HouseRules(PRESETS[parent]).changed({"players": 3}).rules == PRESETS[f"{parent}3"].rules
    assert HouseRules(PRESETS[f"{parent}3"]).changed({"players": 4}).rules == PRESETS[parent].rules


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
@pytest.mark.parametrize("players", [3, 4])
def test_every_preset_can_be_played_by_three_or_four(preset, players):
    rules = HouseRules(preset).changed({"players": players}).checked().rules
    assert rules.players == players and (rules.starting_points == 35000) == (players == 3)


def test_a_rulebook_is_not_cited_for_a_table_that_it_does_not_cover():
    three = HouseRules(PRESETS["ema2025"]).changed({"players": 3})
    assert three.basis("uma") == Basis(confirmed=False) and three.basis("bust").section == "§4.1.4"
    assert three.rules.target_points == "none"


def test_a_change_back_to_the_presets_value_is_no_change():
    house = HouseRules(PRESETS["tenhou"]).changed({"kan_in_riichi": "never", "red_fives": False})
    assert str(house) == "tenhou red_fives=false kan_in_riichi=never"
    assert str(house.changed({"kan_in_riichi": "waits"})) == "tenhou red_fives=false"

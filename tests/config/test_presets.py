import pytest

from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.ruleset import Ruleset, differences


def test_general_is_the_default_ruleset():
    assert GENERAL.rules == Ruleset()
    assert len(PRESETS) == 10
    assert all(preset.source for preset in PRESETS.values())


@pytest.mark.parametrize("parent", ["tenhou", "mahjongsoul"])
def test_a_three_player_preset_differs_from_its_parent_in_players_alone(parent):
    assert [it.name for it in differences(PRESETS[parent].rules, PRESETS[f"{parent}3"].rules)] == ["players"]


def test_a_change_back_to_the_presets_value_is_no_change():
    house = HouseRules(PRESETS["tenhou"]).changed({"kan_in_riichi": "never", "red_fives": False})
    assert str(house) == "tenhou red_fives=false kan_in_riichi=never"
    assert str(house.changed({"kan_in_riichi": "waits"})) == "tenhou red_fives=false"

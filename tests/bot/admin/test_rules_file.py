import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.admin.rules_file import read_file, write_file
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import PRESETS, HouseRules
from rules.core.ruleset import OPTIONS
from tests.rulesets import playable

VALUES = {name: st.sampled_from(list(option.values.values())) for name, option in OPTIONS.items()}
HOUSES = st.builds(
    lambda preset, changes: playable(HouseRules(PRESETS[preset]), changes),
    st.sampled_from(list(PRESETS)),
    st.fixed_dictionaries({}, optional=VALUES),
)
CLUB = HouseRules(PRESETS["tenhou"]).changed({"red_fives": False, "riichi_min_points": 1100})


@settings(derandomize=True, deadline=None, database=None)
@given(HOUSES, st.sampled_from(Language))
def test_an_export_is_toml_and_reads_back(house, language):
    data = write_file(house, Phrasebook(language))
    changes = {name: list(it) if isinstance(it, tuple) else it for name, it in house.changes.items()}
    assert tomllib.loads(data.decode()) == {"preset": house.preset.name, **changes}
    assert read_file(data) == house


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "gbk"])
def test_a_file_saved_on_windows(encoding):
    text = write_file(CLUB, Phrasebook(Language.JAPANESE)).decode().replace("\n", "\r\n")
    assert read_file(text.encode(encoding, errors="replace")) == CLUB


@pytest.mark.parametrize(
    "text",
    [
        '```toml\npreset = "tenhou"\nred_fives = false\nriichi_min_points = 1100\n```',
        "Preset = Tenhou\n\n\n  Red Fives = No\nriichi-min-points=1,100",
        "preset = “tenhou”\nred_fives = 'FALSE'\nriichi_min_points = 1_100",
        "preset: 天鳳\n赤ドラ＝なし\nriichi_min_points ＝ １１００　＃ メモ",
        '[changes]\n"red_fives" = false,\nriichi_min_points = "1100"\npreset = "tenhou"\nippatsu = true',
    ],
)
def test_a_file_edited_by_hand(text):
    assert read_file(text.encode()) == CLUB


def test_a_line_counts_once_its_comment_mark_is_removed():
    data = write_file(CLUB, Phrasebook(Language.ENGLISH)).replace(b"# kiriage = false", b"kiriage = true")
    assert read_file(data) == CLUB.changed({"kiriage": True})

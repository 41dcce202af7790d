import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.admin.notes import Draft
from bot.admin.rules_file import FaultyFile, RulesFile, read_file, write_file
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
    data = write_file(RulesFile(house), Phrasebook(language))
    changes = {name: list(it) if isinstance(it, tuple) else it for name, it in house.changes.items()}
    assert tomllib.loads(data.decode()) == {"preset": house.preset.name, **changes}
    assert read_file(data).house == house


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932", "gbk"])
def test_a_file_saved_on_windows(encoding):
    text = write_file(RulesFile(CLUB), Phrasebook(Language.JAPANESE)).decode().replace("\n", "\r\n")
    assert read_file(text.encode(encoding, errors="replace")).house == CLUB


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
    assert read_file(text.encode()).house == CLUB


def test_a_line_counts_once_its_comment_mark_is_removed():
    data = write_file(RulesFile(CLUB), Phrasebook(Language.ENGLISH)).replace(
        b"# kiriage = false", b"kiriage = true"
    )
    assert read_file(data).house == CLUB.changed({"kiriage": True})


@pytest.mark.parametrize("mark", ["#", ";", "//", "  ;; ", "；"])
def test_a_line_that_is_commented_out_does_not_count(mark):
    text = f"preset = tenhou // ours\n{mark} kiriage = true\n"
    assert read_file(text.encode()).house == HouseRules(PRESETS["tenhou"])


@pytest.mark.parametrize(
    "line",
    [
        *(f"kiriage {sign} true" for sign in ("!=", "==", "-=", "=>", "<=", "~=", "= !", "= -")),
        *(f"{mark} kiriage = true" for mark in ("--", "-", "!", "%", "/*", "<!--", "~~")),
        "kiriage = true?",
        "kiriage = true; red_fives = false",
        'preset = "server"',
        "preset = このサーバー",
        'note_1_topic = "kan"',
    ],
)
def test_a_line_that_may_mean_something_else_is_a_fault(line):
    with pytest.raises(FaultyFile) as refused:
        read_file(f"{line}\npreset = general".encode())
    assert list(refused.value.faults) == [1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("language", Language)
def test_notes_read_back_as_they_were_written(language, encoding):
    notes = [Draft('Table #1 says "ron" \\ // aloud; ＯＫ'), Draft("リーチは発声を 🀄", "kan-in-riichi")]
    text = write_file(RulesFile(CLUB, notes), Phrasebook(language)).decode()
    assert tomllib.loads(text)["note_1"] == notes[0].text
    assert read_file(text.encode(encoding)) == RulesFile(CLUB, notes)


def test_notes_typed_without_quotes_or_numbers():
    text = "preset = general\nNote: Meet at table #1\nnote = “Bring snacks”"
    assert read_file(text.encode()).notes == [Draft("Meet at table #1"), Draft("Bring snacks")]


@pytest.mark.parametrize("note", ["廊磁康蓝廊磁康蓝", "é", "ｒｉｉｃｈｉ"])
def test_a_short_file_is_not_taken_for_another_encoding(note):
    assert read_file(f"preset = jpml\nnote = {note}".encode()).notes == [Draft(note)]

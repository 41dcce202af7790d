"""A ruleset file that a released version exported, with every option changed, imports whole."""

import tomllib
from pathlib import Path

import pytest

from bot.admin.rules_file import read_file
from rules.core.ruleset import OPTIONS, spell


@pytest.mark.parametrize("export", sorted(Path(__file__).parent.glob("*.toml")), ids=lambda it: it.stem)
def test_every_value_is_kept(export):
    written = tomllib.loads(export.read_text(encoding="utf-8"))
    read = read_file(export.read_bytes())
    assert read.house.preset.name == written.pop("preset")
    notes = [written.pop(name) for name in list(written) if name.startswith("note_")]
    assert [part for note in read.notes for part in (note.text, note.topic)] == notes
    assert {name: spell(OPTIONS[name].of(read.house.rules)) for name in written} == {
        name: spell(value) for name, value in written.items()
    }

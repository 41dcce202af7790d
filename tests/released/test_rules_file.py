"""A ruleset file that a released version exported, with every option changed, imports whole."""

import tomllib
from pathlib import Path

import pytest

from bot.admin.rules_file import read_file


@pytest.mark.parametrize("export", sorted(Path(__file__).parent.glob("*.toml")), ids=lambda it: it.stem)
def test_every_value_is_kept(export):
    written = tomllib.loads(export.read_text(encoding="utf-8"))
    house = read_file(export.read_bytes()).house
    assert house.preset.name == written.pop("preset")
    assert {name: getattr(house.rules, name) for name in written} == written

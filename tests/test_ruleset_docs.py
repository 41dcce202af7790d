"""The tables in docs/rulesets.md are true. `python -m tests.test_ruleset_docs` prints them afresh."""

from pathlib import Path

import pytest

from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL, PRESETS
from rules.core.ruleset import OPTIONS, USUAL_FOR, Group, spell

DOCS = Path(__file__).parents[1] / "docs"
say = Phrasebook(Language.ENGLISH)


def table(header, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def sources():
    rows = ([f"`{name}`", say(f"preset.{name}"), preset.source] for name, preset in PRESETS.items())
    return table(["Preset", "Name", "Source"], rows)


def options():
    def values(option):
        if option.free:
            words = [it for it in option.values.values() if isinstance(it, str)]
            three = spell(USUAL_FOR[3][option.name])
            yield f"**`{spell(option.of(GENERAL.rules))}`** (`{three}` with three players), or other numbers"
            yield from (f"`{it}` {say.rule(option.name, it)}" for it in words)
            return
        for spelling, value in option.values.items():
            bold = "**" * (value == option.of(GENERAL.rules))
            yield f"{bold}`{spelling}`{bold} {say.rule(option.name, value)}"

    rows = (
        [say(f"group.{group}"), f"`{name}`", "<br>".join(values(option))]
        for group in Group
        for name, option in OPTIONS.items()
        if option.group is group
    )
    return table(["Group", "Option", "Values"], rows)


def preset_values():
    def cell(preset, option):
        value, basis = option.of(preset.rules), preset.basis(option.name)
        same = preset is not GENERAL.preset and value == option.of(GENERAL.rules)
        marks = [basis.section, "?" * (not basis.confirmed), "†" * bool(basis.footnote)]
        return " ".join(filter(None, ["·" if same else spell(value), *marks]))

    rows = ([f"`{name}`", *(cell(it, option) for it in PRESETS.values())] for name, option in OPTIONS.items())
    return table(["Option", *PRESETS], (row for row in rows if set(row[2:]) != {"·"}))


def footnotes():
    noted = {}
    for preset in PRESETS.values():
        for option, basis in preset.bases.items():
            if basis.footnote:
                noted.setdefault((option, basis.footnote), []).append(preset.name)
    rows = (
        [f"`{option}`", ", ".join(names), say(f"source.footnote.{key}")]
        for (option, key), names in noted.items()
    )
    return table(["† Option", "Presets", "Remark"], rows)


TABLES = [sources, options, preset_values, footnotes]


@pytest.mark.parametrize("make", TABLES)
def test_the_table_is_current(make):
    assert f"\n{make()}\n" in (DOCS / "rulesets.md").read_text(encoding="utf-8")


async def test_the_admin_guide_names_every_ruleset_command(chat):
    guide = (DOCS / "admin.md").read_text(encoding="utf-8")
    commands = chat.bot.tree.get_command("ruleset").commands
    assert [it.name for it in commands if f"`/{it.qualified_name}" not in guide] == []


if __name__ == "__main__":
    print(*(make() for make in TABLES), sep="\n")

"""House rules as a small TOML file, which people edit by hand."""

import json
import re
from collections.abc import Iterator

from bot.parsing.lexicon import squash, tidy
from bot.parsing.rulesets import read_option, read_rules, read_value
from bot.text.phrasebook import Phrasebook
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.errors import Ambiguous, InputError, Unreadable
from rules.core.ruleset import OPTIONS, Group, Value

LARGEST_FILE = 64 * 1024
MOST_FAULTS = 5
PRESET = "preset"

_COMMENT = re.compile("[#＃].*")
_FRAME = re.compile(r"\[[^=]*\]|```\w*")  # a table's heading, or the fence of code copied from a chat
_SETTING = re.compile(r"([^=:]+)[=:](.*)")


class FaultyFile(Exception):
    """`faults` are by line number."""

    def __init__(self, faults: dict[int, InputError]) -> None:
        super().__init__(faults)
        self.faults = faults


def _file_lines(house: HouseRules, say: Phrasebook) -> Iterator[str]:
    yield say("file.header")
    yield f"\n# {', '.join(PRESETS)}\n{PRESET} = {json.dumps(house.preset.name)}"
    for group in Group:
        yield f"\n# --- {say(f'group.{group}')} ---"
        for name, option in OPTIONS.items():
            if option.group is group:
                unchanged = "" if name in house.changes else "# "
                value, choices = json.dumps(option.of(house.rules)), " | ".join(option.offered(house.rules))
                choices += " | …" if option.free else ""
                yield f"{unchanged}{name} = {value}  # {say.option(name)}: {choices}"


def write_file(house: HouseRules, say: Phrasebook) -> bytes:
    """Every option has a line. Those at the preset's value are commented out, so they stay the preset's."""
    return "".join(f"{line}\n" for line in _file_lines(house, say)).encode()


def _read_line(line: str) -> tuple[str, HouseRules | Value]:
    if not (setting := _SETTING.fullmatch(line)):
        raise Unreadable("file.not_a_setting", spot=line)
    name, value = (part.strip(" \"'“”‘’,;") for part in setting.groups())
    if not value:
        raise Unreadable("file.no_value", spot=name)
    if squash(name) == PRESET:
        return PRESET, read_rules(value, GENERAL)
    option = read_option(name)
    return option.name, read_value(option, value)


def read_file(data: bytes) -> HouseRules:
    """Line by line, not by a TOML parser: that would refuse `preset = Tenhou` or `kiriage = Yes`."""
    text = data.decode("utf-8-sig", errors="replace")  # A damaged comment does no harm.
    settings: dict[str, HouseRules | Value] = {}
    faults: dict[int, InputError] = {}
    for number, written in enumerate(text.splitlines(), 1):
        try:
            line = tidy(_COMMENT.sub("", written))
            if line and not _FRAME.fullmatch(line):
                name, value = _read_line(line)
                if settings.setdefault(name, value) != value:
                    raise Ambiguous("read.repeated_option", spot=name)
        except InputError as error:
            faults[number] = error
            if len(faults) == MOST_FAULTS:
                break
    if faults:
        raise FaultyFile(faults)
    base = settings.get(PRESET)
    if not isinstance(base, HouseRules):
        raise Unreadable("file.no_preset")
    changes = {name: it for name, it in settings.items() if not isinstance(it, HouseRules)}
    return base.changed(changes).checked()

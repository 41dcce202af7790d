"""House rules as a small TOML file, which people edit by hand."""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import webencodings

from bot.admin.notes import Draft, check_room, read_note
from bot.admin.presets import named_preset
from bot.handbook.names import find_topic
from bot.parsing.lexicon import squash, tidy
from bot.parsing.rulesets import read_option, read_value
from bot.text.phrasebook import Phrasebook
from config.presets import PRESETS, HouseRules
from rules.core.errors import Ambiguous, InputError, Unreadable
from rules.core.ruleset import OPTIONS, Group, Value

LARGEST_FILE = 256 * 1024
MOST_FAULTS = 5
PRESET = "preset"

_QUOTES = " \"'“”‘’"
_COMMENT = re.compile(r"(?:[#＃]|//|^\s*[;；]).*")
_FRAME = re.compile(r"\[[^=]*\]|```\w*")  # a table's heading, or the fence of code copied from a chat
# Names are compared without their signs, so a sign that could change the meaning must not get this far.
_NAME, _VALUE = rf"\w[\w.・、(){_QUOTES}-]*(?<!-)", r"(?:[\w\[(]|[-+−][0-9])[^!?<>]*"
_SETTING = re.compile(rf"[{_QUOTES}]*({_NAME})[=:][{_QUOTES}]*({_VALUE}|)")
_UNDECODED = re.compile("[\\ufffd\\0]")
_NOTE = re.compile(r"(?i)\s*note[ _-]?(\d*)([ _.-]topic)?\s*[=＝:：](.*)")


@dataclass(frozen=True, slots=True)
class RulesFile:
    house: HouseRules
    notes: Sequence[Draft] = ()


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


def _note_lines(notes: Sequence[Draft], say: Phrasebook) -> Iterator[str]:
    if notes:
        yield f"\n# --- {say('page.notes')} ---"
    for number, note in enumerate(notes, 1):
        yield f"note_{number} = {json.dumps(note.text, ensure_ascii=False)}"
        if note.topic:
            yield f"note_{number}_topic = {json.dumps(note.topic)}"


def write_file(content: RulesFile, say: Phrasebook) -> bytes:
    """Every option has a line. Those at the preset's value are commented out, so they stay the preset's."""
    lines = [*_file_lines(content.house, say), *_note_lines(content.notes, say)]
    return "".join(f"{line}\n" for line in lines).encode()


def _read_setting(line: str) -> tuple[str, HouseRules | Value]:
    if not (setting := _SETTING.fullmatch(line)):
        raise Unreadable("file.not_a_setting", spot=line)
    name, value = (part.strip(f"{_QUOTES},;") for part in setting.groups())
    if not value:
        raise Unreadable("file.no_value", spot=name)
    if squash(name) == PRESET:
        return PRESET, named_preset(value)
    option = read_option(name)
    return option.name, read_value(option, value)


def _free_text(written: str) -> str:
    """A TOML string, or else the rest of the line, where a # is part of the text."""
    written = written.strip()
    if written.startswith(("'", '"')):
        with suppress(tomllib.TOMLDecodeError):
            return str(tomllib.loads(f"text = {written}")["text"])
    return re.sub(r'^["“](.*)["”]$', r"\1", written)


def _add_note(notes: list[tuple[str, Draft]], number: str, is_topic: str | None, written: str) -> None:
    """`notes` are those so far, each with the number in its line's name."""
    if not is_topic:
        notes.append((number, read_note(_free_text(written))))
    elif notes and notes[-1][0] == number:
        notes[-1] = number, notes[-1][1]._replace(topic=find_topic(_free_text(written)))
    else:
        raise Unreadable("file.topic_alone")


def read_file(data: bytes) -> RulesFile:
    """Line by line, not by a TOML parser: that would refuse `preset = Tenhou` or `kiriage = Yes`."""
    text, _ = webencodings.decode(data, "utf-8")  # or UTF-16, by its mark. A damaged comment does no harm.
    settings: dict[str, HouseRules | Value] = {}
    notes: list[tuple[str, Draft]] = []
    faults: dict[int, InputError] = {}
    for number, written in enumerate(text.splitlines(), 1):
        try:
            note, line = _NOTE.fullmatch(written), _COMMENT.sub("", written)
            if _UNDECODED.search(written if note else line):
                raise Unreadable("file.not_text")
            if note:
                _add_note(notes, *note.groups())
            elif (line := tidy(line)) and not _FRAME.fullmatch(line):
                name, value = _read_setting(line)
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
    content = RulesFile(base.changed(changes).checked(), [note for _, note in notes])
    check_room(content.notes)
    return content

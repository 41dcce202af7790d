"""Options written as name:value, and rule changes as option=value, among plain words."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from bot.parsing.options import OptionField, option_fields, read_field
from bot.parsing.rulesets import CHANGE, read_rules
from bot.parsing.tiles import Scripts
from config.presets import HouseRules
from rules.core.errors import InputError
from rules.core.ruleset import OPTIONS
from rules.core.tiles import DEFAULT_SEAT, Seat
from rules.rulings.questions import QUESTIONS

FIELDS = {it.name: it for kind in QUESTIONS.values() for it in option_fields(kind)}
_OPTION = re.compile(rf"(?<![A-Za-z])({'|'.join([*FIELDS, 'rules'])}):", re.IGNORECASE)
_VALUE_ENDS = (re.compile(r"[?!。\n]|\. "), re.compile("[,、;]"), re.compile(r"(?<=\S) "))
_MOST_OPTIONS = 20


@dataclass(slots=True)
class Options:
    """A text with its options and rule changes read and blanked out."""

    text: str
    house: HouseRules
    values: dict[str, tuple[object, int, int]] = field(default_factory=dict)
    changes: list[str] = field(default_factory=list)

    def blank(self, start: int, end: int) -> None:
        self.text = self.text[:start] + ";".ljust(end - start) + self.text[end:]


def read_options(text: str, house: HouseRules) -> Options:
    """An option whose value cannot be read stays in the text, where it may be an ordinary phrase."""
    options, marks = Options(text, house), list(_OPTION.finditer(text))[:_MOST_OPTIONS]
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    for mark, end in sorted(zip(marks, ends, strict=False), key=lambda it: it[0][1] not in ("rules", "seat")):
        name, whole = mark[1].lower(), text[mark.end() : end]
        # In a sentence, "hand: …" and "dora: 2p" read better as phrases.
        if name in ("hand", "discards", "me") or (whole[:1] == " " and name in ("dora", "ura", "tile")):
            continue
        for value in dict.fromkeys([whole, *(stop.split(whole)[0] for stop in _VALUE_ENDS)]):
            with suppress(InputError):
                if name == "rules":
                    options.house = read_rules(value, options.house)
                elif FIELDS[name].attribute not in options.values:
                    read = _read(FIELDS[name], value, options)
                    options.values[FIELDS[name].attribute] = (read, mark.start(), mark.end() + len(value))
                else:
                    break
                options.blank(mark.start(), mark.end() + len(value))
                break
    for change in CHANGE.finditer(options.text) if "=" in text else ():
        if change[1].lower() in OPTIONS:
            options.changes.append(change[0])
            options.blank(*change.span())
    return options


def _read(option: OptionField, value: str, options: Options) -> object:
    seat = options.values.get("seat", (DEFAULT_SEAT,))[0]
    assert isinstance(seat, Seat)
    return read_field(option, value, Scripts(), seat, options.house.rules.players)

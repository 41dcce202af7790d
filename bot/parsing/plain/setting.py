"""What needs no story: the rules, the winds, the numbers, and options written as name:value."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from bot.parsing.options import OptionField, option_fields, read_field
from bot.parsing.plain.slots import Slots
from bot.parsing.rulesets import CHANGE, read_rules
from bot.parsing.tiles import Scripts
from config.presets import HouseRules
from rules.core.errors import InputError
from rules.core.ruleset import OPTIONS
from rules.core.tiles import DEFAULT_SEAT, Seat
from rules.rulings.questions import QUESTIONS

FIELDS = {it.name: it for kind in QUESTIONS.values() for it in option_fields(kind)}
NUMBERS = ("points", "wall", "honba", "sticks", "kans", "han", "fu")
_OPTION = re.compile(rf"(?<![A-Za-z])({'|'.join([*FIELDS, 'rules'])}):", re.IGNORECASE)
_VALUE_ENDS = (re.compile(r"[?!。\n]|\. "), re.compile("[,、;]"), re.compile(r"(?<=\S) "))
_MOST_OPTIONS = 20


@dataclass(slots=True)
class NamedRules:
    """`changes` are written as option=value. `unknown` names rules for which we have no preset."""

    presets: list[str] = field(default_factory=list)
    players: str = ""
    changes: list[str] = field(default_factory=list)
    unknown: str = ""

    def over(self, preset: str) -> str:
        """The `rules` option for this preset, or for the place's own rules if it is empty."""
        return " ".join(filter(None, (preset, self.players, *self.changes)))

    @property
    def option(self) -> str:
        return self.over(self.presets[0] if len(self.presets) == 1 else "")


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


def take_rules(slots: Slots, changes: list[str]) -> NamedRules:
    named = NamedRules(changes=list(changes))
    named.players = "3 players" * any(it.has("three") for it in slots.find("ruleset"))
    named.presets = list(dict.fromkeys(it.meaning for it in slots.take("ruleset") if not it.has("not")))
    for word in slots.take("players"):
        named.players = f"{word.meaning} players"
    if named.presets[1:] and "tenhou3" in named.presets:  # "sanma" beside another name only counts players
        named.presets.remove("tenhou3")
        named.players = "3 players"
    named.changes += [word.meaning for word in slots.take("change")]
    for word in slots.take("rule"):
        value = word.number if word.number is not None else not word.has("not")
        named.changes.append(f"{word.meaning.replace(' ', '_')}={str(value).lower()}")
    if umas := slots.take("uma"):
        named.changes.append("uma=" + "/".join(re.findall("[0-9]+", slots.spot(umas[0]))[:2]))
    named.unknown = next(map(slots.spot, slots.find("strange")), "")
    return named


def take_setting(slots: Slots) -> None:
    for name in NUMBERS:
        for word in slots.take(name):
            number = word.number or int(word.has("one"))
            if word.who not in ((), ("me",)):
                slots.doubted.append(word)
                continue
            # A hundred points is the least step, so "under 1,000" rules as 900 does.
            slots.fill(name, number - 100 * word.has("under", "not"), word)
    for word in slots.take("round"):
        slots.fill("round", Seat[word.meaning.upper()], word)
    slots.doubted += [it for it in slots.find("my seat") if it.has("bare")][1:]
    for word in slots.take("my seat"):
        dealer = word.meaning in ("dealer", "east")
        if word.meaning == "child" or (dealer and word.has("not")):
            slots.fill("dealer", False, word)
        elif word.has("not") or not (dealer or word.meaning.upper() in Seat.__members__):
            slots.doubted.append(word)
        else:
            slots.fill("seat", Seat.EAST if dealer else Seat[word.meaning.upper()], word)
    if "dealer" in slots.values and slots.values.get("seat") is Seat.EAST:
        slots.doubted.append(slots.filled_by["dealer"])

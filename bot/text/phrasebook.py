"""Sentences from one language's catalogue, with tiles, seats and lists filled in."""

from collections.abc import Iterable
from typing import Any

from config.messages import Language, catalogue
from config.presets import HouseRules, Preset
from rules.core.errors import InputError
from rules.core.hand import Hand
from rules.core.ruleset import Value, spell
from rules.core.tiles import Seat, Tile, mpsz
from rules.scoring.yaku import Name

LONGEST_QUOTE = 60
_KEYS: dict[type, dict[object, str]] = {
    Tile: {tile: f"tile.{tile}" for tile in Tile},
    Seat: {seat: f"seat.{seat}" for seat in Seat},
}


def code(text: str) -> str:
    """Somebody's text as inline code, where no mention, link or markup works."""
    return f"`{' '.join(text.replace('`', ' ').split()) or ' '}`"


class _Slot:
    """A value in a sentence, which `str.format` hands back to its Phrasebook to be written."""

    __slots__ = ("say", "value")

    def __init__(self, say: "Phrasebook", value: object) -> None:
        self.say, self.value = say, value

    def __format__(self, spec: str) -> str:
        if not spec and type(self.value) is str:  # most are
            return self.value
        return self.say.format_field(self.value, spec)


class Phrasebook:
    """`say("key", tile=…)` gives the sentence. A placeholder's format says how its value is written:

    `{x}` a tile, seat, preset or house rules by name, a hand in mpsz, a number with separators;
    `{x:and}`, `{x:or}`, `{x:list}` several of those; `{x:mpsz}` tiles as one group;
    `{x:typed}` somebody's own text, shortened and made harmless.
    A key with `one` and `other` below it is chosen by `count`.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self.sentences = catalogue(language)

    def __call__(self, key: str, /, **values: object) -> str:
        if key not in self.sentences and "count" in values:
            key += ".one" if values["count"] == 1 else ".other"
        for name, value in values.items():
            values[name] = _Slot(self, value)
        return self.sentences[key].format_map(values)

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "and" | "or" | "list":
                return self.join(value, format_spec)
            case "mpsz":
                return mpsz(value)
            case "typed":
                text = str(value)
                return code(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…")
        if keys := _KEYS.get(type(value)):
            return self.sentences[keys[value]]
        match value:
            case Name():
                return self.sentences[f"yaku.{value}"]
            case int() if not format_spec:
                return f"{value:,}"
            case Preset():
                return self.sentences[f"preset.{value.name}"]
            case Hand():
                return code(str(value))
            case HouseRules():
                key = "rules.changed" if value.changes else "rules.unchanged"
                return self(key, preset=value.preset, count=len(value.changes))
        return format(value, format_spec)

    def join(self, values: Iterable[object], last_word: str = "and") -> str:
        *first, last = [self.format_field(value, "") for value in values] or [self.sentences["join.none"]]
        head = self.sentences["join.list"].join(first)
        return head + self.sentences[f"join.{last_word}"] + last if first else last

    def error(self, error: InputError) -> str:
        return self(f"error.{error.key}", **error.details)

    def option(self, name: str) -> str:
        """What a ruleset option is about, in a few words."""
        return self(f"option.{name}.name")

    def rule(self, name: str, value: Value) -> str:
        """One value of a ruleset option, as a clause that stands on its own."""
        key = f"option.{name}.{spell(value)}"
        shown = value if isinstance(value, int) else spell(value)
        return self(key if key in self.sentences else f"option.{name}.any", value=shown)

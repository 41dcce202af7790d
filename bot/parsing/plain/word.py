"""A word of a sentence, and the selectors that pick words out. slots.toml explains their notation."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from bot.parsing.tiles import Group, Item
from config.vocabulary import plain_grammar
from rules.core.tiles import Tiles

ME = ("me",)
LATE_TURN = 15  # From here on, the number of a turn says that the wall may be short.
STICK = 1000
_ALSO_KINDS = ("kans", "points")
_CLASSES, _NEVER_MINE = plain_grammar("slots")["class"], plain_grammar("slots")["never_mine"]

# Each term holds the traits that it names, and whether a word must have one of them or none.
Selector = tuple[tuple[frozenset[str], bool], ...]


@cache
def selector(text: str) -> Selector:
    terms = []
    for term in text.split():
        sign = "+" if term[0] in "+-" else ""
        names = members(term.lstrip("+-!"))
        terms.append((frozenset(it if it[0] == "+" else sign + it for it in names), term[0] not in "-!"))
    return tuple(terms)


def members(names: str) -> list[str]:
    """The names that are joined by bars, with each class spelt out."""
    return [
        member
        for name in names.split("|")
        for member in (members("|".join(_CLASSES[name].split())) if name.isupper() else [name])
    ]


def holds(terms: Selector, traits: frozenset[str] | set[str]) -> bool:
    return all(traits.isdisjoint(names) != wanted for names, wanted in terms)


@dataclass(frozen=True)
class Word:
    """A word, or several that a phrase has joined. `marks` are such as not, can, earlier and question."""

    kind: str
    meaning: str
    start: int
    end: int
    items: tuple[Item, ...] = ()
    number: int | None = None
    who: tuple[str, ...] = ()
    source: str = ""
    marks: frozenset[str] = frozenset()

    @cached_property
    def tiles(self) -> Tiles:
        return tuple(tile for item in self.items if isinstance(item, Group) for tile in item.tiles)

    @cached_property
    def traits(self) -> frozenset[str]:
        kind = "act" if self.kind == "deed" else self.kind.replace(" ", "_")
        meanings = self.meaning.split() if kind in ("yaku", "limit") else [self.meaning.replace(" ", "_")]
        is_verb = kind in ("act", "extra") and self.meaning not in _ALSO_KINDS
        names = {kind, *(f"{kind}.{it}" for it in meanings), *(meanings if is_verb else ())}
        facts = {
            "tiles": self.tiles,
            "several": self.tiles[1:] or meanings[1:],
            "many": self.tiles[3:],
            "who": self.who,
            "group": self.who[1:],
            "source": self.source,
            "number": self.number is not None,
            "first": self.number == 1,
            "zero": self.number == 0,
            "stick": self.number == STICK,
            "late": (self.number or 0) >= LATE_TURN,
        }
        marks = {*self.marks, *(it for it in facts if facts[it]), f"from.{self.source}"}
        traits = names | {f"+{it}" for it in (*marks, *(f"by.{who}" for who in self.who))}
        unsaid = not (self.who or (kind == "act" and any(holds(selector(it), traits) for it in _NEVER_MINE)))
        return frozenset(traits | {"+mine"} if unsaid or "me" in self.who else traits)

    def fits(self, text: str) -> bool:
        return holds(selector(text), self.traits)

    def but(self, **changes: Any) -> "Word":
        return replace(self, **changes)

    def marked(self, *marks: str) -> "Word":
        return replace(self, marks=self.marks.union(marks))

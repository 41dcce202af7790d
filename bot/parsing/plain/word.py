"""A word of a sentence, and the selectors that pick words out. slots.toml explains their notation."""

import sys
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from bot.parsing.scores import PAYABLE
from bot.parsing.tiles import Group, Item
from config.vocabulary import plain_grammar
from rules.core.tiles import Tiles
from rules.scoring.points import STICK

ME = ("me",)
LATE_TURN = 15  # From here on, the number of a turn says that the wall may be short.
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
    for names, wanted in terms:  # noqa: SIM110, as a generator takes three times as long
        if traits.isdisjoint(names) == wanted:
            return False
    return True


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
        return _traits(
            self.kind, self.meaning, len(self.tiles), self.number, self.who, self.source, self.marks
        )

    def fits(self, text: str) -> bool:
        return holds(selector(text), self.traits)

    def but(self, **changes: Any) -> "Word":
        return replace(self, **changes)

    def marked(self, *marks: str) -> "Word":
        return self.but(marks=self.marks.union(marks))


@lru_cache(maxsize=1024)
def _traits(
    kind: str,
    meaning: str,
    tiles: int,
    number: int | None,
    who: tuple[str, ...],
    source: str,
    marks: frozenset[str],
) -> frozenset[str]:
    kind = "act" if kind == "deed" else kind.replace(" ", "_")
    meanings = meaning.split() if kind in ("yaku", "limit") else [meaning.replace(" ", "_")]
    is_verb = kind in ("act", "extra") and meaning not in _ALSO_KINDS
    facts = {"tiles": tiles, "several": tiles > 1 or meanings[1:], "many": tiles > 3}
    facts |= {"who": len(who), "group": len(who[1:]), "source": len(source), f"from.{source}": True}
    if number is not None:
        facts |= {"number": True, "zero": not number, "first": number == 1, "sum": number in PAYABLE}
        facts |= {"stick": number == STICK, "low": number < STICK, "late": number >= LATE_TURN}
    traits = {kind, *(f"{kind}.{it}" for it in meanings), *(meanings if is_verb else ())}
    traits |= {f"+{it}" for it in (*marks, *filter(facts.get, facts), *(f"by.{it}" for it in who))}
    is_mine = "me" in who or not (who or any(holds(selector(it), traits) for it in _NEVER_MINE))
    return frozenset(map(sys.intern, traits | {"+mine"} if is_mine else traits))

"""The slots of one question, and the account of which words have filled them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from bot.parsing.plain.words import Word

# Left over, these say nothing: they are grammar, or idioms such as "not sure" that speak only of the asker.
_IDLE = frozenset(
    """break pause and or plus with to on by object owner subject have be it then earlier ask why can ok aside
    hand held counter later from remain onthetable turn as passive""".split()  # noqa: SIM905
)
_IDLE_MEANINGS = (("seat", "me"), ("rules", "named"), ("source", "me"))


@dataclass(slots=True)
class Slots:
    """`left` holds the words and phrases that nothing has used yet."""

    text: str
    left: list[Word]
    values: dict[str, Any] = field(default_factory=dict)
    filled_by: dict[str, Word] = field(default_factory=dict)
    doubted: list[Word] = field(default_factory=list)
    rivals: list[dict[str, Any]] = field(default_factory=list)

    def find(self, kind: str, *meanings: str) -> list[Word]:
        return [it for it in self.left if it.kind == kind and (not meanings or it.meaning in meanings)]

    def take(self, kind: str, *meanings: str) -> list[Word]:
        return self.use(self.find(kind, *meanings))

    def use(self, words: Iterable[Word]) -> list[Word]:
        if used := list(words):
            starts = {word.start for word in used}
            self.left = [word for word in self.left if word.start not in starts]
            self.doubted += [word for word in used if word.has("unread")]
        return used

    def fill(self, name: str, value: object, word: Word) -> None:
        """A second, different value is offered as a rival meaning."""
        self.filled_by.setdefault(name, word)
        if self.values.setdefault(name, value) != value:
            self.doubted.append(word)
            self.rivals.append({name: value})

    def add(self, name: str, values: Iterable[object], word: Word) -> None:
        self.filled_by.setdefault(name, word)
        self.values[name] = (*self.values.get(name, ()), *values)

    def drop(self, name: str) -> None:
        """Empty a slot that the question has no room for, so that its words are unread."""
        del self.values[name]
        self.doubted.append(self.filled_by[name])

    def spot(self, word: Word) -> str:
        return self.text[word.start : word.end]

    @property
    def unread(self) -> list[Word]:
        idle = (it for it in self.left if it.kind in _IDLE or (it.kind, it.meaning) in _IDLE_MEANINGS)
        harmless = {it.start for it in idle if not it.has("unread")}
        return [*self.doubted, *(word for word in self.left if word.start not in harmless)]

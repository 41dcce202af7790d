"""The handbook's entries: a file a subject, a table a question, and the languages side by side."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from config.messages import Language

CHECKLIST = "why-cant-i-ron"
# The key of the answer for every value of the deciding option that has none of its own.
OTHERWISE = "else"


@dataclass(frozen=True, slots=True)
class Wording:
    """An entry in one language. `asked` has other ways to put its question, parted by |."""

    question: str
    answers: dict[str, str]
    why: str = ""
    variants: str = ""
    story: str = ""
    asked: str = ""

    @property
    def phrasings(self) -> list[str]:
        return [self.question, *filter(None, map(str.strip, self.asked.split("|")))]

    @property
    def prose(self) -> str:
        return " ".join([*self.answers.values(), self.why, self.variants])


@dataclass(frozen=True, slots=True)
class Entry:
    """One question. docs/handbook.md describes the fields."""

    id: str
    subject: str
    topic: str
    options: tuple[str, ...]
    see: tuple[str, ...]
    never_with: tuple[str, ...]
    wordings: dict[Language, Wording]
    gives: dict[str, Any]
    decided_by: str = ""
    yaku: str = ""
    example: str = ""
    tiles: str = ""


@dataclass(frozen=True, slots=True)
class Subject:
    titles: dict[str, str]
    entries: tuple[Entry, ...]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8"))


def _wording(answer: str | dict[str, str], **parts: str) -> Wording:
    return Wording(answers={OTHERWISE: answer} if isinstance(answer, str) else answer, **parts)


def _entry(name: str, subject: str, row: dict[str, Any]) -> Entry:
    lists = {key: tuple(row.pop(key, "").split()) for key in ("options", "see", "never_with")}
    wordings = {language: _wording(**row.pop(language)) for language in Language}
    return Entry(name, subject, wordings=wordings, **{"topic": name, "gives": {}, **row, **lists})


def _subject(name: str) -> Subject:
    rows = _read(f"entries/{name}")
    return Subject(rows.pop("subject"), tuple(_entry(key, name, row) for key, row in rows.items()))


@cache
def subjects() -> dict[str, Subject]:
    """In the order of the contents."""
    return {name: _subject(name) for name in _read("contents")["subjects"]}


@cache
def entries() -> dict[str, Entry]:
    return {entry.id: entry for subject in subjects().values() for entry in subject.entries}


def unrelated() -> list[str]:
    """Things that people say which no entry answers."""
    return [text.strip() for text in _read("unrelated")["said"].split("|")]


CHECKS: dict[str, dict[str, str]] = _read("checklist")
RANKING: dict[str, Any] = _read("ranking")

"""The handbook's topics. Their sentences are in the catalogues, under `topic.<id>`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CHECKLIST = "why-cant-i-ron"


@dataclass(frozen=True, slots=True)
class Topic:
    """`options` are the ruleset options that bear on it, and `see` the topics to read next.

    `example` is a command that can be put under any rules, three players included.
    """

    id: str
    group: str
    options: list[str]
    example: str
    see: list[str]


@dataclass(frozen=True, slots=True)
class Clue:
    """A question points to a topic if it has all these `ideas`, and none of `unless`."""

    weight: int
    ideas: frozenset[str]
    unless: frozenset[str]


def _clue(weight: str, text: str) -> Clue:
    words = frozenset(text.split())
    absent = {word for word in words if word.startswith("!")}
    return Clue(int(weight), words - absent, frozenset(word[1:] for word in absent))


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


TOPICS = {name: Topic(name, **row) for name, row in _read("topics").items()}
CLUES = {
    topic: [_clue(weight, text) for weight, texts in rows.items() for text in texts.split(",")]
    for topic, rows in _read("clues").items()
}
CHECKS: dict[str, dict[str, str]] = _read("checklist")

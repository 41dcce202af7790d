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
    options: list[str]
    example: str
    see: list[str]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


TOPICS = {name: Topic(name, **row) for name, row in _read("topics").items()}

"""The question back, for a story whose histories do not rule alike."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rules.core.errors import Ambiguous

MOST_WAYS = 5  # a row of buttons


@dataclass(frozen=True, slots=True)
class Way:
    """One thing that may have happened. `label` is a catalogue key, short enough for a button, and
    `values` fill it. `question` is the whole question again, with this point told."""

    label: str
    values: Mapping[str, object]
    question: Any


class Undecided(Ambiguous):
    """`key` names the sentence that asks which of the `ways` it was."""

    def __init__(self, key: str, ways: Iterable[Way], /, **details: object) -> None:
        super().__init__(key, **details)
        self.ways = tuple(ways)

"""What a plain question comes to: a command, or a few to choose from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from config.messages import Language
from rules.core.errors import Ambiguous


@dataclass(frozen=True, slots=True)
class Understood:
    """A command with its options as text, and the language of the words, if they have one."""

    command: str
    options: dict[str, str]
    language: Language | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    """One meaning. `label` is a catalogue key, and `values` fill it."""

    label: str
    values: Mapping[str, object]
    understood: Understood


class Unsure(Ambiguous):
    """The question has one of a few meanings, which can be offered as buttons."""

    def __init__(self, key: str, choices: Sequence[Choice], /, **details: object) -> None:
        super().__init__(key, **details)
        self.choices = tuple(choices)

"""What must be asked back before a command can be trusted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Way(NamedTuple):
    """One way to settle a doubt: a button's label, the values that fill it, and the options that it sets."""

    label: str
    values: Mapping[str, object]
    options: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Doubt:
    """`key` is the catalogue's question, and `spot` the asker's words that it quotes."""

    key: str
    spot: str
    ways: Sequence[Way] = ()


def way(label: str, /, **options: str) -> Way:
    return Way(f"plain.choice.{label}", {}, options)


def unplaced(spots: Sequence[str]) -> list[Doubt]:
    """The doubt about facts that the command has no option for, if there are any."""
    return [Doubt("read.plain.unplaced", ", ".join(spots), [way("without")])] if spots else []

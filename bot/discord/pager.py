"""One page of a long list, and the buttons that turn it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from discord import ui

from bot.text.phrasebook import Phrasebook

Item = TypeVar("Item")


@dataclass(slots=True)
class Page:
    """Pages count from 0. One past the end, of a list that has shrunk meanwhile, is the last."""

    number: int
    size: int
    total: int

    def __post_init__(self) -> None:
        self.number = min(self.number, max(self.total - 1, 0) // self.size)

    @property
    def start(self) -> int:
        return self.number * self.size

    def of(self, items: Sequence[Item]) -> Sequence[Item]:
        return items[self.start : self.start + self.size]

    def buttons(
        self,
        say: Phrasebook,
        turn_to: Callable[[str, int], ui.Button[Any]],
        labels: tuple[str, str] = ("app.earlier_rows", "app.more_rows"),
    ) -> list[ui.Button[Any]]:
        """`turn_to` makes the button with a label that leads to a page's number."""
        buttons = [turn_to(say(labels[0]), self.number - 1)] if self.number else []
        if (left := self.total - self.start - self.size) > 0:
            buttons.append(turn_to(say(labels[1], count=left), self.number + 1))
        return buttons

"""An answer: what Discord, the terminal and JSON all show."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

from bot.pictures.grid import Grid
from bot.pictures.model import ROWS_A_PAGE, Row


def _joined(lines: list[str]) -> str:
    """A blank line ends each list, or Markdown would run the next line into its last item."""
    return re.sub(r"(?m)^(- .*\n)(?!- )", r"\1\n", "\n".join(filter(None, lines)))


class Mark(StrEnum):
    YES = "✅"
    NO = "❌"
    CATCH = "⚠️"


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A button that asks the same question again with these options changed."""

    label: str
    options: dict[str, str]


@dataclass(slots=True)
class Answer:
    """Its parts in the order shown. The lines are Discord markdown."""

    mark: Mark
    verdict: str
    reasons: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)  # the picture, the deciding rows first
    grid: Grid | None = None  # a table in place of the rows
    advice: list[str] = field(default_factory=list)
    other_rules: str = ""
    notes: list[str] = field(default_factory=list)  # small print: what was assumed
    sources: list[str] = field(default_factory=list)  # the rules used, then the options that decided it
    cited: list[str] = field(default_factory=list)  # options that it quotes, though they decided nothing
    details: list[str] = field(default_factory=list)  # behind the "Why?" button
    follow_ups: list[FollowUp] = field(default_factory=list)
    fields: dict[str, object] = field(default_factory=dict)  # for JSON
    rows_a_page: int = ROWS_A_PAGE

    @property
    def above_picture(self) -> str:
        return _joined([f"{self.mark} **{self.verdict}**", *self.reasons])

    @property
    def below_picture(self) -> str:
        small_print = filter(None, [*self.notes, " · ".join(self.sources)])
        return _joined([*self.advice, self.other_rules, *(f"-# {line}" for line in small_print)])

    @property
    def text(self) -> str:
        return f"{self.above_picture}\n{self.below_picture}".rstrip()

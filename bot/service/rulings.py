"""From a typed question to its ruling, or to what must be asked first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from bot.answers import referee
from bot.answers.answer import Answer
from bot.parsing.asked import Asked
from bot.parsing.options import print_command
from bot.service.confirmation import Confirmation, confirm
from bot.text.phrasebook import Phrasebook, code
from bot.text.printing import command_line
from rules.core.errors import Ambiguous
from rules.rulings.questions import WaitsQuestion, WinQuestion
from rules.rulings.waits import rule_waits


class Understood(Protocol):
    @property
    def asked(self) -> Asked: ...
    @property
    def unread(self) -> Sequence[str]: ...
    @property
    def others(self) -> Sequence[Asked]: ...


@dataclass(frozen=True, slots=True)
class Ruling:
    asked: Asked
    answer: Answer

    @property
    def fields(self) -> dict[str, object]:
        return {**self.answer.fields, "understood": print_command(self.asked)}

    @property
    def text(self) -> str:
        return f"{self.answer.text}\n{command_line(print_command(self.asked))}"


@dataclass(frozen=True, slots=True)
class AskingBack:
    """The question has a few meanings. `choices` leads from each one's command to its label.

    If they are the ways to complete one question, that is `asked`.
    """

    question: str
    choices: dict[str, str]
    asked: Asked | None = None

    @property
    def fields(self) -> dict[str, object]:
        return {"error": Ambiguous.code, "choices": list(self.choices)}

    @property
    def text(self) -> str:
        lines = (f"- {label} {code(command)}" for command, label in self.choices.items())
        return "\n".join([self.question, *lines])


def reply_on(understood: Understood, say: Phrasebook) -> Ruling | AskingBack | Confirmation:
    """No verdict is given while any word is unread."""
    if understood.unread or understood.others:
        return confirm(understood.asked, say, understood.unread, understood.others)
    return ruling_on(understood.asked, say)


def ruling_on(asked: Asked, say: Phrasebook) -> Ruling | AskingBack:
    try:
        return Ruling(asked, referee.answer(asked, say))
    except Ambiguous as doubt:
        if doubt.key == "which_winning_tile" and (asking := _which_tile(asked, say)):
            return asking
        raise


def _which_tile(asked: Asked, say: Phrasebook) -> AskingBack | Ruling | None:
    """A win is asked about with no tile. It was one of the waits, and with no wait, that is the answer."""
    question = asked.question
    if not isinstance(question, WinQuestion) or question.events:
        return None
    about_waits = WaitsQuestion(question.hand, question.discards)
    if not (waits := rule_waits(about_waits, asked.house.rules).waits):
        asked = replace(asked, question=about_waits)
        return Ruling(asked, referee.answer(asked, say))
    ways = {
        print_command(replace(asked, question=replace(question, tile=it))): say.format_field(it, "")
        for it in waits
    }
    return AskingBack(say("which_tile.question", waits=waits), ways, asked)

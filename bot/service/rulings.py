"""From a typed question to its ruling, or to what must be asked first."""

from dataclasses import dataclass, field, replace

from bot.answers import referee
from bot.answers.answer import Answer, Mark
from bot.answers.common import alike
from bot.answers.retelling import in_tiles
from bot.parsing.asked import Asked
from bot.parsing.options import print_command
from bot.parsing.plain import Understood
from bot.pictures.model import Row
from bot.service.confirmation import Confirmation, confirm
from bot.text.phrasebook import Phrasebook, code
from bot.text.printing import command_line
from rules.core.errors import Ambiguous, InputError
from rules.core.reuse import reusing
from rules.rulings.questions import WaitsQuestion, WinQuestion
from rules.rulings.waits import rule_waits
from rules.story.undecided import Undecided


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
    rows: list[Row] = field(default_factory=list)

    @property
    def fields(self) -> dict[str, object]:
        return {"error": Ambiguous.code, "choices": list(self.choices)}

    @property
    def text(self) -> str:
        lines = (f"- {label} {code(command)}" for command, label in self.choices.items())
        return "\n".join([self.question, *lines])


class WaitsOffered(AskingBack):
    """For "why can't I ron?" with no tile. It has a verdict for each wait, so it is an answer."""

    @property
    def fields(self) -> dict[str, object]:
        return {"choices": list(self.choices)}


def reply_on(understood: Understood, say: Phrasebook) -> Ruling | AskingBack | Confirmation:
    """No verdict is given while any word is unread."""
    if understood.unread or understood.others:
        return confirm(understood.asked, say, understood.unread, understood.others)
    return ruling_on(understood.asked, say, WaitsOffered)


def ruling_on(asked: Asked, say: Phrasebook, offering: type[AskingBack] = AskingBack) -> Ruling | AskingBack:
    question = asked.question
    if (
        isinstance(question, WinQuestion)
        and not (question.tile or question.events)
        and question.hand.hand.is_resting
    ):
        return _on_each_wait(asked, question, say, offering)
    try:
        return Ruling(asked, referee.answer(asked, say))
    except Undecided as doubt:
        ways = {
            print_command(replace(asked, question=it.question)): say(it.label, **it.values)
            for it in doubt.ways
        }
        return AskingBack(say.error(doubt), ways, asked)


@reusing()
def _on_each_wait(
    asked: Asked, question: WinQuestion, say: Phrasebook, offering: type[AskingBack]
) -> AskingBack | Ruling:
    """The tile was one of the waits. If there are none, that is why the hand could not win."""
    about_waits = WaitsQuestion(question.hand, question.discards)
    if not (waits := rule_waits(about_waits, asked.house.rules).waits):
        return ruling_on(replace(asked, question=about_waits), say)
    wins = {tile: replace(asked, question=replace(question, tile=tile)) for tile in waits}
    verdicts = alike({tile: _in_brief(win, say) for tile, win in wins.items()})
    lines = (say("waits.for", tiles=tiles, value=verdict) for verdict, tiles in verdicts.items())
    ways = {print_command(win): say.format_field(tile, "") for tile, win in wins.items()}
    return offering(
        "\n".join([say("which_tile.question", waits=waits), *lines]), ways, asked, in_tiles(asked, say)
    )


def _in_brief(win: Asked, say: Phrasebook) -> str:
    try:
        answer = referee.own_answer(win, say)
    except InputError as error:  # such as a wait of which the player has seen all four
        return say.error(error)
    why = answer.reasons[:1] if answer.mark is Mark.NO else []
    return say("join.sentences").join([answer.verdict, *why])

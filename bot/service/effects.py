"""What a change of rules does, shown by a question whose ruling it flips."""

from dataclasses import dataclass, replace

from bot.answers.referee import summary
from bot.parsing.asked import Asked
from bot.parsing.options import read_command
from bot.text.phrasebook import Phrasebook
from config.examples import OPTION_EXAMPLES
from config.presets import HouseRules
from rules.core.errors import InputError
from rules.rulings.questions import FinalQuestion


@dataclass(frozen=True, slots=True)
class Effect:
    """`asked` is under the new rules; `was` and `now` are short phrases such as "not allowed"."""

    asked: Asked
    was: str
    now: str


def effect(option: str, before: HouseRules, after: HouseRules, say: Phrasebook) -> Effect | None:
    """None if the other rules leave the option no say, as with a triple ron among three players."""
    for example in OPTION_EXAMPLES[option]:
        try:
            new = _at_table(read_command(example, after))
            now = summary(new, say)
            if option == "starting_points":  # The new rules' scores did not add up before.
                return Effect(new, say("summary.cannot_arise"), now["results"])
            was = summary(_at_table(read_command(example, before)), say)
        except InputError:
            continue
        for aspect, phrase in now.items():
            if was.get(aspect, phrase) != phrase:
                return Effect(new, was[aspect], phrase)
    return None


def _at_table(asked: Asked) -> Asked:
    """With as many scores as players, raised alike to this table's points. A player who is bust stays so."""
    question, rules = asked.question, asked.house.rules
    if not isinstance(question, FinalQuestion):
        return asked
    scores = question.scores[: rules.players]
    missing = rules.starting_points * rules.players - sum(scores)
    share = missing // sum(score > 0 for score in scores) // 100 * 100
    others = [score + share if score > 0 else score for score in scores[1:]]
    first = sum(scores) + missing - sum(others)
    return replace(asked, question=replace(question, scores=(first, *others)))

"""What a change of rules does, shown by a question whose ruling it flips."""

from dataclasses import dataclass

from bot.asked import Asked
from bot.reading.options import read_question, split_command
from bot.referee import gist
from bot.words import Words
from config.examples import OPTION_EXAMPLES
from config.presets import HouseRules
from rules.errors import InputError
from rules.questions import QUESTIONS


@dataclass(frozen=True, slots=True)
class Flip:
    """`asked` is under the new rules; `was` and `now` are short phrases such as "not allowed"."""

    asked: Asked
    was: str
    now: str


def flip(option: str, before: HouseRules, after: HouseRules, say: Words) -> Flip | None:
    """None if the other rules leave the option no say, as with a triple ron among three players."""
    for example in OPTION_EXAMPLES[option]:
        command, options = split_command(example)
        try:
            old, new = (read_question(QUESTIONS[command], options, house) for house in (before, after))
            was, now = gist(old, say), gist(new, say)
        except InputError:
            continue
        for aspect, phrase in now.items():
            if was.get(aspect, phrase) != phrase:
                return Flip(new, was[aspect], phrase)
    return None

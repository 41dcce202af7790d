"""What a change of rules does, shown by a question whose ruling it flips."""

from dataclasses import dataclass

from bot.answers.referee import summary
from bot.parsing.asked import Asked
from bot.parsing.options import read_command
from bot.text.phrasebook import Phrasebook
from config.examples import OPTION_EXAMPLES
from config.presets import HouseRules
from rules.core.errors import InputError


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
            old, new = (read_command(example, house) for house in (before, after))
            was, now = summary(old, say), summary(new, say)
        except InputError:
            continue
        for aspect, phrase in now.items():
            if was.get(aspect, phrase) != phrase:
                return Effect(new, was[aspect], phrase)
    return None

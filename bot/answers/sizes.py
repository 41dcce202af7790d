"""How big a hand is, in words, where no tiles are known."""

from bot.text.phrasebook import Phrasebook
from rules.rulings.questions import Guess
from rules.scoring.points import YAKUMAN_BASE, limit_of


def size_of(say: Phrasebook, base: int, han: int | None = None, fu: int | None = None) -> str:
    """Such as "3 han 40 fu", "6 han, haneman" or, without the han, "haneman"."""
    if base > YAKUMAN_BASE:
        return say("value.yakuman_times", count=base // YAKUMAN_BASE)
    if not (limit := limit_of(base)):
        return say("value.han_fu", han=han, fu=fu)
    name = say(f"limit.{limit}")
    return say("value.limit", han=han, limit=name) if han and base < YAKUMAN_BASE else name


def guess_in_words(say: Phrasebook, guess: Guess) -> str:
    return "/".join(say(f"limit.{it}") if isinstance(it, str) else say.format_field(it, "") for it in guess)

"""How big a hand is, in words, and whether it is as big as the asker guessed."""

from bot.answers.answer import Answer, Mark
from bot.text.phrasebook import Phrasebook
from rules.rulings.guess import Holds, guessed_base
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
    if base := guessed_base(guess):
        return size_of(say, base)
    if len(guess) > len(set(guess)) == 1:
        return say("points.paid.all", first=guess[0])
    return "/".join(say.format_field(it, "") for it in guess)


def lead_with_guess(answer: Answer, guess: Guess, holds: Holds, say: Phrasebook) -> None:
    """The guess was the question, so it is answered first and decides the mark."""
    lead = say(f"points.guess.{holds}", guess=guess_in_words(say, guess))
    answer.mark = {"yes": answer.mark, "no": Mark.NO}.get(holds, Mark.CATCH)
    answer.verdict = say("join.sentences").join([lead, answer.verdict])

"""A server's own questions: their limits, and how one is read from what an admin wrote."""

import re
from collections.abc import Iterable

from bot.parsing.hands import print_hand, read_hand
from bot.parsing.tiles import Scripts
from bot.storage import questions
from bot.storage.database import Transaction
from bot.storage.questions import OwnQuestion
from rules.core.errors import Ambiguous, TooLong, Unreadable
from rules.core.hand import Sightings

MOST_QUESTIONS = 500
MOST_WRONG = 4
LONGEST = {"question": 400, "right": 80, "wrong": 80, "explanation": 400, "hand": 100}

_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def _within(field: str, text: str) -> str:
    lines = (" ".join(_CONTROL.sub(" ", line).split()) for line in text.splitlines())
    text = ("\n" if field in ("question", "explanation") else " ").join(filter(None, lines))
    if len(text) > LONGEST[field]:
        raise TooLong("own.too_long", spot=text, most=LONGEST[field])
    return text


def read_question(text: str, right: str, wrong: Iterable[str], explanation: str, hand: str) -> OwnQuestion:
    text, right, hand = _within("question", text), _within("right", right), _within("hand", hand)
    choices = (right, *filter(None, (_within("wrong", it) for it in wrong)))
    if not text or not right:
        raise Unreadable("own.no_right" if text else "own.no_question")
    if not 1 <= len(choices) - 1 <= MOST_WRONG:
        raise Unreadable("own.wrong", most=MOST_WRONG)
    if twice := next((it for it in choices if choices.count(it) > 1), None):
        raise Ambiguous("own.twice", spot=twice)
    if hand:
        scripts = Scripts()
        held = read_hand(hand, scripts)
        scripts.remarks()  # refuses numbers that have no suit
        Sightings(players=4).add(*held.hand.tiles)  # and a fifth copy, though part of a hand will do
        hand = print_hand(held)
    return OwnQuestion(text, choices, _within("explanation", explanation), hand)


async def take_in(
    tx: Transaction, server_id: int, brought: list[OwnQuestion], replace: bool = False
) -> tuple[list[OwnQuestion], list[OwnQuestion]]:
    """Those that were added, and those that `replace` deleted. One that is there already stays as it is."""
    stored, wanted = await questions.of_server(tx, server_id), dict.fromkeys(brought)
    known = set(stored.values())
    new = [it for it in wanted if it not in known]
    gone = {id_: it for id_, it in stored.items() if replace and it not in wanted}
    if len(stored) - len(gone) + len(new) > MOST_QUESTIONS:
        raise TooLong("own.full", most=MOST_QUESTIONS)
    await questions.delete(tx, server_id, *gone)
    await questions.add(tx, server_id, new)
    return new, [*gone.values()]

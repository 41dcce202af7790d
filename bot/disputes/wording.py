"""A case in words, under the one book that a table follows or under both."""

import math
import re

from bot.text.phrasebook import Phrasebook
from config.disputes import BOOKS, Case, Mistake, what_to_do
from config.presets import PRESETS, HouseRules
from rules.round.fouls import Penalty

POINTS_A_MINUTE = 1000

_ROUNDS_MINUTES_UP = "ema2025"
_SENTENCE_END = re.compile(r"(?<=\.)(?= )|(?<=。)")
_EXPLAINED = (Penalty.DEAD_HAND, Penalty.CHOMBO, Penalty.POINTS)


def penalty(case: Case, books: list[str]) -> Penalty:
    """It is the referee's where a book is silent, or the books differ."""
    given = {case.clauses[book].penalty if book in case.clauses else Penalty.REFEREE for book in books}
    return given.pop() if len(given) == 1 else Penalty.REFEREE


def when(case: Case, say: Phrasebook) -> str:
    return say(f"dispute.when.{case.name}")


def ruling(
    case: Case, books: list[str], house: HouseRules, say: Phrasebook, minutes: float | None
) -> list[str]:
    speaking = [book for book in books if book in case.clauses]
    lines = [say("dispute.case", when=when(case, say))] if case.name != "always" else []
    if rule := case.overruled_by(house.rules):
        lines.append(say(f"dispute.overruled.{rule.penalty}", rule=say.rule(rule.option, rule.value)))
    if not speaking:
        lines.append(say("dispute.silent", book=PRESETS[books[0]]))
        speaking = [book for book in BOOKS if book in case.clauses]
    texts = {book: _answer(case, book, say, minutes) for book in speaking}
    if speaking == books and not rule and len(set(texts.values())) == 1:
        cited = [_cited(case, book, say) for book in books]
        lines.append(say("dispute.cited", text=texts[books[0]], books=cited))
    else:
        differing = {case.clauses[book].penalty for book in speaking}
        if len(differing) > 1 and differing != {Penalty.NONE, Penalty.WARNING}:
            lines.append(say("dispute.books_differ", penalties=_penalties(case, speaking, say)))
        lines += [say("dispute.under", book=_cited(case, it, say), text=text) for it, text in texts.items()]
        lines.append("")  # or Markdown would run the next line into the list
    given = {rule.penalty} if rule else {case.clauses[it].penalty for it in books if it in case.clauses}
    size = "-# " if len(given) > 1 else ""
    lines += [size + _meaning(it, house, say) for it in _EXPLAINED if it in given]
    return lines + _other_books(case, books, speaking, say)


def each_case(topic: Mistake, books: list[str], say: Phrasebook) -> list[str]:
    """The answer in short for every case, since the words did not say which it is."""
    cases = topic.cases.values()
    lines = (say("dispute.if", when=when(case, say), text=_in_short(case, books, say)) for case in cases)
    if {penalty(case, books) for case in cases} in ({Penalty.DEAD_HAND}, {Penalty.CHOMBO}):
        return [say("dispute.either_way", penalties=_penalties(next(iter(cases)), books, say)), *lines, ""]
    return [say("dispute.depends"), *lines, ""]


def notes(books: list[str], house: HouseRules, say: Phrasebook) -> list[str]:
    if len(books) == 1:
        return []
    return [f"-# {say('dispute.online' if house.is_online else 'dispute.no_book', rules=house)}"]


def _sentences(case: Case, book: str, say: Phrasebook) -> list[str]:
    return _SENTENCE_END.split(what_to_do(case, book, say.language))


def _answer(case: Case, book: str, say: Phrasebook, minutes: float | None) -> str:
    first, *rest = _sentences(case, book, say)
    if minutes and case.name == "up_to_ten_minutes" and (minutes.is_integer() or book == _ROUNDS_MINUTES_UP):
        rest.append(say("dispute.late_by", points=math.ceil(minutes) * POINTS_A_MINUTE))
    return say("dispute.answer", first=first, rest="".join(rest).strip()).strip()


def _in_short(case: Case, books: list[str], say: Phrasebook) -> str:
    speaking = [book for book in books if book in case.clauses]
    if not speaking:
        return say("dispute.silent", book=PRESETS[books[0]])
    if len({case.clauses[book].penalty for book in speaking}) > 1:
        return say("dispute.penalties", penalties=_penalties(case, speaking, say))
    citing: dict[str, list[str]] = {}
    for book in speaking:
        citing.setdefault(_sentences(case, book, say)[0], []).append(_cited(case, book, say))
    return " ".join(say("dispute.cited", text=text, books=cited) for text, cited in citing.items())


def _cited(case: Case, book: str, say: Phrasebook) -> str:
    clause = case.clauses[book]
    key = "dispute.second_hand" if clause.second_hand else "dispute.section"
    return say(key, book=PRESETS[book], section=clause.section)


def _penalties(case: Case, books: list[str], say: Phrasebook) -> list[str]:
    return [say(f"dispute.gives.{case.clauses[book].penalty}", book=PRESETS[book]) for book in books]


def _meaning(given: Penalty, house: HouseRules, say: Phrasebook) -> str:
    if given is not Penalty.CHOMBO:
        return say(f"dispute.means.{given}")
    if house.is_online:
        return say("dispute.means.chombo")
    return say("dispute.means.chombo_costing", cost=say(f"penalty.cost.{house.rules.chombo}"))


def _other_books(case: Case, books: list[str], shown: list[str], say: Phrasebook) -> list[str]:
    """A book in use that is silent, or one not in use that gives another penalty."""
    if len(books) > 1:
        return [say("dispute.silent", book=PRESETS[book]) for book in books if book not in shown]
    others = [it for it in BOOKS if it in case.clauses and it not in shown]
    differing = [it for it in others if penalty(case, [it]) is not penalty(case, books)]
    return [say("dispute.elsewhere", penalties=_penalties(case, differing, say))] if differing else []

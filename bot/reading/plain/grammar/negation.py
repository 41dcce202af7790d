"""Which verbs of a clause are denied, and which may never have happened."""

from itertools import takewhile

from bot.reading.lexicon import Token
from bot.reading.plain.grammar.clause import BESIDE, RUN, Clause
from bot.reading.plain.verbs import Verb
from bot.reading.plain.words import has_role
from rules.events import Act

_REACH_OF_NOT = 6


def mark_denied(clause: Clause) -> None:
    for at, word in clause.words.items():
        step = 1 if word.meaning == "next" else -1
        if word.kind == "option":
            clause.facts[at].denied |= _is_forbidden(clause, at)
        elif word.kind == "hedge" or (word.kind == "not" and not _deny(clause, at, step)):
            _doubt(clause, at, step)
    for at, fact in clause.facts.items():
        declared = fact.verb == Act.RIICHI or (fact.verb == Verb.IN_RIICHI and fact.word.text.isascii())
        if declared and not (fact.denied or fact.doubted):
            fact.doubted = _unknown_auxiliary(clause, at)


def _deny(clause: Clause, at: int, step: int) -> bool:
    """Whether a "not" finds its verb. It reaches over grammar, but not over another word."""
    for to in range(at + step, at + step * (_REACH_OF_NOT + 1), step):
        nearby = clause.outwards(to, step) if clause[to] is RUN else []
        owners = (fact for fact in nearby if fact.run is clause.parts[to])
        if fact := clause.facts.get(to) or next(owners, None):
            fact.denied = not fact.asked
            return True
        word = clause[to]
        other_word = word.meaning == "unknown" and "\u3400" <= word.text <= "\u9fff"
        new_subject = (
            word.kind in ("seat", "wind_of")
            and word.meaning == "me"
            and word.text.lower() not in ("my", "as")
        )
        if other_word or (new_subject and step > 0) or word.kind in ("modal", "stop", "the_hand", "asks"):
            return word.kind == "modal"
    return False


def _unknown_auxiliary(clause: Clause, at: int) -> Token | None:
    """An unknown word where the language would say "will", "never" or "Bob" of this verb."""
    step = 1 if clause.verbs_last else -1
    for to in range(at + step, at + step * (BESIDE + 1), step):
        word, parted = clause[to], clause[max(to, to - step)].spaced
        if word.kind != "gap" or (parted and not word.text.isascii()):
            break
        if word.meaning == "unknown":
            return word if word.text.isalnum() else None
    return None


def _is_forbidden(clause: Clause, at: int) -> bool:
    """As in "kuitan is not allowed" and 禁止食断."""
    after = takewhile(lambda to: to not in clause.facts, range(at + 1, at + BESIDE))
    words = [clause[at - 1], *map(clause.__getitem__, after)]
    return any(
        it.kind == "not" or it.meaning in ("cannot", "could_not") or has_role(it, "rule_is_off")
        for it in words
    )


def _doubt(clause: Clause, at: int, step: int) -> None:
    """The word bears on the next verb or, as in "but I didn't", on the clause before."""
    elliptic = not (clause.facts or clause.unknown_words or "the_hand" in clause.kinds)
    nearby = [*clause.towards(at, step), *clause.towards(at, -step, 2)]
    for fact in (clause.earlier() if elliptic else nearby)[:1]:
        fact.doubted = clause[at]

"""Which verbs of a clause are denied, and which may never have happened."""

from itertools import takewhile

from bot.parsing.lexicon import Token
from bot.parsing.plain import verbs
from bot.parsing.plain.grammar.clause import BESIDE, REACH, RUN, Clause
from bot.parsing.plain.grammar.facts import Fact
from bot.parsing.plain.grammar.runs import next_pause
from bot.parsing.plain.verbs import Verb
from bot.parsing.plain.words import has_role
from rules.core.events import Act
from rules.rulings.questions import Extra

_REACH_OF_NOT = 6


def mark_denied(clause: Clause) -> None:
    for at, word in clause.words.items():
        step = 1 if word.meaning == "next" else -1
        if word.kind == "option":
            clause.facts[at].denied |= _is_forbidden(clause, at)
        elif word.kind == "hedge" or (word.kind == "not" and not _deny(clause, at, step)):
            _doubt(clause, at, step)
    for at, fact in clause.facts.items():
        fact.doubted = fact.doubted or _unread_beside(clause, at, fact)


def _unread_beside(clause: Clause, at: int, fact: Fact) -> Token | None:
    """An unknown word may undo a riichi or ippatsu, turn a rule round, or say what was not discarded."""
    declared = fact.verb == Act.RIICHI or (fact.verb == Verb.IN_RIICHI and fact.word.text.isascii())
    auxiliary = 1 if clause.verbs_last else -1
    if fact.denied:
        return _unknown_word(clause, at, -auxiliary) if fact.verb in verbs.DISCARDS and not fact.run else None
    alone = clause.kinds <= {"act", "the_hand"} and len(clause.facts) == 1 and not fact.run
    if fact.verb == Act.RIICHI and clause.asks and alone:
        return fact.word  # "Riichi? As if."
    if declared:
        return _unknown_word(clause, at, auxiliary)
    if fact.word.kind == "option" or fact.verb == Extra.IPPATSU:
        return _unknown_word(clause, at, -1) or _unknown_word(clause, at, 1)
    return None


def _reach(clause: Clause, at: int, step: int) -> int:
    """In 立直没成 摸6p, the "not" says nothing of what follows the space."""
    return next_pause(clause.parts[at : at + REACH + 1], 0) - 1 if step > 0 else REACH


def _deny(clause: Clause, at: int, step: int) -> bool:
    """Whether a "not" finds its verb. It reaches over grammar, but not over another word."""
    for to in range(at + step, at + step * (min(_REACH_OF_NOT, _reach(clause, at, step)) + 1), step):
        nearby = clause.outwards(to, step) if clause[to] is RUN else []
        owners = (fact for fact in nearby if fact.run is clause.parts[to])
        if fact := clause.facts.get(to) or next(owners, None):
            # Two negations may cancel out or only insist.
            fact.doubted = clause[at] if fact.denied else fact.doubted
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


def _unknown_word(clause: Clause, at: int, step: int) -> Token | None:
    """The one on this side of a verb, if only grammar stands between them."""
    for to in range(at + step, at + step * (BESIDE + 1), step):
        word, parted = clause[to], clause[max(to, to - step)].spaced
        belongs = word.kind == "gap" or word.text.lower() == "my"
        if not belongs or (parted and not word.text.isascii()):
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
    nearby = [*clause.towards(at, step, _reach(clause, at, step)), *clause.towards(at, -step, BESIDE)]
    for fact in (clause.earlier() if elliptic else nearby)[:1]:
        fact.doubted = clause[at]

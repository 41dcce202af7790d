"""Which verbs of a clause are asked about, and when they happened."""

from bot.parsing.lexicon import Token
from bot.parsing.plain import verbs
from bot.parsing.plain.grammar.clause import Clause


def mark_asked(clause: Clause) -> None:
    for at, word in clause.words.items():
        if word.kind == "modal" or (word.kind == "why" and "modal" not in clause.kinds):
            _ask(clause, at, word)
    clause.sentence.unknown_words |= clause.unknown_words
    if clause.unknown_words and clause.asks:
        clause.sentence.unknown_question |= not any(
            it.verb in verbs.QUESTIONED for it in clause.facts.values()
        )


def mark_times(clause: Clause) -> None:
    for at, word in clause.words.items():
        if word.kind == "when":
            step = -1 if word.text.isascii() and word.meaning == "earlier" else 1
            for fact in clause.outwards(at, step)[:1]:
                fact.when = word.meaning


def _ask(clause: Clause, at: int, word: Token) -> None:
    if word.kind == "why" and any(fact.verb in verbs.TOPICS for fact in clause.facts.values()):
        return
    backwards = word.meaning in ("last", "could_not") or (clause.verbs_last and word.meaning == "either")
    nearby = clause.outwards(at, -1 if backwards else 1)
    if word.meaning == "next" and clause[at + 1].meaning == "unknown":
        nearby = list(clause.towards(at, 1))
    # "Is that legal?" and 可以吗 look back at the clause before; an English "can" does not.
    if word.meaning in ("either", "why") or not (nearby or word.text.isascii() or clause.unknown_words):
        nearby += clause.earlier()
    # In "a legal riichi kan", the riichi only says which kan.
    says_which = {clause[to].start for to in clause.facts if clause[to + 1].meaning in verbs.KANS}
    askable = (fact for fact in nearby if fact.verb in verbs.ASKABLE and not fact.denied)
    if fact := next((fact for fact in askable if fact.word.start not in says_which), None):
        fact.asked = True
        fact.in_question |= fact in clause.facts.values()
    elif word.kind == "modal":
        clause.unknown_words = True

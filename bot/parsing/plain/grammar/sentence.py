"""A sentence read clause by clause into facts."""

from collections.abc import Sequence

from bot.parsing.plain import verbs
from bot.parsing.plain.grammar.asking import mark_asked, mark_times
from bot.parsing.plain.grammar.clause import Clause
from bot.parsing.plain.grammar.facts import SOMEONE, Fact, Sentence
from bot.parsing.plain.grammar.negation import mark_denied
from bot.parsing.plain.grammar.objects import drop_passed_wins, give_tiles
from bot.parsing.plain.grammar.runs import STOP, Part, Run
from bot.parsing.plain.grammar.subjects import name_subjects
from bot.parsing.plain.verbs import Verb
from bot.parsing.plain.words import has_role
from rules.core.events import Act
from rules.rulings.questions import Extra


def read_sentence(parts: Sequence[Part], verbs_last: bool) -> Sentence:
    sentence, pending, place = Sentence(), list[Part](), 0
    conceded: list[Fact] = []
    for part in (*parts, STOP):
        if isinstance(part, Run) or part.kind != "stop":
            pending.append(part)
        elif pending:
            clause = Clause(pending, sentence, verbs_last, question_mark="?" in part.text)
            for mark in (drop_passed_wins, give_tiles, mark_asked, mark_times, mark_denied, name_subjects):
                mark(clause)
            sentence.facts[place:place] = _settled(clause)
            # In "A after B", B happened first.
            place = place if has_role(part, "reverses") else len(sentence.facts)
            pending = []
        if not isinstance(part, Run) and has_role(part, "but"):
            conceded += sentence.facts[-1:]
    for fact in dict.fromkeys(conceded):
        if fact.asked and fact.is_mine and fact.verb in (*verbs.KANS, Act.RIICHI):
            _decline(fact, sentence.facts)
    return sentence


def _decline(chance: Fact, facts: list[Fact]) -> None:
    """In "riichi was an option but I passed, … kan?", the riichi was not made and is not the question."""
    later = facts[facts.index(chance) + 1 :]
    if not any(it.verb in verbs.QUESTIONED - {chance.verb} for it in later):
        return
    then = later[0]
    passed = then.verb in verbs.PASSES and then.is_mine and not (then.tiles or then.denied)
    said_no = then.verb == Verb.DAMA or (then.denied and then.verb == chance.verb)
    if passed or said_no or (chance.doubted and has_role(chance.doubted, "refrains")):
        chance.asked, chance.denied, chance.doubted = False, True, None
        if passed:
            facts.remove(then)


def _settled(clause: Clause) -> list[Fact]:
    """The facts in order, with the words resolved that lean on their neighbours."""
    facts: list[Fact] = []
    for at, fact in sorted(clause.facts.items()):
        last = facts[-1] if facts else None
        if fact.verb == Verb.DRAWS_OR_TSUMO:
            fact.verb = Act.DRAW if fact.run and not fact.asked else Act.TSUMO
        elif fact.verb in verbs.DISCARDS | verbs.RIICHIS and fact.other and not fact.subject:
            fact.who, fact.other = (fact.other,), ""
        elif fact.verb == Act.DRAW and fact.other and fact.run:
            # In "I got the 2s off kamicha", nobody drew it.
            fact.verb, fact.who, fact.other = Verb.DISCARDED, (fact.other,), ""
        elif fact.verb == Verb.OFFERED:
            fact.verb, fact.who = Verb.DISCARDED, fact.who if fact.subject else SOMEONE
        elif fact.verb == Verb.MELDED and not fact.run and clause[at + 1].kind in ("act", "extra"):
            _hand_on(fact, clause.facts[at + 1])
            continue
        elif fact.verb in verbs.KANS and last and last.verb == Extra.CHANKAN:
            # A kan that is robbed is somebody else's.
            fact.who = SOMEONE if fact.is_mine else fact.who
            fact.run, fact.asked = fact.run or last.run, False
        elif fact.verb == Act.OPEN_KAN and last and last.verb == Act.ADDED_KAN and not fact.subject:
            last.run, last.asked = last.run or fact.run, last.asked or fact.asked
            continue
        elif fact.verb == Act.DRAW and not fact.run and _is_yet_to_come(clause, fact):
            continue
        elif fact.verb == Verb.RIICHI_TILE:
            _add_riichi_tile(fact, facts)
            continue
        facts.append(fact)
    return facts


def _is_yet_to_come(clause: Clause, draw: Fact) -> bool:
    """As in "before my next draw" and 还没轮到我摸牌."""
    return "not" in clause.kinds or draw.when == "earlier"


def _hand_on(helper: Fact, fact: Fact) -> None:
    """In "never called riichi", what was said of "called" is meant for the riichi."""
    fact.who, fact.subject = helper.who, helper.subject
    fact.denied |= helper.denied
    fact.doubted = fact.doubted or helper.doubted


def _add_riichi_tile(fact: Fact, facts: list[Fact]) -> None:
    """In "south pons east's riichi tile", the riichi came first."""
    claim = facts[-1] if facts and facts[-1].verb in verbs.ANSWERS else None
    if fact.subject:
        fact.verb, fact.run = Act.RIICHI, fact.run or (claim.run if claim else None)
        facts.insert(len(facts) - bool(claim), fact)
    elif claim:
        claim.run = claim.run or fact.run
    elif fact.run:
        fact.verb, fact.who = Act.RIICHI, SOMEONE
        facts.append(fact)

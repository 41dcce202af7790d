"""Which verb of a clause owns which tiles."""

from bot.parsing.plain import verbs
from bot.parsing.plain.grammar.clause import BESIDE, REACH, Clause
from bot.parsing.plain.grammar.facts import Fact
from bot.parsing.plain.grammar.runs import Run
from bot.parsing.plain.verbs import Verb
from bot.parsing.plain.words import has_role
from rules.core.events import Act


def drop_passed_wins(clause: Clause) -> None:
    """In "I skipped a ron on 2m" and 2mのロンを見逃した, the win only says what kind of pass it was."""
    for at, fact in list(clause.facts.items()):
        if fact.verb in verbs.PASSES and (fact.word.text.isascii() or clause[at - 1].kind == "object"):
            linked = has_role(clause[at + 1], "article", "infinitive")
            win = at - 2 if clause.verbs_last else at + 1 + linked
            if clause[win].meaning in (Act.RON, Verb.WINS):
                del clause.facts[win]


def give_tiles(clause: Clause) -> None:
    for at, part in enumerate(clause.parts):
        if isinstance(part, Run):
            _place(clause, at, part)


def _place(clause: Clause, at: int, run: Run) -> None:
    """Give tiles to the nearest verb that lacks them, on the side where the language puts it."""
    before = next(clause.towards(at, -1), None)
    after = _verb_after(clause, at)
    in_pond = after and after.verb == Verb.POND and after in clause.towards(at, 1, BESIDE)
    step = 1 if in_pond or (clause.verbs_last and not _follows_its_verb(clause, at, before)) else -1
    beside = [*clause.towards(at, -1, BESIDE), *clause.towards(at, 1, BESIDE if clause.verbs_last else 0)]
    takers = [
        *(fact for fact in (before, after)[::-step] if fact and fact.verb in verbs.WITH_TILES),
        *(fact for fact in beside if fact.verb in verbs.SELDOM_WITH_TILES),
        *(fact for fact in clause.outwards(at, step) if fact.verb in verbs.WITH_TILES),
    ]
    taker = next((fact for fact in takers if not fact.run), None)
    linked = has_role(clause[at - 1], "owner", "subject") or clause[at - 1].means("from", "after")
    owner = clause[at - 1 - linked]
    last = next(iter(clause.earlier()), None)
    stands_alone = len(clause.parts) <= BESIDE and not clause.facts
    if before and before.run and before.verb in verbs.DISCARDS and has_role(clause[at - 1], "article"):
        before.run = Run(before.run.pieces + run.pieces)
    elif taker:
        taker.run = run
        # 上家が切った9mをカン: one tile, both verbs.
        shared = clause.verbs_last and taker is after and before in beside
        if shared and before and before.verb in (Verb.DISCARDED, Act.DRAW):
            before.run = before.run or run
    elif owner.kind == "seat" and owner.meaning != "me":
        clause.facts[at] = Fact(Act.DISCARD, owner, run=run)
    elif clause[at + 1].means("from", "before") and clause[at + 2].kind == "seat":
        clause.facts[at] = Fact(Act.DISCARD, clause[at + 1], run=run)
    elif last and last.verb in verbs.WITH_TILES and not last.run and stands_alone:
        last.run = run
    else:
        clause.sentence.loose.append(run)


def _verb_after(clause: Clause, at: int) -> Fact | None:
    """The next verb, unless it begins another part of the sentence or has tiles of its own."""
    to = next((to for to in range(at + 1, at + REACH) if to in clause.facts), None)
    if to is None or clause.verbs_last:
        return None if to is None else clause.facts[to]
    has_own = clause[to + 1].kind == "run" or (clause[to + 1].kind, clause[to + 2].kind) == ("gap", "run")
    has_own = has_own or any(clause[nearer].kind == "run" for nearer in range(at + 1, to))
    return None if has_own or clause[at + 1].kind == "and" else clause.facts[to]


def _follows_its_verb(clause: Clause, at: int, before: Fact | None) -> bool:
    """Japanese too writes ドラは1m and ツモ6m 打3m."""
    if not before or clause[at + 1].kind == "object":
        return False
    headline = (
        before.word is clause[at - 1] and clause[at + 1].kind != "gap" and before.verb != Verb.DISCARDED
    )
    return headline or before.verb in (*verbs.DORA, Verb.POND)

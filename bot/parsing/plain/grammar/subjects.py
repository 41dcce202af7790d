"""Who does what in a clause."""

from bot.parsing.lexicon import Token
from bot.parsing.plain import verbs
from bot.parsing.plain.grammar.clause import BESIDE, Clause
from bot.parsing.plain.grammar.facts import ABSOLUTE, SOMEONE, Fact
from bot.parsing.plain.verbs import Verb
from bot.parsing.plain.words import has_role
from rules.core.events import CALL_ACTS, Act

_BEGIN_TURN = verbs.SETS | {Act.DRAW, Act.RIICHI}
_CALLS = CALL_ACTS | {Verb.MELDED}


def name_subjects(clause: Clause) -> None:
    """A subject holds for the verbs after it, up to the hand or to a claim on its own discard."""
    who: tuple[str, ...] = ()
    unused: list[Token] = []
    idle: list[Token] = []
    last, other = next(iter(clause.earlier()), None), ""
    for at in range(len(clause.parts)):
        word = clause[at]
        if word.means("seat", "me") and last and last.other == "me" and last.run in clause.parts[at:][:3]:
            continue
        if word.kind == "seat" and last and _is_agent(clause, at):
            last.who, last.subject = (word.meaning,), word
        elif word.kind == "seat" and _is_fronted_source(clause, at):
            other = word.meaning
        elif word.kind == "seat" and _is_source(clause, at, last):
            if last and last in clause.facts.values() and not clause.verbs_last:
                last.other = word.meaning
            else:
                other = word.meaning
        elif has_role(word, "says") and clause[at + 1].kind == "modal":
            who, unused = (), []  # In 他们说不能杠, they only speak.
        elif word.kind in ("seat", "the_hand") or word.means("wind_of", "me"):
            if clause[at - 1].kind not in ("seat", "and") or word.kind != "seat" or word.meaning == "me":
                idle += unused
                unused = []
            unused += [word] if word.meaning else []
            # "The guy across" is one player.
            named = dict.fromkeys(seat.meaning for seat in unused)
            who = tuple(seat for seat in named if seat != "someone" or len(named) == 1)
        elif (fact := clause.facts.get(at)) and fact.verb not in verbs.TOPICS | verbs.DORA:
            fact.subject, fact.other = next(iter(unused), None), other
            fact.who = _subject_of(clause, fact, who, last)
            fact.stranger = _stranger(clause, at, fact)
            if fact.verb in _CALLS and len(fact.tiles) == 1 and _takes_my_tile(clause, at, fact):
                fact.who, fact.other = SOMEONE if fact.is_mine else fact.who, "me"
            last, unused, other = fact, [], ""
    clause.sentence.idle += idle + unused
    clause.sentence.silent += [] if clause.asks else idle + unused


def _subject_of(clause: Clause, fact: Fact, who: tuple[str, ...], last: Fact | None) -> tuple[str, ...]:
    if who == ("same",):
        told = [*(it for it in clause.facts.values() if it.who)][::-1] + clause.earlier()
        return next((it.who for it in told if not it.is_mine), SOMEONE)
    if fact.subject or not last:
        return who
    if fact.asked or (last.verb in verbs.DISCARDS and fact.verb in verbs.ANSWERS):
        return ()
    ends_turn = fact.verb in (Act.DISCARD, Verb.DISCARDED) and last.verb in _BEGIN_TURN
    return who or (last.who if ends_turn and "the_hand" not in clause.kinds else ())


def _stranger(clause: Clause, at: int, fact: Fact) -> str:
    """The unknown word that may be the true subject, as in "Bob threw" and "the girl behind me threw"."""
    after_me = clause[at - 1].text == "me"
    word = clause[at - 1 - after_me]
    return word.text if word.meaning == "unknown" and (after_me or not fact.who) else ""


def _takes_my_tile(clause: Clause, at: int, call: Fact) -> bool:
    """As in "west ponned my 2m", 二万被吃了 and 2mをポンされた."""
    if call.run not in clause.parts:
        return False
    tile = clause.parts.index(call.run)
    owner = clause[tile - 1 - has_role(clause[tile - 1], "owner")]
    passive = has_role(clause[tile + 1], "passive_before") or has_role(clause[at + 1], "passive_after")
    passive = passive and tile < at
    if owner.kind == "seat":
        return owner.meaning == "me" and (passive or not call.is_mine)
    # In English, "chun was ponned" may be the asker's own set.
    return passive and not call.word.text.isascii()


def _is_agent(clause: Clause, at: int) -> bool:
    """As in "discarded by the dealer"."""
    return has_role(_before_article(clause, at), "agent")


def _before_article(clause: Clause, at: int) -> Token:
    return clause[at - 1 - has_role(clause[at - 1], "article")]


def _is_fronted_source(clause: Clause, at: int) -> bool:
    """As in 上家的2m我见逃了, where the tile and its discarder come before the asker."""
    tile = at + 1 + has_role(clause[at + 1], "owner", "subject")
    taker = next(clause.towards(at, 1), None)
    takes_it = taker and taker.verb in verbs.ANSWERS and taker.run in clause.parts[tile : tile + 1]
    return bool(takes_it) and clause[at].meaning != "me" and clause[tile + 1].means("seat", "me")


def _is_source(clause: Clause, at: int, last: Fact | None) -> bool:
    """Whether a seat is the one that a tile came from or went to, rather than a subject."""
    following = next(clause.towards(at, 1, BESIDE + (9 if clause.verbs_last else 1)), None)
    if clause[at].meaning == "me" or (following and following.verb == Verb.RIICHI_TILE):
        return False
    dealt_to = last and last.verb == Verb.DEALS_IN and not any(clause.towards(at, 1, 2 * BESIDE))
    dealt_to = dealt_to or (following and following.verb == Verb.DEALS_IN and has_role(clause[at + 1], "to"))
    if (
        dealt_to
        or _before_article(clause, at).means("from", "before")
        or clause[at + 1].means("from", "after")
    ):
        return True
    # 親 2mロン is the dealer's ron, but 下家2mロン is a ron on that player's tile.
    beside = clause[at + 1].kind == "run" and not (clause.verbs_last and clause[at].meaning in ABSOLUTE)
    owns = beside or has_role(clause[at + 1], "owner")
    owns = owns or (clause[at + 2].kind == "run" and at + 1 not in clause.facts and not clause.verbs_last)
    taker = following if clause.verbs_last or (following and following.asked) else last
    return owns and bool(taker and taker.verb in verbs.ANSWERS and taker.run)

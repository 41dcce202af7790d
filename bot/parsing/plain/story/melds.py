"""Sets that a sentence says the asker has already made."""

from dataclasses import replace

from bot.parsing.hands import SET_SIZES, fits, hand_of
from bot.parsing.plain import verbs
from bot.parsing.plain.grammar.facts import Fact, Sentence
from bot.parsing.plain.grammar.runs import Run
from bot.parsing.plain.verbs import Verb
from bot.parsing.tiles import Group
from rules.core.events import Act
from rules.core.hand import RESTING_SIZE, GivenHand, Hand, Meld
from rules.core.tiles import COPIES, distinct


def with_told_sets(held: GivenHand, sentence: Sentence, kita: int) -> tuple[GivenHand, list[Fact], list[Run]]:
    """The hand with those sets, and the facts and loose tiles that are left."""
    hand, facts, loose = held.hand, [], []
    for run in sentence.loose:
        if all(piece.bracketed and not piece.size % 3 for piece in run.pieces):
            hand = _with(hand, hand_of(run.items).hand.melds)
        else:
            loose.append(run)
    offered = {fact.tiles for fact in sentence.facts if fact.verb in verbs.DISCARDS and not fact.is_mine}
    for fact in sentence.facts:
        if fact.run and _has_one_over(hand, fact.verb, fact.run):
            hand = hand.plus(fact.tiles[-1])
            held, fact.run = GivenHand(hand, fact.tiles[-1], apart=True), Run(fact.run.pieces[:-1])
        if _lacks_asked_kan(hand, fact):
            hand = hand.plus(*fact.tiles)
        if made := fact.is_mine and not fact.denied and _after(hand, fact, fact.tiles in offered):
            hand = made
        else:
            facts.append(fact)
    hand = replace(hand, kita=max(hand.kita, kita))
    last = held.last if held.last in hand.concealed else None
    return GivenHand(hand, last, held.apart and bool(last)), facts, loose


def _has_one_over(hand: Hand, verb: str, run: Run) -> bool:
    """As in "pon 7z + 4m", where the hand has room for the pon alone."""
    named, last = run.tiles[:-1], run.pieces[-1]
    is_set = verb in SET_SIZES and (fits(verb, named) or (len(named) == 1 and verb != Act.CHI))
    return is_set and last.size == 1 and bool(last.cut) and hand.size + 3 == RESTING_SIZE


def _lacks_asked_kan(hand: Hand, fact: Fact) -> bool:
    """As in "can I kan 9999p 123m456s23s77z", where the four tiles are still in the hand."""
    asked = fact.verb in verbs.KANS and fact.asked and fact.in_question and len(fact.tiles) == COPIES
    return asked and hand.size < RESTING_SIZE and fact.tiles[0].plain not in distinct(hand.tiles)


def _after(hand: Hand, fact: Fact, offered: bool) -> Hand | None:
    """The hand with this fact's sets in it, or None if the fact is a move or a question."""
    tiles, whole = fact.tiles, hand.size >= RESTING_SIZE
    if fact.verb == Act.KITA and not fact.asked:
        return replace(hand, kita=hand.kita + 1)
    if fact.verb not in verbs.SETS or not tiles:
        return None
    if fact.verb in verbs.KANS:
        if any(meld.tiles[0].plain is tiles[0].plain for meld in hand.melds if meld.is_kan):
            return hand
        to_come = whole or hand.copies(tiles[0]) or hand.pon_of(tiles[0])
        return None if to_come else _with(hand, _melds(fact))
    if fact.asked or (whole and (offered or (fact.verb == Act.CHI and len(tiles) == 1))):
        return None
    melds = _melds(fact)
    if not whole:
        return _with(hand, melds)
    # A whole hand was written with its called sets, in brackets or among the rest.
    if set(melds) <= set(hand.melds):
        return hand
    inside = [tile for meld in melds for tile in meld.tiles]
    if all(len(hand.copies(tile)) >= inside.count(tile) for tile in inside):
        return _with(hand.minus(*inside), melds)
    return None


def _with(hand: Hand, melds: tuple[Meld, ...]) -> Hand:
    return replace(hand, melds=hand.melds + melds)


def _melds(fact: Fact) -> tuple[Meld, ...]:
    """One verb may name several sets: "chi 234p and 567s", "ponned east and haku"."""
    tiles, size = fact.tiles, SET_SIZES.get(fact.verb, 3)
    sets = [tiles[at : at + size] for at in range(0, len(tiles), size)]
    if fact.verb == Verb.MELDED:
        return (
            (Meld(tiles),) if len(tiles) == 4 else tuple(Meld(it * 3 if len(it) == 1 else it) for it in sets)
        )
    if fact.verb != Act.CHI and len(set(tiles)) == len(tiles) and not fits(Act.CHI, tiles):
        sets = [(tile,) for tile in tiles]
    return tuple(hand_of([fact.word, Group(it, fact.word)]).hand.melds[0] for it in sets)

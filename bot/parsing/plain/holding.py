"""Who holds the hand, and the sets that words add to it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.parsing.hands import SET_SIZES, hand_of
from bot.parsing.lexicon import Token
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.story import (
    CALLS,
    DISCARDS,
    KANS,
    RIICHIS,
    WINS,
    deeds,
)
from bot.parsing.plain.words import Word
from bot.parsing.tiles import Group, Item
from rules.core.hand import RESTING_SIZE, GivenHand, Meld
from rules.core.tiles import Seat, Tile

ME = ("me",)
OFFERS = (*DISCARDS, "deals_in", "draws_and_discards")


def is_mine(word: Word) -> bool:
    if (
        word.who
        or word.meaning in ("offered", "pass")
        or (word.meaning in RIICHIS and (word.source or word.has("passive")))
    ):
        return "me" in word.who
    return (
        not (word.has("passive") or word.source == "me")
        if word.meaning in CALLS
        else word.meaning != "deals_in"
    )


def settle_holder(slots: Slots) -> None:
    """Whoever holds the hand, or is asked about, is "me" from here on."""
    if slots.find("extra", "chankan"):  # A kan that is robbed is another's.
        slots.left = [
            it._replace(who=it.who or ("someone",)) if it.meaning in KANS and it.tiles else it
            for it in slots.left
        ]
    told = deeds(slots)
    about = [it for it in told if it.has("hand", "can") or it.meaning in (*WINS, "holds")]
    holder = next((it for it in about if len(it.who) == 1), None)
    me_named = any("me" in it.who for it in told) or slots.find("seat", "me")
    if not (holder or me_named):  # "Dealer riichi, ron 5m" speaks of oneself.
        holder = next((it for it in told if it.who in (("dealer",), ("child",))), None)
        holder = None if not holder or holder.has("subject") or holder.meaning in OFFERS else holder
        slots.doubted += [holder] * any(it.has("can") for it in told) if holder else []
    if holder and holder.who != ME and not (me_named and not holder.has("hand")):
        if holder.who[0] in ("dealer", "child") or holder.who[0].upper() in Seat.__members__:
            slots.left.append(
                holder._replace(kind="my seat", meaning=holder.who[0], start=-1, marks=frozenset())
            )
        same = (holder.who, ("he",))
        slots.left = [it._replace(who=ME) if it.who in same else it for it in slots.left]


def take_melds(slots: Slots, held: GivenHand) -> GivenHand:
    """The hand with the sets that words add to it, as in "and I ponned east"."""
    hand = held.hand
    for word in deeds(slots, *CALLS, "kita"):
        if not is_mine(word) or word.has("can", "not"):
            continue
        if word.meaning == "kita":
            hand = replace(hand, kita=max(hand.kita, word.number or hand.kita + 1))
        elif not word.tiles:
            closed = word.meaning == "ankan"
            made = any(it.closed == closed and (it.is_kan or word.meaning not in KANS) for it in hand.melds)
            if not made or (word.meaning in KANS and word.has("question")):
                continue
        elif _could_kan(held, word) or not (melds := _melds(word)):
            continue
        else:
            for meld in (it for it in melds if all(it.tiles != made.tiles for made in hand.melds)):
                written = all(hand.concealed.count(it) >= meld.tiles.count(it) for it in meld.tiles)
                hand = (hand.minus(*meld.tiles) if written and hand.size >= RESTING_SIZE else hand).with_meld(
                    meld
                )
        slots.use([word])
    if hand.size == RESTING_SIZE - 1 and (
        loose := slots.use(slots.find("tiles", "one")[:1])
    ):  # "…oh, and a 9s"
        slots.doubted += loose
        hand = hand.plus(*loose[0].tiles)
    return GivenHand(hand, held.last, held.apart) if held.last in hand.concealed else GivenHand(hand)


def _could_kan(held: GivenHand, word: Word) -> bool:
    tile, *more = word.tiles
    return word.meaning in KANS and not more and bool(held.hand.copies(tile)[2:] or held.hand.pon_of(tile))


def _melds(word: Word) -> Sequence[Meld]:
    act = {"minkan": "kans"}.get(word.meaning, word.meaning)
    act = "pons" if act == "melded" and word.tiles[0].is_honour and len(word.tiles) == 1 else act
    if len(word.tiles) == 1 and act in ("chis", "melded"):
        return ()
    groups = [it for it in word.items if isinstance(it, Group)]
    one_each = (
        all(len(it.tiles) == 1 for it in groups) and len(set(word.tiles)) == len(groups) and act != "chis"
    )
    named = [Token("act", act, act, 0, True)] * (act in SET_SIZES)
    items: list[Item] = []
    for part in [[it] for it in groups] if one_each and named else [groups]:
        items += [Token("open", "round", "(", 0, True), *named, *part, Token("close", "round", ")", 0, True)]
    return hand_of([Group((Tile.M1,), groups[0].token), *items]).hand.melds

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
    deeds,
)
from bot.parsing.plain.words import Word
from bot.parsing.tiles import Group, Item
from rules.core.hand import RESTING_SIZE, GivenHand, Meld
from rules.core.tiles import Seat, Tile

ME = ("me",)
OFFERS = (*DISCARDS, "deals_in", "draws_and_discards")
_SEVERAL = ("others", "everyone")
_SEATS = ("dealer", "child", *map(str, Seat))
_TOLD_OF_OTHERS = (*OFFERS, *CALLS, *RIICHIS, "dama", "draws", "lets_pass", "pass", "pond", "liable", "kita")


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
    told = [it for it in slots.left if it.kind in ("act", "deed", "yaku", "limit", "extra")]
    about = [it for it in told if it.has("hand", "can") or it.meaning not in _TOLD_OF_OTHERS]
    holder = next((it for it in about if len(it.who) == 1 and it.who[0] not in _SEVERAL), None)
    me_named = any("me" in it.who for it in told) or slots.find("seat", "me") or slots.find("my seat")
    if not (holder or me_named):  # "Dealer, riichi, ron 5m" speaks of oneself.
        seated = (
            it
            for it in told
            if it.meaning in (*RIICHIS, "dama", *CALLS)
            and not it.has("subject", "passive", "it")
            and not it.source
        )
        holder = next((it for it in seated if it.who[:1] and it.who[0] in _SEATS and not it.who[1:]), None)
        is_role = holder and holder.who[0] in ("dealer", "child") and holder.meaning != "in riichi"
        if holder and (any(it.has("can") for it in told) or not is_role):
            slots.doubted.append(holder)
            holder = holder if is_role or holder.meaning == "riichi" else None
    if not holder or holder.who == ME:
        slots.doubted += [it for it in about if it.who and "me" not in it.who]
    elif (me_named or holder.who[0] in ("left", "across", "right")) and not holder.has("hand"):
        slots.doubted.append(holder)
        if holder.tiles:  # In 下家2mロン, the player is likely the one who dealt in.
            slots.left[slots.left.index(holder)] = holder._replace(who=ME, source=holder.who[0])
    else:
        if holder.who[0] in _SEATS:
            slots.left.append(Word("my seat", holder.who[0], -1, holder.end))
        slots.left = [it._replace(who=ME) if it.who in (holder.who, ("he",)) else it for it in slots.left]


def take_melds(slots: Slots, held: GivenHand) -> GivenHand:
    """The hand with the sets that words add to it, as in "and I ponned east"."""
    hand, may_riichi = held.hand, any(it.has("can") for it in deeds(slots, "riichi"))
    for word in deeds(slots, *CALLS, "kita"):
        if not is_mine(word) or word.has("can", "not"):
            continue
        if word.meaning == "kita":
            hand = replace(hand, kita=max(hand.kita, word.number or hand.kita + 1))
        elif not word.tiles:
            # A set that another word has called does not account for this one.
            made = any(it.is_kan if word.meaning in KANS else not it.closed for it in held.hand.melds)
            if not made or (word.meaning in KANS and word.has("question", "ok") and not may_riichi):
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
    loose = next(iter(slots.find("tiles")), None)  # "…oh, and 678p"
    if loose and hand.size < RESTING_SIZE <= hand.size + len(loose.tiles) <= RESTING_SIZE + 1:
        slots.doubted += slots.use([loose])
        hand = hand.plus(*loose.tiles)
    return GivenHand(hand, held.last, held.apart) if held.last in hand.concealed else GivenHand(hand)


def offer_lone_tile(slots: Slots, written: Word) -> None:
    """A tile that stands alone before a whole hand may be the winning one, if no other is named."""
    held, groups = slots.values["hand"], [it for it in written.items if isinstance(it, Group)]
    if held.hand.is_resting or held.apart or not groups[1:] or slots.values.keys() & {"tile", "events"}:
        return
    (tile, *more), after = groups[0].tiles, groups[1]
    if not more and after.token.spaced and tile is not held.last and tile in held.hand.concealed:
        slots.values["tile"] = tile
        slots.rivals.append({"tile": held.last})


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

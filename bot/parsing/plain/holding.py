"""Who holds the hand, and the sets that words add to it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.parsing.hands import SET_SIZES, hand_of
from bot.parsing.lexicon import Token
from bot.parsing.plain.filling import apply, outcomes
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.word import ME, Word
from bot.parsing.tiles import Group, Item
from rules.core.hand import RESTING_SIZE, GivenHand, Meld
from rules.core.tiles import Seat, Tile


def settle_holder(slots: Slots) -> None:
    """Whoever holds the hand, or is asked about, is "me" from here on."""
    if slots.told("extra.chankan"):  # A kan that is robbed is another's.
        slots.rewrite(it.but(who=("someone",)) for it in slots.find("KAN +tiles -who"))
    apply("holder", slots)
    holder = next(iter(slots.find("+holder")), None)
    names_me = slots.told("seat.me|my_seat|+by.me")
    if not holder or holder.who == ME:
        slots.doubted += slots.find("+about -mine +who")
    elif holder.fits("-hand|carried") and (names_me or holder.fits("+NEIGHBOUR")):
        slots.doubted.append(holder)
        slots.spares += [{"seat": Seat.EAST}] if holder.fits("+by.dealer") else []
        if holder.tiles:  # In 下家2mロン, the player is likely the one who dealt in.
            slots.rewrite([holder.but(who=ME, source=holder.who[0])])
    else:
        # The asker is then just another player.
        slots.doubted += slots.take("my_seat")
        mine = [it.but(who=("someone",)) for it in slots.find("act +by.me|own !VALUE")]
        slots.rewrite([*mine, *(it.but(who=ME) for it in slots.words if it.who in (holder.who, ("he",)))])
        if holder.fits("+SEATED|by.child"):
            slots.rewrite([Word("my seat", holder.who[0], -1, holder.end)])


def take_melds(slots: Slots) -> None:
    """Add the sets that words name, as in "and I ponned east"."""
    held, hand = slots.values["hand"], slots.hand
    apply("written_meld", slots)
    for word in slots.take("kita +mine -can|not"):
        hand = replace(hand, kita=max(hand.kita, word.number or hand.kita + 1))
    named = slots.use(dict.fromkeys(word for _, word in outcomes("meld", slots)))
    for meld in (meld for word in named for meld in _melds(word)):
        if all(it.tiles != meld.tiles for it in hand.melds):
            is_written = hand.size >= RESTING_SIZE and Counter(meld.tiles) <= Counter(hand.concealed)
            hand = (hand.minus(*meld.tiles) if is_written else hand).with_meld(meld)
    for word in slots.find("KAN +mine +can +tiles"):  # "Can I kan 3333p with 123m…?"
        hand = hand.plus(*word.tiles) if word.tiles[3:] and not hand.find(word.tiles[0]) else hand
    loose = (slots.find("tiles") or slots.find("draws +tiles") * (hand.size % 3 == 0))[:1]  # "…oh, and 678p"
    if loose and hand.size < RESTING_SIZE <= hand.size + len(loose[0].tiles) <= RESTING_SIZE + 1:
        slots.doubted += slots.use(loose)
        hand = hand.plus(*loose[0].tiles)
    slots.values["hand"] = replace(held, hand=hand) if held.last in hand.concealed else GivenHand(hand)


def offer_lone_tile(slots: Slots, written: Word) -> None:
    """A tile that stands alone before a whole hand may be the winning one, if no other is named."""
    held, groups = slots.values["hand"], [it for it in written.items if isinstance(it, Group)]
    if held.hand.is_resting or held.apart or not groups[1:] or slots.values.keys() & {"tile", "events"}:
        return
    (tile, *more), after = groups[0].tiles, groups[1]
    # With no space after it, it stands alone if it is out of its place, as in 自摸2m13m456p…
    own_suit = next((it.tiles for it in groups[1:] if it.tiles[0].suit == tile.suit), (tile,))
    is_alone = after.token.spaced or own_suit[1:] or own_suit[0].plain < tile.plain
    if not more and is_alone and tile is not held.last and tile in held.hand.concealed:
        slots.values["tile"] = tile
        slots.rivals.append({"tile": held.last})


def _melds(word: Word) -> Sequence[Meld]:
    act = {"minkan": "kans", "melded": "" if word.tiles[1:] else "pons"}.get(word.meaning, word.meaning)
    groups = [it for it in word.items if isinstance(it, Group)]
    one_each = len(groups) == len(word.tiles) == len(set(word.tiles)) and act not in ("chis", "")
    named = [Token("act", act, act, 0, True)] * (act in SET_SIZES)
    items: list[Item] = [Group((Tile.M1,), groups[0].token)]
    for part in [[it] for it in groups] if one_each else [groups]:
        items += [Token("open", "round", "(", 0, True), *named, *part, Token("close", "round", ")", 0, True)]
    return hand_of(items).hand.melds

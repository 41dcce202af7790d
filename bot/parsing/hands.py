"""A hand: its concealed tiles, its melds and the tile that is one over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.parsing.lexicon import Token
from bot.parsing.tiles import GRAMMAR, Group, Item, Scripts, group_tiles, tokens_of
from rules.core.errors import Ambiguous, Impossible, Unreadable
from rules.core.events import Act
from rules.core.hand import GivenHand, Hand, Meld, is_run
from rules.core.tiles import NORTH_TILE, Tile, Tiles, mpsz

SET_SIZES: dict[str, int] = {Act.CHI: 3, Act.PON: 3, Act.OPEN_KAN: 4, Act.CLOSED_KAN: 4, Act.ADDED_KAN: 4}
HAND_WORDS = frozenset({*SET_SIZES, Act.KITA})
_MOST_IN_SETS = 16


@dataclass(slots=True)
class _Part:
    """Tiles that stand together, with the bracket around them and the word that names them."""

    tiles: Tiles = ()
    word: Token | None = None
    bracket: str = ""
    spaced: bool = False
    after_plus: bool = False

    @property
    def is_concealed(self) -> bool:
        return not self.word and (not self.bracket or len(self.tiles) == 1)


def read_hand(text: str, scripts: Scripts) -> GivenHand:
    tokens = tokens_of(text, "read.hand")
    held = hand_of(group_tiles(tokens, scripts, kans=True))
    if not held.hand.melds and (word := next((it for it in tokens if it.meaning == "melded"), None)):
        raise Unreadable("read.set_without_tiles", spot=word.text)
    if not held.hand.tiles:
        raise Unreadable("read.hand", spot=text)
    return held


def print_hand(held: GivenHand, last_matters: bool = False) -> str:
    """With `last_matters`, the tile typed last stays last, and so does its suit, lest it stand apart."""
    hand, last = held.hand, held.last
    if last and held.apart:
        return f"{hand.minus(last)} +{last}"
    if last and last_matters:
        others = sorted(hand.minus(last).concealed, key=lambda tile: tile.suit == last.suit)
        return mpsz([*others, last]) + str(hand).removeprefix(mpsz(hand.concealed))
    return str(hand)


def hand_of(items: Sequence[Item]) -> GivenHand:
    parts = _name_sets(_parts(items))
    kita = [part for part in parts if part.word and part.word.meaning == Act.KITA]
    called = [part for part in parts if not part.is_concealed and part not in kita]
    sets = [replace(part, tiles=tiles) for part in called for tiles in sets_in(part.tiles)]
    loose = [part for part in parts if part.is_concealed]
    concealed = tuple(tile for part in loose for tile in part.tiles)
    hand = Hand(concealed, tuple(map(_meld, sets)), sum(len(part.tiles) or 1 for part in kita))
    if len(concealed) % 3 != 2:
        return GivenHand(hand)
    extra = _set_apart(loose)
    return GivenHand(hand, extra or concealed[-1], apart=extra is not None)


def fits(act: str, tiles: Tiles) -> bool:
    """Whether these tiles are the whole set that the act makes."""
    if act == Act.KITA:
        return set(tiles) == {NORTH_TILE}
    if len(tiles) != SET_SIZES[act]:
        return False
    return is_run(tiles) if act == Act.CHI else len({tile.plain for tile in tiles}) == 1


def sets_in(tiles: Tiles) -> list[Tiles]:
    """The sets that these tiles make in the order written. If they make none, they stay together."""
    for act in (Act.CHI, Act.PON, Act.OPEN_KAN) if len(tiles) <= _MOST_IN_SETS else ():
        first, rest = tiles[: SET_SIZES[act]], tiles[SET_SIZES[act] :]
        if rest and fits(act, first):
            others = sets_in(rest)
            if any(fits(kind, others[0]) for kind in SET_SIZES):
                return [first, *others]
    return [tiles]


def _parts(items: Sequence[Item]) -> list[_Part]:
    parts: list[_Part] = []
    inside: _Part | None = None
    before = opening = None
    for item in items:
        token = item.token if isinstance(item, Group) else item
        plus = before is not None and before.kind == "plus"
        spaced = token.spaced or plus or (before is not None and before.kind in ("close", "and"))
        if isinstance(item, Group):
            if inside:
                inside.tiles += item.tiles
            else:
                parts.append(_Part(item.tiles, None, "square" if item.face_down else "", spaced, plus))
        elif item.kind == "act" and item.meaning in HAND_WORDS and not (inside and inside.word):
            if inside:
                inside.word = item
            else:
                parts.append(_Part(word=item, spaced=spaced))
        elif item.kind == "open" and not inside:
            inside, opening = _Part(bracket=item.meaning, spaced=True, after_plus=plus), item
        elif item.kind == "close" and inside:
            parts += [inside] if inside.tiles or inside.word else []
            inside = None
        elif item.kind not in GRAMMAR:
            raise Unreadable(
                "read.bracket" if item.kind in ("open", "close") else "read.hand", spot=item.text
            )
        before = token
    if inside and opening:
        raise Unreadable("read.bracket", spot=opening.text)
    if len(parts) == 1 and len(parts[0].tiles) > 4:
        parts[0].bracket = ""
    return parts


def _name_sets(parts: list[_Part]) -> list[_Part]:
    """Give each word its tiles: those after it, unless the hand puts its words last, as in 777z pon."""
    words = [at for at, part in enumerate(parts) if part.word and not part.tiles]
    calls = [at for at in words if (word := parts[at].word) and word.meaning != Act.KITA]
    trailing = any(_trails(parts, at) for at in calls)
    for at in words:
        part = parts[at]
        steps = (-1, 1) if trailing and at in calls else (1,)
        taken = next(filter(None, (_named(parts, at, step) for step in steps)), [])
        part.tiles = tuple(tile for other in taken for tile in other.tiles)
        for other in taken:
            other.tiles = ()
        if at in calls and not taken:
            part.tiles = next((other.tiles for other in parts[at + 1 : at + 2]), ())
            _meld(part)
    return [part for part in parts if part.tiles or part.word]


def _trails(parts: list[_Part], at: int) -> bool:
    """Whether a word names the tiles before it: it clings to them, or no others could be meant."""
    if not (before := _named(parts, at, -1)):
        return False
    if at + 1 == len(parts) or (parts[at + 1].spaced and (not parts[at].spaced or parts[at].bracket)):
        return True
    return len(before) == at and not _named(parts, at, 1)


def _named(parts: list[_Part], at: int, step: int) -> list[_Part]:
    """The parts on one side of a word that it can name: a whole set, or one tile of it."""
    word = parts[at].word
    assert word
    side = parts[at + 1 : at + 5] if step > 0 else parts[max(0, at - 4) : at][::-1]
    for count in range(len(side), 0, -1):
        taken = side[:count]
        tiles = tuple(tile for part in taken for tile in part.tiles)
        free = all(part.tiles and not part.word and not part.after_plus for part in taken)
        one = len(tiles) == 1 and word.meaning not in (Act.CHI, Act.KITA)
        if free and (one or fits(word.meaning, tiles)) and (count == 1 or word.meaning != Act.KITA):
            return taken
    return []


def _meld(part: _Part) -> Meld:
    tiles = part.tiles
    if not part.word:
        return Meld(tiles, closed=part.bracket == "square" and len(tiles) == 4)
    act = part.word.meaning
    if not tiles:
        raise Unreadable("read.set_without_tiles", spot=part.word.text)
    if len(tiles) == 1:
        if act == Act.CHI:
            raise Ambiguous("read.which_chi", tile=tiles[0])
        tiles += (tiles[0].plain,) * (SET_SIZES[act] - 1)
    if not fits(act, tiles):
        raise Impossible("read.wrong_set", spot=part.word.text, tiles=tiles[:14])
    return Meld(tiles, closed=act == Act.CLOSED_KAN)


def _set_apart(parts: list[_Part]) -> Tile | None:
    """The tile that is marked as the one over."""
    for marked in ([part for part in parts if part.after_plus], [part for part in parts if part.bracket]):
        if len(marked) == 1 and len(marked[0].tiles) == 1:
            return marked[0].tiles[0]
    *rest, last = parts
    if len(last.tiles) != 1:
        return None
    tile = last.tiles[0]
    if all(len(part.tiles) == 1 for part in rest):
        one_by_one = len(rest) > 1 and all(part.spaced for _, part in pairwise(rest))
        return tile if last.spaced and not one_by_one else None
    runs_on = len(rest[-1].tiles) == 1 and rest[-1].tiles[0].suit == tile.suit
    suit_again = not runs_on and any(part.tiles[0].suit == tile.suit for part in rest)
    return tile if last.spaced or suit_again else None

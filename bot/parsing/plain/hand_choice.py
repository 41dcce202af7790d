"""The ways in which some of a sentence's tiles may be the hand."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from bot.parsing.hands import sets_in
from bot.parsing.lexicon import Token
from bot.parsing.plain.letters import NOTATION
from bot.parsing.plain.rows import FEWEST_IN_HAND
from bot.parsing.plain.word import Word
from bot.parsing.tiles import Item
from rules.core.hand import RESTING_SIZE

_IN_A_ROW = (*NOTATION, "rank", "count", "pause")
_MOST_PARTS = 40
_MOST_TRIED = 8
_MOST_READ = 400  # words, over all the tries
_BETWEEN = ("pause", "and", "or", "plus", "with", "to", "object", "unknown", "have", "be", "on")


def may_hold_a_hand(words: Sequence[Word]) -> bool:
    """As opposed to the single tiles of a story."""
    for is_row, run in groupby(words, lambda it: it.kind in _IN_A_ROW or it.meaning == "comma"):
        row = [it for it in run if is_row and it.kind not in ("suit", "pause", "break")]
        seats = {it.meaning for it in row if it.kind == "wind"}
        if sum(len(it.meaning) if it.meaning.isdigit() else 1 for it in row) - len(seats) >= FEWEST_IN_HAND:
            return True
    return False


def hands_in(words: Sequence[Word]) -> Iterator[list[Word]]:
    """The sentence with some of its tiles made the `hand`, in each likely way, the likeliest first."""
    places = [at for at, word in enumerate(words) if word.kind == "tiles"][:_MOST_PARTS]
    sizes = [_size(words[at]) for at in places]
    gaps = [_gap(words[one + 1 : other]) for one, other in pairwise(places)]
    gaps = [3, *gaps, 3]
    ranked = []
    for first in range(len(places)):
        for last in range(first, len(places)):
            size, widest = sum(sizes[first : last + 1]), max(gaps[first + 1 : last + 1], default=0)
            if widest == 3:
                break
            whole = widest < 2 <= min(gaps[first], gaps[last + 1])
            if size < FEWEST_IN_HAND + 3 * bool(widest) or not (
                whole or (size % 3 and size <= RESTING_SIZE + 1)
            ):
                continue
            edges = ((sizes[first], gaps[first + 1] + 1), (sizes[last], gaps[last]))
            if size == RESTING_SIZE + 1 and last > first and any(it == 1 and gap > 1 for it, gap in edges):
                continue  # One tile beside a whole hand, with words between, is no part of it.
            # A last tile that stands nearer to the hand than to what follows is the hand's.
            extra = size % 3 == 2 and last > first and 1 in (sizes[first], sizes[last])
            if extra and sizes[last] == 1 and not gaps[last]:
                extra = words[places[last] + 1].kind not in ("pause", "break")
            elif extra and sizes[last] > 1 and not gaps[first + 1]:
                extra = words[places[first] - 1].kind not in ("with", "held", "break", "have")
            rank = 0 if size > RESTING_SIZE + 1 and not whole else min(size, RESTING_SIZE + 1) - 1.5 * extra
            ranked.append(
                (-rank + 2 * (size % 3 == 0 or size > RESTING_SIZE + 1) + widest / 1.2, first, last)
            )
    for _, first, last in sorted(ranked)[: max(1, min(_MOST_TRIED, _MOST_READ // len(words)))]:
        inside = words[places[first] : places[last] + 1]
        items = tuple(it for word in inside for it in _hand_items(word))
        hand = Word("hand", "", inside[0].start, inside[-1].end, items)
        yield [*words[: places[first]], hand, *words[places[last] + 1 :]]


def _size(word: Word) -> int:
    count, first = len(word.tiles), word.items[0]
    is_meld = count > 1 and (isinstance(first, Token) or first.face_down)
    return 3 * len(sets_in(word.tiles)) if is_meld and count <= 8 else count


def _gap(between: Sequence[Word]) -> int:
    """How far apart two stretches of tiles stand: by a space, a comma, small words, or more."""
    if all(word.kind in ("pause", "plus") for word in between):
        return 0
    if all(word.kind in ("pause", "and") or word.meaning == "comma" for word in between):
        return 1
    return 2 if all(word.kind in _BETWEEN or word.meaning == "comma" for word in between) else 3


def _hand_items(word: Word) -> tuple[Item, ...]:
    if word.kind in ("tiles", "plus"):
        return word.items
    return () if word.kind == "pause" else (Token("and", "and", ",", word.start, True),)

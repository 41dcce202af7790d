"""The tiles of a sentence, and the ways in which some of them may be the hand."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from bot.parsing.hands import HAND_WORDS, SET_SIZES, fits, sets_in
from bot.parsing.lexicon import Token
from bot.parsing.plain.word import Word
from bot.parsing.plain.words import NOTATION
from bot.parsing.tiles import Group, Item, Scripts, group_tiles
from rules.core.errors import InputError
from rules.core.hand import RESTING_SIZE
from rules.core.tiles import Tile

FEWEST_IN_HAND = 4
_MOST_PARTS = 40
_MOST_TRIED = 8
_MOST_READ = 400  # words, over all the tries
_BETWEEN = ("pause", "and", "or", "plus", "with", "to", "object", "unknown", "have", "be", "on")


def may_hold_a_hand(words: Sequence[Word]) -> bool:
    """As opposed to the single tiles of a story."""
    for is_row, run in groupby(
        words, lambda it: it.kind in (*NOTATION, "rank", "count", "pause") or it.meaning == "comma"
    ):
        row = [it for it in run if is_row and it.kind not in ("suit", "pause", "break")]
        seats = {it.meaning for it in row if it.kind == "wind"}
        if sum(len(it.meaning) if it.meaning.isdigit() else 1 for it in row) - len(seats) >= FEWEST_IN_HAND:
            return True
    return False


def with_tiles(words: Sequence[Word], scripts: Scripts) -> list[Word]:
    """The same words, with each stretch of tiles that is written without a space as one word."""
    kinds = " ".join(word.kind for word in words if word.kind != "pause")
    bare = "suit" not in kinds and ("digits" in kinds or "count count count" in kinds or "tile" in kinds)
    notation = [False] * len(words)
    suit_follows = False
    for at in reversed(range(len(words))):
        word, before = words[at], words[at - 1]
        if word.kind in ("count", "digits"):
            # Beside tiles that have suits, a number with none is only a number.
            clings = before.end == word.start and before.kind in (*NOTATION, "rank", "open", "owner")
            clings |= word.end == words[at + 1].start and notation[at + 1] and words[at + 1].kind != "pause"
            is_figure = isinstance(token := word.items[0], Token) and token.kind == "figure"
            counts = (
                is_figure and words[at + 1].kind == "rank" and words[at + 1].end == words[at + 1].start + 1
            )
            notation[at] = (suit_follows and not counts) or (not is_figure and (clings or bare))
        elif word.kind in ("pause", "owner") or word.meaning == "comma":
            leads = word.kind == "owner" and before.kind == "suit" and words[at - 2].kind != "rank"
            notation[at] = leads or (suit_follows and before.kind == "count") or word.kind == "pause"
        else:
            notation[at] = word.kind in NOTATION or word.kind == "rank"
            suit_follows = word.kind == "rank" or (suit_follows and word.kind == "red")
    read: list[Word] = []
    for is_row, row in groupby(zip(words, notation, strict=True), lambda pair: pair[1]):
        found = [word for word, _ in row]
        read += _read_row(found, scripts) if is_row else found
    return _with_brackets(_with_copies(read), scripts)


def _with_copies(words: list[Word]) -> list[Word]:
    """As in "a pair of 9s", "hatsu x3" and "all three dragons"."""
    read = words[:1]
    for word in words[1:]:
        last = read[-1]
        count = (last.number or 0) if last.kind in ("copies", "count") else 0
        if word.kind == "tiles" and word.meaning == "one" and 1 < count < 5:
            word = _tiles(word.items * count, read.pop().start, word.end)
        elif word.fits("copies +after") and last.fits("tiles.one"):
            word = _tiles(last.items * min(word.number or 1, 4), read.pop().start, word.end)
        elif word.kind == "dragons" and isinstance(token := word.items[0], Token):
            word = _tiles([Group((it,), token) for it in (Tile.Z5, Tile.Z6, Tile.Z7)], word.start, word.end)
        read.append(word)
    return read


def _read_row(words: list[Word], scripts: Scripts) -> list[Word]:
    ends = {word.end for word in words if word.kind != "pause"}
    tokens = [it for word in words if word.kind != "owner" for it in word.items if isinstance(it, Token)]
    tokens = [
        it._replace(kind=it.kind.replace("figure", "digits"), spaced=it.start not in ends) for it in tokens
    ]
    if tokens[2:] and tokens[0].kind == "suit" and tokens[2].means("suit", tokens[0].meaning):
        del tokens[0]  # ピンズの1112345p names its suit twice.
    pauses = [word for word in words if word.kind == "pause"]
    try:
        groups = [it for it in group_tiles(tokens, scripts, kans=True) if isinstance(it, Group)]
    except InputError:
        if len(tokens) > FEWEST_IN_HAND:
            raise
        return [word if word.kind == "pause" else word.but(kind="unread") for word in words]
    parts: list[list[Group]] = []
    for group in groups:
        parts += [[]] if group.token.spaced or not parts else []
        parts[-1].append(group)
    read = []
    for part, after in zip(parts, [*parts[1:], None], strict=False):
        start, limit = part[0].token.start, after[0].token.start if after else words[-1].end
        end = max(token.end for token in tokens if token.start < limit)
        read.append(_tiles(part, start, end).but(marks=words[-1].marks))
    return sorted([*pauses, *read], key=lambda word: word.start)


def _tiles(items: Sequence[Item], start: int, end: int) -> Word:
    word = Word("tiles", "many", start, end, tuple(items))
    tiles = word.tiles
    is_sets = len(tiles) > 2 and any(fits(act, sets_in(tiles)[0]) for act in SET_SIZES)
    return word.but(meaning="one" if len(tiles) == 1 else "set" if is_sets else "many")


def _with_brackets(words: list[Word], scripts: Scripts) -> list[Word]:
    """Brackets around tiles alone belong to them. Any others only part the sentence."""
    read: list[Word] = []
    opened = None
    for word in words:
        read.append(word)
        if word.kind == "open":
            opened = len(read) - 1
        elif word.kind == "close" and opened is not None:
            inside = [it for it in read[opened + 1 : -1] if it.kind != "pause" and it.meaning != "comma"]
            if any(it.kind == "tiles" for it in inside) and all(
                it.kind == "tiles" or it.meaning in HAND_WORDS for it in inside
            ):
                items = [item for it in (read[opened], *inside, word) for item in it.items]
                if all(isinstance(it, Group) and it.bare for it in items[1:-1]):  # (234) as circles
                    tokens = [it.token if isinstance(it, Group) else it for it in items]
                    items = group_tiles(tokens, scripts)
                read[opened:] = [_tiles(items, read[opened].start, word.end)]
            opened = None
    return [it.but(kind="break", meaning="comma") if it.kind in ("open", "close") else it for it in read]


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

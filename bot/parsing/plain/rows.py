"""The tiles of a sentence."""

from collections.abc import Sequence
from itertools import groupby

from bot.parsing.hands import HAND_WORDS, SET_SIZES, fits, sets_in
from bot.parsing.lexicon import Token
from bot.parsing.plain.letters import NOTATION
from bot.parsing.plain.word import Word
from bot.parsing.tiles import Group, Item, Scripts, group_tiles
from rules.core.errors import InputError
from rules.core.tiles import Tile

FEWEST_IN_HAND = 4
_WIDEST_GAP = 3  # characters. Across a wider one, filler has been dropped: "two players disagree on 222m".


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
            after = words[at + 1]
            clings = before.end == word.start and before.kind in (*NOTATION, "rank", "open", "owner")
            clings |= word.end == after.start and notation[at + 1] and after.kind != "pause"
            is_figure = isinstance(token := word.items[0], Token) and token.kind == "figure"
            counts = is_figure and after.kind == "rank" and after.end == after.start + 1  # "three 9 pin"
            suit_follows &= not counts and after.start - word.end <= _WIDEST_GAP
            notation[at] = suit_follows or (not is_figure and (clings or bare))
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
        is_beside = word.start - last.end <= _WIDEST_GAP
        count = (last.number or 0) if last.kind == "copies" or (last.kind == "count" and is_beside) else 0
        if word.kind == "tiles" and word.meaning == "one" and 1 < count < 5:
            word = _tiles(word.items * count, read.pop().start, word.end)
        elif word.kind == "copies" and word.fits("+after") and last.fits("tiles.one"):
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
    if (
        tokens[2:]
        and tokens[0].text[1:]
        and tokens[0].kind == "suit"
        and tokens[2].means("suit", tokens[0].meaning)
    ):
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

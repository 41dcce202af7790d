"""Tiles that stand together in a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.parsing.hands import SET_SIZES, sets_in
from bot.parsing.lexicon import Token
from bot.parsing.plain import verbs
from bot.parsing.plain.words import has_role, is_pause
from bot.parsing.tiles import NUMBERS, Group, Item, neighbours
from rules.core.tiles import Tiles, mpsz

# The fewest tiles that a hand with one called set shows.
OPEN_HAND = 10
# How clearly two pieces are parted.
GLUED, SPACED, LISTED, PUNCTUATED = range(4)


@dataclass(frozen=True, slots=True)
class Piece:
    """A group of tiles or a bracket. `cut` says how clearly it is parted from the piece before it."""

    items: tuple[Item, ...]
    tiles: Tiles
    cut: int
    bracketed: bool = False

    @property
    def size(self) -> int:
        return 3 * len(sets_in(self.tiles)) if self.bracketed and len(self.tiles) > 3 else len(self.tiles)


@dataclass(frozen=True, slots=True)
class Run:
    pieces: tuple[Piece, ...]

    @property
    def tiles(self) -> Tiles:
        return tuple(tile for piece in self.pieces for tile in piece.tiles)

    @property
    def items(self) -> list[Item]:
        return [item for piece in self.pieces for item in piece.items]

    @property
    def groups(self) -> list[Group]:
        return [item for item in self.items if isinstance(item, Group)]

    @property
    def size(self) -> int:
        return sum(piece.size for piece in self.pieces)

    def __str__(self) -> str:
        return mpsz(self.tiles)


Part = Run | Token
STOP = Token("stop", "", "", 0, True)


def with_stops(tokens: Sequence[Token]) -> list[Token]:
    """Punctuation ends a number's wait for its suit, except in a list such as 二、五萬."""
    stopped = []
    for before, token, after in neighbours(tokens):
        lists = (
            before.kind == after.kind and before.kind in NUMBERS and len(before.text) == len(after.text) == 1
        )
        if token.kind in ("break", "and") and lists:
            token = token._replace(kind="break")
        elif token.kind == "break":
            token = token._replace(kind="stop")
        elif before.kind == after.kind and before.kind in ("seat", "ruleset") and has_role(token, "and"):
            token = token._replace(kind="and")
        stopped.append(token)
    return stopped


def join_runs(items: Sequence[Item]) -> list[Part]:
    """The sentence with each row of tiles and brackets as one part."""
    parts: list[Part] = []
    pieces: list[Piece] = []
    between: list[Token] = []
    at = 0
    while at < len(items):
        item = items[at]
        inside = (item,) if isinstance(item, Group) else _bracket(items, at)
        at += len(inside) or 1
        if inside:
            tiles = tuple(tile for group in inside if isinstance(group, Group) for tile in group.tiles)
            bracketed = not isinstance(item, Group) or item.face_down
            plus = [token for token in between if token.kind == "plus"]
            pieces.append(Piece((*plus, *inside), tiles, _cut(between, item), bracketed))
            between = []
        elif isinstance(item, Token) and pieces and _joins(item):
            between.append(item)
        elif (
            isinstance(item, Token) and has_role(item, "and") and _lists_on(parts, pieces, items[at : at + 1])
        ):
            between.append(item._replace(kind="and"))
        elif isinstance(item, Token):
            parts += [Run(tuple(pieces)), *between, item] if pieces else [item]
            pieces, between = [], []
    return [*parts, Run(tuple(pieces)), *between] if pieces else parts


def _joins(token: Token) -> bool:
    return token.kind in ("plus", "and") or (token.kind == "stop" and not _ends_sentence(token))


def _ends_sentence(stop: Token) -> bool:
    return stop.meaning == "then" or any(mark in stop.text for mark in (". ", ".\n", "?", "!", "。"))


def _lists_on(parts: list[Part], pieces: list[Piece], following: Sequence[Item]) -> bool:
    """和 is "and" in 打过2m和8s, and "wins on" after a hand."""
    size = sum(piece.size for piece in pieces)
    short = size <= 3 or (size < OPEN_HAND and verb_beside(parts, len(parts), -1) in verbs.DISCARDS)
    return bool(pieces) and short and any(isinstance(item, Group) for item in following)


def _cut(between: list[Token], item: Item) -> int:
    if any(token.kind != "and" and token.text != "、" for token in between):
        return PUNCTUATED
    if any(token.kind != "and" for token in between):
        return LISTED
    return SPACED if between or not isinstance(item, Group) or item.token.spaced else GLUED


def _bracket(items: Sequence[Item], at: int) -> tuple[Item, ...]:
    """The bracket that opens here, if it holds sets and at most a word for them."""
    if isinstance(opening := items[at], Group) or opening.kind != "open":
        return ()
    tiles: Tiles = ()
    for end, item in enumerate(items[at + 1 : at + 8], at + 2):
        if isinstance(item, Group):
            tiles += item.tiles
        elif item.kind == "close":
            return tuple(items[at:end]) if 0 < len(tiles) <= 4 or len(sets_in(tiles)) > 1 else ()
        elif item.meaning not in SET_SIZES:
            break
    return ()


def verb_beside(parts: list[Part], at: int, step: int) -> str:
    """The verb on that side of a run, if only grammar stands between them."""
    for to in range(at + step, at + 4 * step, step):
        if not 0 <= to < len(parts) or isinstance(part := parts[to], Run):
            break
        if part.kind in ("act", "extra", "hand"):
            return part.meaning
        if step > 0 and part.means("from", "before"):
            return verbs.Verb.OFFERED
        grammar = part.kind in ("gap", "object", "unit") or (part.kind == "modal" and not part.text.isascii())
        if not grammar or (step < 0 and has_role(part, "with")):
            break
    return ""


def next_pause(parts: Sequence[Part], at: int) -> int:
    """The place of the first part after this one that follows a pause, or else the end."""
    for to in range(at + 1, len(parts)):
        before, part = parts[to - 1], parts[to]
        word = part.groups[0].token if isinstance(part, Run) else part
        if isinstance(before, Token) and is_pause(before, word):
            return to
    return len(parts)

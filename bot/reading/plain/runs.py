"""Tiles that stand together in a sentence, and which of them are the hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.reading.hands import SET_SIZES, fits, sets_in
from bot.reading.lexicon import Token
from bot.reading.plain import verbs
from bot.reading.plain.verbs import Verb
from bot.reading.plain.words import has_role
from bot.reading.tiles import NUMBERS, Group, Item, neighbours
from rules.events import Act
from rules.hand import RESTING_SIZE
from rules.tiles import Tiles, mpsz

_SMALLEST_SHAPE = 4
_OPEN_HAND = 10
_MOST_PIECES = 40
_POND_REACH = 10
_GLUED, _SPACED, _LISTED, _PUNCTUATED = range(4)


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
_HAND = Token("the_hand", "", "", 0, True)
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
    short = size <= 3 or (size < _OPEN_HAND and _verb_beside(parts, len(parts), -1) in verbs.DISCARDS)
    return bool(pieces) and short and any(isinstance(item, Group) for item in following)


def _cut(between: list[Token], item: Item) -> int:
    if any(token.kind != "and" and token.text != "、" for token in between):
        return _PUNCTUATED
    if any(token.kind != "and" for token in between):
        return _LISTED
    return _SPACED if between or not isinstance(item, Group) or item.token.spaced else _GLUED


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


def take_hand(parts: list[Part]) -> tuple[Run | None, list[Part]]:
    """The asker's hand, and the sentence with a mark in its place."""
    runs = [(at, part) for at, part in enumerate(parts) if isinstance(part, Run)]
    likely = [(rank, at, run) for at, run in runs if (rank := _rank(parts, at, run))]
    if not likely:
        return None, parts
    _, at, run = max(likely, key=lambda it: it[0])
    before, after = _verb_beside(parts, at, -1), _verb_beside(parts, at, 1) or _pond_after(parts, at)
    _, first, end = max(_spans(run.pieces, before, after), default=((), 0, len(run.pieces)))
    head, tail = run.pieces[:first], run.pieces[end:]
    left: list[Part] = [Run(head), *[STOP] * (run.pieces[first].cut == _PUNCTUATED)] if head else []
    right: list[Part] = [*[STOP] * (tail[0].cut == _PUNCTUATED), Run(tail)] if tail else []
    return Run(run.pieces[first:end]), [*parts[:at], *left, _HAND, *right, *parts[at + 1 :]]


def part_runs(parts: list[Part]) -> list[Part]:
    """In "I discarded 2m, 5m came out", the comma parts two verbs' tiles."""
    parted: list[Part] = []
    for at, part in enumerate(parts):
        if isinstance(part, Run) and part.pieces[-1].cut and len(part.pieces) > 1:
            before, after = _verb_beside(parts, at, -1), _verb_beside(parts, at, 1)
            has_own = any(isinstance(later, Run) for later in takewhile(_is_in_clause, parts[at + 1 :][:5]))
            clear = part.pieces[-1].cut >= _LISTED or not (
                before in verbs.DISCARDS or _is_set(before, part.tiles)
            )
            if clear and {before, after} <= verbs.WITH_TILES and not has_own:
                parted += [Run(part.pieces[:-1]), STOP, Run(part.pieces[-1:])]
                continue
        parted.append(part)
    return parted


def _is_in_clause(part: Part) -> bool:
    return isinstance(part, Run) or part.kind != "stop"


def _rank(parts: list[Part], at: int, run: Run) -> int:
    """How like the asker's hand a run is; 0 if it is something else."""
    before, after = _verb_beside(parts, at, -1), _verb_beside(parts, at, 1)
    if Act.SHOW in (before, after) or _is_set(before, run.tiles) or _is_set(after, run.tiles):
        return 0
    if before in verbs.DISCARDS:
        return int(run.size >= _OPEN_HAND)
    if before == "hand":
        return 100 + run.size
    # A few honours, or a few tiles "in my pond", are no shape.
    few = after == Verb.POND or all(tile.is_honour for tile in run.tiles)
    return run.size if run.size >= _SMALLEST_SHAPE + 3 * few else 0


def _verb_beside(parts: list[Part], at: int, step: int) -> str:
    for to in range(at + step, at + 4 * step, step):
        if not 0 <= to < len(parts) or isinstance(part := parts[to], Run):
            break
        if part.kind in ("act", "extra", "hand"):
            return part.meaning
        grammar = part.kind in ("gap", "object", "unit") or (part.kind == "modal" and not part.text.isascii())
        if not grammar or (step < 0 and has_role(part, "with")):
            break
    return ""


def _pond_after(parts: list[Part], at: int) -> str:
    """As in "7s is a tile I discarded" and 8mが自分の河にある, where the verb stands far from its tile."""
    clause = list(takewhile(_is_in_clause, parts[at + 1 :][:_POND_REACH]))
    if any(isinstance(word, Token) and has_role(word, "passive_before") for word in clause[:1]):
        return Verb.POND
    words = [part.meaning for part in clause if isinstance(part, Token) and part.kind in ("seat", "act")]
    mine = next((word for word in words if word != "me"), "") in (Verb.POND, Verb.DISCARDED)
    in_pond = mine or (words[1:2] == [Verb.POND] and words[0] not in verbs.WITH_TILES)
    return Verb.POND if in_pond and not any(isinstance(part, Run) for part in clause) else ""


def _spans(pieces: tuple[Piece, ...], before: str, after: str) -> Iterator[tuple[tuple[int, ...], int, int]]:
    """Each stretch that may be the hand, with its merit. A verb beside the run may own one end of it."""
    cuts = [at for at, piece in enumerate(pieces) if at and piece.cut] if len(pieces) < _MOST_PIECES else []
    firsts = [0, *(at for at in cuts if before or pieces[at].cut == _PUNCTUATED)]
    ends = [len(pieces), *(at for at in cuts if after or pieces[at].cut == _PUNCTUATED)]
    for first in firsts:
        for end in ends:
            hand = Run(pieces[first:end])
            if not (size := hand.size) % 3 or size > RESTING_SIZE + 1:
                continue
            owned = _owns(before, Run(pieces[:first]), hand, pieces[first].cut) if first else 0
            owned += _owns(after, Run(pieces[end:]), hand, pieces[end].cut) if end < len(pieces) else 0
            # In "I wanted the 6s, 234m…", a tile before a whole hand is no part of it.
            if first == 1 and owned < 0 and size == RESTING_SIZE and _stands_before(pieces):
                owned = 1
            whole = len(hand.pieces) == len(pieces)
            # Tiles are never left over just to make a hand of the rest.
            if whole or owned > 0 or size >= RESTING_SIZE:
                yield (owned, whole, size == RESTING_SIZE, size), first, end


def _stands_before(pieces: tuple[Piece, ...]) -> bool:
    return pieces[0].size == 1 and all(piece.cut < pieces[1].cut for piece in pieces[2:])


def _is_set(verb: str, tiles: Tiles) -> bool:
    kinds = SET_SIZES if verb == Verb.MELDED else [verb]
    return verb in verbs.SETS and any(fits(kind, tiles) for kind in kinds)


def _owns(verb: str, end: Run, hand: Run, cut: int) -> int:
    """1 if the verb clearly owns this end of the run, 0 if it may, and -1 if nothing does."""
    tiles = end.tiles
    clear = hand.size >= RESTING_SIZE or all(piece.cut < cut for piece in hand.pieces[1:])
    one_by_one = cut < _PUNCTUATED and all(piece.size == 1 for piece in hand.pieces)
    if _is_set(verb, tiles):
        return 1
    if verb in verbs.WITH_TILES | verbs.WINNING_TILES and len(tiles) == 1:
        return int(not one_by_one)
    if verb in verbs.DISCARDS:
        splits_hand = hand.size < RESTING_SIZE <= hand.size + end.size <= RESTING_SIZE + 1
        return int(clear and not one_by_one and not splits_hand)
    return -1

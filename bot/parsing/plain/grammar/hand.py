"""Which of the tiles in a sentence are the hand, and which belong to the verbs beside it."""

from collections.abc import Iterator
from itertools import takewhile

from bot.parsing.hands import SET_SIZES, fits
from bot.parsing.lexicon import Token
from bot.parsing.plain import verbs
from bot.parsing.plain.grammar.runs import (
    LISTED,
    OPEN_HAND,
    PUNCTUATED,
    STOP,
    Part,
    Piece,
    Run,
    next_pause,
    verb_beside,
)
from bot.parsing.plain.verbs import Verb
from bot.parsing.plain.words import has_role
from rules.core.events import Act
from rules.core.hand import RESTING_SIZE
from rules.core.tiles import Tiles

_SMALLEST_SHAPE = 4
_MOST_PIECES = 40
_POND_REACH = 10
_HAND = Token("the_hand", "", "", 0, True)


def take_hand(parts: list[Part]) -> tuple[Run | None, list[Part]]:
    """The asker's hand, and the sentence with a mark in its place."""
    runs = [(at, part) for at, part in enumerate(parts) if isinstance(part, Run)]
    likely = [(rank, at, run) for at, run in runs if (rank := _rank(parts, at, run))]
    if not likely:
        return None, parts
    _, at, run = max(likely, key=lambda it: it[0])
    before, after = verb_beside(parts, at, -1), verb_beside(parts, at, 1) or _pond_after(parts, at)
    _, first, end = max(_spans(run.pieces, before, after), default=((), 0, len(run.pieces)))
    head, tail = run.pieces[:first], run.pieces[end:]
    left: list[Part] = [Run(head), *[STOP] * (run.pieces[first].cut == PUNCTUATED)] if head else []
    right: list[Part] = [*[STOP] * (tail[0].cut == PUNCTUATED), Run(tail)] if tail else []
    return Run(run.pieces[first:end]), [*parts[:at], *left, _HAND, *right, *parts[at + 1 :]]


def part_runs(parts: list[Part]) -> list[Part]:
    """In "I discarded 2m, 5m came out", the comma parts two verbs' tiles."""
    parted: list[Part] = []
    for at, part in enumerate(parts):
        if isinstance(part, Run) and part.pieces[-1].cut and len(part.pieces) > 1:
            before, after = verb_beside(parts, at, -1), verb_beside(parts, at, 1)
            has_own = any(isinstance(later, Run) for later in takewhile(_is_in_clause, parts[at + 1 :][:5]))
            clear = part.pieces[-1].cut >= LISTED or not (
                before in verbs.DISCARDS or _is_set(before, part.tiles)
            )
            clear |= after in verbs.WINS and _only_last_is_apart(part)
            if clear and {before, after} <= verbs.WITH_TILES and not has_own:
                parted += [Run(part.pieces[:-1]), STOP, Run(part.pieces[-1:])]
                continue
        parted.append(part)
    return parted


def _only_last_is_apart(run: Run) -> bool:
    """As in 牌河9m2p 3m能荣吗."""
    *rest, _ = run.pieces
    return Run(tuple(rest)).size > 1 and not any(piece.cut for piece in rest[1:])


def _is_in_clause(part: Part) -> bool:
    return isinstance(part, Run) or part.kind != "stop"


def _rank(parts: list[Part], at: int, run: Run) -> int:
    """How like the asker's hand a run is; 0 if it is something else."""
    before, after = verb_beside(parts, at, -1), verb_beside(parts, at, 1)
    if Act.SHOW in (before, after) or _is_set(before, run.tiles) or _is_set(after, run.tiles):
        return 0
    if before in verbs.DISCARDS:
        return int(run.size >= OPEN_HAND)
    if before == "hand":
        return 100 + run.size
    # A few honours, or a few tiles "in my pond", are no shape.
    few = after == Verb.POND or all(tile.is_honour for tile in run.tiles)
    return run.size if run.size >= _SMALLEST_SHAPE + 3 * few else 0


def _pond_after(parts: list[Part], at: int) -> str:
    """As in "7s is a tile I discarded" and 8mが自分の河にある, where the verb stands far from its tile."""
    clause = list(takewhile(_is_in_clause, parts[at + 1 :][:_POND_REACH]))
    clause = clause[: next_pause(clause, 0)]
    if any(isinstance(word, Token) and has_role(word, "passive_before") for word in clause[:1]):
        return Verb.POND
    words = [part.meaning for part in clause if isinstance(part, Token) and part.kind in ("seat", "act")]
    mine = next((word for word in words if word != "me"), "") in (Verb.POND, Verb.DISCARDED)
    in_pond = mine or (words[1:2] in ([Verb.POND], [Verb.DISCARDED]) and words[0] not in verbs.WITH_TILES)
    return Verb.POND if in_pond and not any(isinstance(part, Run) for part in clause) else ""


def _spans(pieces: tuple[Piece, ...], before: str, after: str) -> Iterator[tuple[tuple[int, ...], int, int]]:
    """Each stretch that may be the hand, with its merit. A verb beside the run may own one end of it."""
    cuts = [at for at, piece in enumerate(pieces) if at and piece.cut] if len(pieces) < _MOST_PIECES else []
    firsts = [0, *(at for at in cuts if before or pieces[at].cut == PUNCTUATED)]
    ends = [len(pieces), *(at for at in cuts if after or pieces[at].cut == PUNCTUATED)]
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
    one_by_one = cut < PUNCTUATED and all(piece.size == 1 for piece in hand.pieces)
    if _is_set(verb, tiles):
        # In "it is open: 234m 66p 45s (345p) (678s)", the brackets say which sets are meant.
        in_brackets = verb == Verb.MELDED and cut < LISTED and any(it.bracketed for it in hand.pieces)
        return -1 if in_brackets else 1
    if verb in verbs.WITH_TILES | verbs.WINNING_TILES and len(tiles) == 1:
        return int(not one_by_one)
    if verb in verbs.DISCARDS:
        splits_hand = hand.size < RESTING_SIZE <= hand.size + end.size <= RESTING_SIZE + 1
        return int(clear and not one_by_one and not splits_hand)
    return -1

"""A telling cut into moves: who, which verb and which tiles, in whichever order the language puts them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.parsing.hands import HAND_WORDS
from bot.parsing.lexicon import Token
from bot.parsing.tiles import Group, Item, neighbours
from rules.core.errors import Ambiguous, Unreadable
from rules.core.events import AT_DRAW_ACTS, CALL_ACTS, Act
from rules.core.tiles import Seat, Tiles

ANSWERS = frozenset({*CALL_ACTS, Act.RON, "wins", "lets_pass"})
TAKES_NO_TILE = frozenset({*AT_DRAW_ACTS, Act.IN_RIICHI, Act.NINE_TERMINALS})
_PASSES = (Act.PASS, "lets_pass")
_SEATS = {str(seat.tile): str(seat) for seat in Seat}


@dataclass(slots=True)
class Move:
    """`who` is empty where no subject was said. `other` is whose tile it was, or who was dealt in to."""

    who: list[Token] = field(default_factory=list)
    verb: Token | None = None
    items: list[Item] = field(default_factory=list)
    other: Token | None = None
    tiles_first: bool = False
    forgotten: bool = False
    act: str = ""  # the verb's meaning

    @property
    def runs(self) -> list[Tiles]:
        """Its tiles, split wherever a word stands between them."""
        runs: list[Tiles] = [()]
        for item in self.items:
            runs += [runs.pop() + item.tiles if isinstance(item, Group) else ()]
        return list(filter(None, runs))


def cut_moves(items: Sequence[Item]) -> list[Move]:
    moves, items = [Move()], _without_relative_verbs(items)
    tokens = [item.token if isinstance(item, Group) else item for item in items]
    for item, (before, token, after) in zip(items, neighbours(tokens), strict=True):
        move = moves[-1]
        if token.kind == "wind" and _is_seat(before, token, after, move):
            item = token = Token("seat", _SEATS[token.meaning], *token[2:])
        elif token.kind == "seats":
            item = token = token._replace(kind="seat")
        if move.act == Act.SHOW and not move.tiles_first and _is_in_hand(token):
            move.items.append(item)
        elif isinstance(item, Group) or token.kind == "unknown_tile":
            if move.verb and (move.tiles_first or after.kind == "object"):
                moves.append(move := Move())
            move.items.append(item)
            move.forgotten |= token.kind == "unknown_tile"
            move.tiles_first |= not move.verb
        elif token.kind == "seat":
            _add_seat(moves, token, before, after)
        elif token.kind == "owner":
            _add_owner(moves, token._replace(kind="seat"))
        elif (token.meaning == Act.DISCARD and _is_noun(before, move)) or (
            token.text == "和" and not move.verb and before.kind == after.kind == "seat"
        ):
            continue
        elif token.kind == "act":
            # In "west 4s pass", the pass is not West's.
            lets_go = move.who and move.items and token.meaning in _PASSES and before.kind != "object"
            if move.verb or lets_go:
                moves.append(move := Move())
            move.verb, move.act = token, token.meaning
        elif token.kind == "break":
            moves += [Move()] if move.verb or move.tiles_first else []
        elif token.kind == "times":
            raise Unreadable("read.events", spot=token.text)
        elif move.items:
            move.items.append(item)
    for move in moves:
        # 下家のリーチ is their move, but in 下家の4sをポン only the tile is theirs.
        if move.other and not move.who and move.act not in (*ANSWERS, "deals_in"):
            move.who, move.other = [move.other], None
    return [move for move in moves if move.who or move.verb or move.items]


def _is_in_hand(token: Token) -> bool:
    return token.meaning in HAND_WORDS if token.kind == "act" else token.kind not in ("seat", "owner")


def _is_owner(token: Token) -> bool:
    return token.kind == "owner" or token.text in ("的", "の")


def _is_noun(before: Token, move: Move) -> bool:
    """Whether "discard" only says whose tile is taken: ron East's discard, 東家の捨て牌をロン."""
    return (
        bool(move.other) and _is_owner(before) and (move.act in ANSWERS or bool(move.who and not move.verb))
    )


def _without_relative_verbs(items: Sequence[Item]) -> list[Item]:
    """荣和东家打的5p as 荣和东家的5p."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Token) and item.text == "的":
            match [it for it in kept[-4:] if not isinstance(it, Token) or it.text != "了"][-3:]:
                case [Token(meaning=answer), Token(kind="seat"), Token(meaning=Act.DISCARD)] if (
                    answer in ANSWERS
                ):
                    kept.pop()
        kept.append(item)
    return kept


def _add_owner(moves: list[Move], seat: Token) -> None:
    if moves[-1].verb and (moves[-1].items or moves[-1].act not in ANSWERS):
        moves.append(Move())
    moves[-1].other = seat


def _is_seat(before: Token, wind: Token, after: Token, move: Move) -> bool:
    """Whether a wind names a player rather than a tile."""
    if after.kind == "object":
        return False
    if before.meaning == "before" or after.meaning == "after":
        return True
    if move.act == Act.SHOW:
        return after.kind == "act" and (before.kind == "break" or after.meaning not in HAND_WORDS)
    if not move.verb:
        if move.tiles_first:
            return before.kind != "wind" and after.kind not in ("break", "wind")
        return not move.who or before.kind == "and"
    if move.act in TAKES_NO_TILE:
        return True
    if move.items and move.act != "deals_in":
        return after.kind == "act" or (before.kind != "wind" and after.kind not in ("break", "wind"))
    if move.act in ("wins", Act.RON, "deals_in") and after.kind == "break":
        if move.act != "deals_in":
            raise Ambiguous("read.seat_or_tile", spot=wind.text)
        return True
    # In "east riichi west pons" the wind begins a move; in 摸东打西 it cannot.
    return after.kind == "act" and after.spaced and move.act not in (Act.DRAW, Act.DISCARD)


def _add_seat(moves: list[Move], seat: Token, before: Token, after: Token) -> None:
    move = moves[-1]
    owner = after.kind != "owner" and _is_owner(after)
    joined = before.kind == "and" or before.text in ("和", "と", "、")
    dealt_to = move.act == "deals_in" and after.kind != "act"
    if before.meaning == "before" or after.meaning == "after" or owner or dealt_to:
        if move.verb and move.items and before.meaning != "before" and not dealt_to:
            moves.append(move := Move())
        move.other = seat
    elif move.verb or (move.items and move.who and not (joined and move.other)):
        moves.append(Move([seat]))
    elif move.who and not joined:
        if after.text != "に":
            raise Ambiguous("read.two_players", spot=f"{move.who[-1].text} {seat.text}")
        move.other = seat
    else:
        move.who.append(seat)

"""A telling cut into moves: who, which verb and which tiles, in whichever order the language puts them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.reading.hands import HAND_WORDS
from bot.reading.lexicon import EDGE, Token
from bot.reading.tiles import Group, Item
from rules.errors import Ambiguous, Unreadable
from rules.events import Act
from rules.tiles import Seat, Tiles

WINNING = ("wins", Act.RON, "deals_in")


@dataclass(slots=True)
class Move:
    """`who` is empty where no subject was said. `other` is whose tile it was, or who was dealt in to."""

    who: list[Token] = field(default_factory=list)
    verb: Token | None = None
    items: list[Item] = field(default_factory=list)
    other: Token | None = None
    tiles_first: bool = False
    forgotten: bool = False

    @property
    def act(self) -> str:
        return self.verb.meaning if self.verb else ""

    @property
    def runs(self) -> list[Tiles]:
        """Its tiles, split wherever a word stands between them."""
        runs: list[Tiles] = [()]
        for item in self.items:
            if isinstance(item, Group):
                runs[-1] += item.tiles
            elif runs[-1]:
                runs.append(())
        return [run for run in runs if run]


def cut_moves(items: Sequence[Item]) -> list[Move]:
    moves = [Move()]
    for at, item in enumerate(items):
        move, before, after = moves[-1], _token(items, at - 1), _token(items, at + 1)
        token = _token(items, at)
        if token.kind == "wind" and _is_seat(items, at, move):
            item = token = token._replace(kind="seat", meaning=str(Seat(int(token.meaning[0]))))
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
        elif token.text == "和" and not move.verb and before.kind == after.kind == "seat":
            continue
        elif token.kind == "act":
            if move.verb:
                moves.append(move := Move())
            move.verb = token
        elif token.kind == "break":
            moves += [Move()] if move.verb or move.tiles_first else []
        elif token.kind == "times":
            raise Unreadable("read.events", spot=token.text)
        elif move.items:
            move.items.append(item)
    return [move for move in moves if move.who or move.verb or move.items]


def _token(items: Sequence[Item], at: int) -> Token:
    if not 0 <= at < len(items):
        return EDGE
    item = items[at]
    return item.token if isinstance(item, Group) else item


def _is_in_hand(token: Token) -> bool:
    return token.meaning in HAND_WORDS if token.kind == "act" else token.kind != "seat"


def _is_seat(items: Sequence[Item], at: int, move: Move) -> bool:
    """Whether a wind names a player rather than a tile."""
    before, after = _token(items, at - 1), _token(items, at + 1)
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
    if move.items:
        return before.kind != "wind" and after.kind not in ("break", "wind")
    if move.act in WINNING and after.kind == "break":
        if move.act != "deals_in":
            raise Ambiguous("read.seat_or_tile", spot=_token(items, at).text)
        return True
    # In "east riichi west pons" the wind begins a move; in 摸东打西 it cannot.
    return after.kind == "act" and after.spaced and move.act not in (Act.DRAW, Act.DISCARD)


def _add_seat(moves: list[Move], seat: Token, before: Token, after: Token) -> None:
    move = moves[-1]
    owner = after.text in ("的", "の") and bool(move.who or move.verb)
    dealt_to = move.act == "deals_in" and after.kind != "act"
    if before.meaning == "before" or after.meaning == "after" or owner or dealt_to:
        move.other = seat
    elif move.verb or (move.items and move.who):
        moves.append(Move([seat]))
    elif move.who and before.kind != "and" and before.text not in ("和", "と", "、"):
        if after.text != "に":
            raise Ambiguous("read.two_players", spot=f"{move.who[-1].text} {seat.text}")
        move.other = seat
    else:
        move.who.append(seat)

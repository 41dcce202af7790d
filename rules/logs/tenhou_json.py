"""The JSON of tenhou.net/6, which Mahjong Soul's log exporters write too.

It lists what each player took and gave up, and leaves the order of the turns to be worked out.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rules.core.errors import Unreadable
from rules.core.events import DISCARD_ACTS, SET_ASIDE_ACTS, Act
from rules.core.tiles import SUITS, Seat, Tile, Tiles
from rules.logs.model import Game, Position, Stop
from rules.logs.recorder import MOST_EVENTS, Recorder

MOST_TURNS_TRIED = 1000
_TILES = {
    50 + suit if tile.red else 10 * suit + tile.number: tile
    for tile in Tile
    for suit in [SUITS.index(tile.suit) + 1]
}
_DRAWN_TILE, _NO_DISCARD = 60, 0
_UNFINISHED = "不明"
_ACTS = {
    "c": Act.CHI,
    "p": Act.PON,
    "m": Act.OPEN_KAN,
    "a": Act.CLOSED_KAN,
    "k": Act.ADDED_KAN,
    "f": Act.KITA,
    "r": Act.RIICHI,
}
_MARKED = re.compile(r"((?:\d\d){0,3})([a-z])((?:\d\d){1,4})")
_HAND_START = re.compile(r"\[\s*\[\s*(\d|1[0-5])\s*,\s*(\d\d?)\s*,\s*\d\d?\s*\]\s*,\s*\[\s*-?\d{3}")
_SOUL_ROOM = re.compile(
    "room|friendly|tour?nament|casual|soul|の間|之间|之間|友人|大会戦|比赛|比賽|雀魂", re.I
)
_TENHOU_ROOM = re.compile("[三四]?[^東南]?[東南]")
_LENGTH = re.compile("(?P<south>[東东]?南|south|半[荘庄莊])|(?P<east>[東东]|east)", re.I)


class _Move(NamedTuple):
    """`tile` is None for a discard of the tile just drawn. `source` is whom a call is from."""

    act: Act
    player: int
    tile: Tile | None
    meld: Tiles = ()
    source: int | None = None


_Turn = list[_Move]


class CutDocument(dict[str, Any]):
    """The hands that stand whole before a document breaks off."""

    stop: Stop


def read_documents(documents: Iterable[Mapping[str, Any]]) -> list[Game]:
    """Documents with the same players and rules are one game, as exporters write a link for each hand."""
    log, heading = Recorder(), None
    with log.reading():
        for document in documents:
            names, rule = list(document.get("name") or ()), document.get("rule") or {}
            if (names, rule) != heading:
                log.begin_game(names)
                _note_rules(log, rule)
            heading = names, rule
            for hand in document["log"]:
                _record_hand(log, hand)
            log.claims_closed, log.announced = True, tuple(map(float, (document.get("sc") or ())[1::2]))
            if isinstance(document, CutDocument):
                log.break_off(document.stop)
    return log.games()


def cut_document(text: str) -> CutDocument:
    """What can be saved of a document that ends too soon. EOFError if it has not reached its first hand."""
    if not (starts := list(_HAND_START.finditer(text))):
        raise EOFError
    how, end = "in", starts[-1].start()
    with suppress(json.JSONDecodeError):
        how, end = "after", json.JSONDecoder().raw_decode(text, end)[1]
    document = CutDocument(json.loads(text[:end].rstrip(", \t\r\n") + "]}"))
    document.stop = Stop(how, _place(starts[-1]))
    return document


def damaged_document(text: str) -> Unreadable:
    """For JSON that parses no further than `text`: the error that names the last hand begun."""
    starts = list(_HAND_START.finditer(text))
    return Unreadable("log_damaged_in", place=_place(starts[-1])) if starts else Unreadable("log_damaged")


def _place(start: re.Match[str]) -> Position:
    number, honba = map(int, start.groups())
    return Position(Seat(number // 4 + 1), number % 4 + 1, honba, 0)


def _note_rules(log: Recorder, rule: Mapping[str, Any]) -> None:
    room = rule.get("disp") or ""
    if _SOUL_ROOM.search(room):
        log.preset = "mahjongsoul"
    elif _TENHOU_ROOM.match(room):
        log.preset, log.options["open_tanyao"] = "tenhou", "喰" in room
    if length := _LENGTH.search(room):
        log.options["length"] = str(length.lastgroup)
    if red_fives := [count for name, count in rule.items() if name.startswith("aka")]:
        log.options["red_fives"] = any(red_fives)


def _tiles(codes: Iterable[int]) -> Tiles:
    return tuple(_TILES[code] for code in codes)


def _record_hand(log: Recorder, hand: Sequence[Any]) -> None:
    (number, *counters), points, indicators, ura, *lists, result = hand
    first, *later = _tiles(indicators)
    log.deal(Seat(number // 4 + 1), number % 4, counters, points, [*map(_tiles, lists[::3])], first)
    for indicator in later:
        log.turn_indicator(indicator, timed=False)
    turns = [
        _turns(player, log.players, lists[3 * player + 1], lists[3 * player + 2])
        for player in range(log.players)
    ]
    moves, complete = _in_order(turns, log.hand.dealer)
    for move in moves:
        log.move(move.act, move.player, move.tile, move.meld)
    if not complete:
        raise log.fault("log_damaged")
    for gains, (named, payer, *_) in zip(result[1::2], result[2::2], strict=False):
        # Where an edited log contradicts itself, the winner is the one who is paid.
        winner = gains.index(max(gains)) if gains[named] <= 0 < max(gains) else named
        # Some exporters charge a robbed kan or kita to whoever discarded last, even to the winner.
        log.win(winner, moves[-1].player if moves[-1].act in SET_ASIDE_ACTS else payer, _tiles(ura))
    if result and result[0] != _UNFINISHED:
        log.end_in_draw()


def _turns(player: int, players: int, taken: Sequence[Any], given: Sequence[Any]) -> list[_Turn]:
    if not len(given) <= len(taken) <= min(len(given) + 1, MOST_EVENTS):
        raise ValueError(player)
    turns = [[_move(entry, Act.DRAW, player, players)] for entry in taken]
    for turn, entry in zip(turns, given, strict=False):
        if entry != _NO_DISCARD:
            move = _move(entry, Act.DISCARD, player, players)
            turn.append(move if move.tile else move._replace(tile=turn[0].tile))
    if not all(turn[0].tile for turn in turns):
        raise ValueError(player)
    return turns


def _move(entry: int | str, plain: Act, player: int, players: int) -> _Move:
    """A bare number is a `plain` move. Otherwise a letter stands before the tile that it is about."""
    if isinstance(entry, int):
        return _Move(plain, player, None if entry == _DRAWN_TILE else _TILES[entry])
    if not (marked := _MARKED.fullmatch(entry)):
        raise ValueError(entry)
    before, letter, after = marked.groups()
    move = _move(int(after[:2]), _ACTS[letter], player, players)
    if move.act in (Act.RIICHI, Act.ADDED_KAN, Act.KITA):
        return move
    meld = _tiles(map(int, re.findall("..", before + after)))
    # The letter's place says whom the call is from: left, across or right, counted over four seats.
    seats_back = min(len(before) // 2 + 1, 3)
    source = (player - seats_back) % 4
    if source == players:
        source = (player - 1 if seats_back == 1 else player + 1) % players
    return move._replace(meld=meld, source=source)


def _in_order(turns: list[list[_Turn]], dealer: int) -> tuple[list[_Move], bool]:
    """The moves in an order that uses every turn or, if there is none, as far as any order gets.

    A call may be on a later copy of the same discard, so a wrong guess has to be taken back.
    """
    longest: list[_Move] = []
    untried: list[tuple[int, list[int], list[_Move]]] = [(dealer, [0] * len(turns), [])]
    for _ in range(MOST_TURNS_TRIED):
        if not (untried and turns[dealer]):
            break
        player, played, moves = untried.pop()
        moves = moves + turns[player][played[player]]
        played = [count + (other == player) for other, count in enumerate(played)]
        waiting = [its[count][0] for its, count in zip(turns, played, strict=True) if count < len(its)]
        if not waiting:
            return moves, True
        longest = max(longest, moves, key=len)
        untried += [(move.player, played, moves) for move in _may_follow(moves[-1], waiting, len(turns))]
    return longest, False


def _may_follow(last: _Move, waiting: list[_Move], players: int) -> Iterator[_Move]:
    """Those of the players' next moves that can come now, the likeliest last."""
    discarded = last.act in DISCARD_ACTS
    drawer = (last.player + discarded) % players
    yield from (move for move in waiting if move.act is Act.DRAW and move.player == drawer)
    if discarded:
        calls = (move for move in waiting if move.source == last.player and move.tile is last.tile)
        yield from sorted(calls, key=lambda move: move.act is not Act.CHI)

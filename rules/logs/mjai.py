"""mjai: one JSON message for each move."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.core.events import Act
from rules.core.tiles import NORTH_TILE, Seat, Tile, Tiles
from rules.logs.model import Game
from rules.logs.recorder import Recorder

_HIDDEN = "?"
_TILES = {
    **{f"{tile.number}{tile.suit}{'r' * tile.red}": tile for tile in Tile if not tile.is_honour},
    **{letter: Tile.of(number, "z") for number, letter in enumerate("ESWNPFC", 1)},
}
_WINDS = dict(zip("ESWN", Seat, strict=True))
_NO_MOVES = (
    "hello",
    "join",
    "none",
    "reach_accepted",
)
_LENGTHS = {0: "south", 4: "east"}
_CALLS = {"chi": Act.CHI, "pon": Act.PON, "daiminkan": Act.OPEN_KAN}


def read_messages(messages: Iterable[Mapping[str, Any]]) -> list[Game]:
    log = Recorder()
    with log.reading():
        for message in messages:
            _record(log, message)
    return log.games()


def _tiles(names: Iterable[str]) -> Tiles:
    return tuple(_TILES[name] for name in names)


def _record(log: Recorder, message: Mapping[str, Any]) -> None:
    actor = message.get("actor")
    match kind := message["type"]:
        case "start_game":
            log.begin_game(list(message.get("names") or ()))
            if message.get("kyoku_first") in _LENGTHS:
                log.options["length"] = _LENGTHS[message["kyoku_first"]]
            if isinstance(red_fives := message.get("aka_flag"), bool):
                log.options["red_fives"] = red_fives
        case "start_kyoku":
            _deal(log, message)
        case "tsumo":
            log.move(Act.DRAW, actor, _drawn(log, message))
        case "reach":
            log.declare_riichi(actor)
        case "dahai":
            log.move(Act.DISCARD, actor, _TILES[message["pai"]])
        case "chi" | "pon" | "daiminkan":
            tile = _TILES[message["pai"]]
            log.move(_CALLS[kind], actor, tile, (tile, *_tiles(message["consumed"])))
        case "ankan":
            log.move(Act.CLOSED_KAN, actor, meld=_tiles(message["consumed"]))
        case "kakan":
            log.move(Act.ADDED_KAN, actor, _TILES[message["pai"]])
        case "kita" | "nukidora":
            log.move(Act.KITA, actor, NORTH_TILE)
        case "dora":
            log.turn_indicator(_TILES[message["dora_marker"]])
        case "hora":
            ura = message.get("ura_markers") or message.get("uradora_markers") or ()
            log.win(actor, message["target"], _tiles(ura))
        case "ryukyoku":
            log.end_in_draw()
        case "end_kyoku" | "end_game":
            log.claims_closed = True
        case _ if kind not in _NO_MOVES:
            raise ValueError(kind)


def _drawn(log: Recorder, message: Mapping[str, Any]) -> Tile | None:
    """A log from one player's view hides the others' hands and draws."""
    hidden = log.seat(message["actor"]) not in log.hand.dealt
    return None if hidden else _TILES[message["pai"]]


def _deal(log: Recorder, message: Mapping[str, Any]) -> None:
    tiles = [None if _HIDDEN in hand else _tiles(hand) for hand in message["tehais"]]
    # Some three-player logs keep a fourth seat, with hidden tiles and no points.
    points = message.get("scores") or []
    if len(tiles) == len(points) == 4 and tiles[-1] is None and points[-1] == 0 and log.players != 4:
        tiles.pop()
    counters = (message["honba"], message.get("kyotaku", 0))
    log.deal(
        _WINDS[message["bakaze"]], message["oya"], counters, points, tiles, _TILES[message["dora_marker"]]
    )

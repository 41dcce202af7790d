"""Tenhou's mjlog: one XML element for each move, with the 136 tiles numbered."""

import re
from urllib.parse import unquote
from xml.parsers.expat import errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from rules.core.errors import TooLong, Unreadable
from rules.core.events import Act
from rules.core.tiles import COPIES, KINDS, NORTH_TILE, Seat, Tile, Tiles
from rules.logs.model import Game
from rules.logs.recorder import Recorder, whole

DEEPEST = 8
_RED = {16: Tile.M0, 52: Tile.P0, 88: Tile.S0}
_NO_RED_FIVES, _NO_OPEN_TANYAO, _SOUTH_ROUND = 0x02, 0x04, 0x08
_CHI, _PON, _ADDED_KAN, _KITA, _CALLED_FROM = 0x04, 0x08, 0x10, 0x20, 0x03
_DRAWS, _DISCARDS = "TUVW", "DEFG"
_TILE_MOVE = re.compile(f"[{_DRAWS}{_DISCARDS}][0-9]+")
_NEXT_DOCUMENT = re.compile(r"(?<=</mjloggm>)[\s\ufeff]*(?=<)")
_ENDS_EARLY = {
    errors.codes[message] for message in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN)
}


def read_mjlog(text: str) -> list[Game]:
    """Files that were joined hold one document after another."""
    log = Recorder()
    for document in _NEXT_DOCUMENT.split(text):
        log.begin_game(preset="tenhou")
        with log.reading():
            _parse(document, log)
    return log.games()


def _parse(document: str, log: Recorder) -> None:
    parser = DefusedXMLParser(target=_Elements(log), forbid_dtd=True)
    try:
        parser.feed(document)
        parser.close()
    except DefusedXmlException:
        raise Unreadable("log_doctype") from None
    except ParseError as error:
        raise EOFError if error.code in _ENDS_EARLY else log.fault("log_damaged") from None


def _numbers(text: str) -> list[int]:
    return [int(number) for number in text.split(",")] if text else []


class _Elements:
    """The XML parser's target, which records each element as it comes and so builds no tree."""

    def __init__(self, log: Recorder) -> None:
        self.log = log
        self.depth = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > DEEPEST:
            raise TooLong("log_nested")
        if not _TILE_MOVE.fullmatch(tag):
            self._record(tag, attributes)
        elif tag[0] in _DRAWS:
            self.log.move(Act.DRAW, _DRAWS.index(tag[0]), self._tile(int(tag[1:])))
        else:
            self.log.move(Act.DISCARD, _DISCARDS.index(tag[0]), self._tile(int(tag[1:])))

    def end(self, tag: str) -> None:
        self.depth -= 1

    def _tile(self, number: int) -> Tile:
        if number in _RED and self.log.options.get("red_fives", True):
            return _RED[number]
        return KINDS[whole(number // COPIES, range(len(KINDS)))]

    def _tiles(self, text: str) -> Tiles:
        return tuple(map(self._tile, _numbers(text)))

    def _record(self, tag: str, given: dict[str, str]) -> None:
        log = self.log
        match tag:
            case "GO":
                flags = int(given["type"])
                log.begin_game(() if log.hands else log.names, "tenhou")
                log.options = {
                    "red_fives": not flags & _NO_RED_FIVES,
                    "open_tanyao": not flags & _NO_OPEN_TANYAO,
                    "length": "south" if flags & _SOUTH_ROUND else "east",
                }
            case "UN" if not log.names:  # It comes again whenever a player reconnects.
                log.names = [unquote(given.get(f"n{player}", "")) for player in range(4)]
            case "INIT":
                number, honba, sticks, _, _, indicator = _numbers(given["seed"])
                log.deal(
                    Seat(number // 4 + 1),
                    int(given["oya"]),
                    (honba, sticks),
                    [100 * hundreds for hundreds in _numbers(given["ten"])],
                    [self._tiles(given.get(f"hai{player}", "")) for player in range(4)],
                    self._tile(indicator),
                )
            case "REACH" if given["step"] == "1":
                log.declare_riichi(int(given["who"]))
            case "N":
                self._call(int(given["who"]), whole(int(given["m"]), range(2**16)))
            case "DORA":
                log.turn_indicator(self._tile(int(given["hai"])))
            case "AGARI":
                log.win(int(given["who"]), int(given["fromWho"]), self._tiles(given.get("doraHaiUra", "")))
            case "RYUUKYOKU":
                log.end_in_draw()
        if "owari" in given:
            log.claims_closed, log.announced = True, tuple(map(float, given["owari"].split(",")[1::2]))

    def _call(self, player: int, bits: int) -> None:
        """The high bits say which tiles and which of them was called; the middle ones, which copies."""
        if bits & _CHI:
            run, called = divmod(bits >> 10, 3)
            lowest = run // 7 * 9 + run % 7
            meld = [self._tile((lowest + at) * COPIES + (bits >> 3 + 2 * at & 3)) for at in range(3)]
            self.log.move(Act.CHI, player, meld[called], tuple(meld))
        elif bits & (_PON | _ADDED_KAN):
            kind, called = divmod(bits >> 9, 3)
            meld = self._copies(kind)
            fourth = meld.pop(bits >> 5 & 3)
            if bits & _PON:
                self.log.move(Act.PON, player, meld[called], tuple(meld))
            else:
                self.log.move(Act.ADDED_KAN, player, fourth)
        elif bits & _KITA:
            self.log.move(Act.KITA, player, NORTH_TILE)
        else:
            kind, called = divmod(bits >> 8, COPIES)
            meld = self._copies(kind)
            act = Act.OPEN_KAN if bits & _CALLED_FROM else Act.CLOSED_KAN
            self.log.move(act, player, meld[called], tuple(meld))

    def _copies(self, kind: int) -> list[Tile]:
        return [self._tile(kind * COPIES + copy) for copy in range(COPIES)]

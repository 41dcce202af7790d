"""From a file or a link, in whichever format, to its games."""

import codecs
import json
import re
import zlib
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from rules.core.errors import TooLong, Unreadable
from rules.logs.mjai import read_messages
from rules.logs.mjlog import read_mjlog
from rules.logs.model import Game
from rules.logs.recorder import MOST_HANDS
from rules.logs.tenhou_json import cut_document, damaged_document, read_documents

MOST_MEGABYTES = 2
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_BRACKETS = 50_000  # one value is parsed in one go, during which no other thread runs
_GZIP = b"\x1f\x8b"
_IN_LINK = "#json="
_GAME_LINKS = {
    "log_tenhou_link": re.compile(r"tenhou\.net/|\d{10}gm-"),
    "log_soul_link": re.compile(r"paipu=|mahjongsoul\.|maj-?soul\.", re.IGNORECASE),
}
_CODE_BLOCK = re.compile(r"\A```\w*\s")
_JSON_START = re.compile(r"\{|\[\s*[{\[]")
_BETWEEN_VALUES = re.compile(r"[\s,\]]*")
_UNFINISHED_TOKEN = re.compile(r'(?:"[^"]*|[\w.+%-]*)')
_DECODER = json.JSONDecoder()


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise TooLong("log_too_big", limit=MOST_MEGABYTES)


def read_log(data: bytes) -> list[Game]:
    """`data` is a log, plain or gzipped, or the text of links that hold one."""
    text = _CODE_BLOCK.sub("", _text_of(data).strip()).strip("` \r\n")
    try:
        if _JSON_START.match(text):
            return _read_json(text)
        if text.startswith("<") and "<mjloggm" in text:
            return read_mjlog(text)
        if _IN_LINK in text:
            return read_documents(_document(unquote(link)) for link in text.split(_IN_LINK)[1:])
    except RecursionError:
        raise TooLong("log_nested") from None
    key = next((key for key, link in _GAME_LINKS.items() if link.search(text)), "log_foreign")
    raise Unreadable(key if text else "log_empty")


def _text_of(data: bytes) -> str:
    """What there is of a file that is cut off, so that its reader can say where."""
    check_size(len(data))
    try:
        if data.startswith(_GZIP):
            data = _unpacked(data)
        return codecs.getincrementaldecoder("utf-8-sig")().decode(data)
    except zlib.error:
        raise Unreadable("log_damaged") from None
    except UnicodeError:
        raise Unreadable("log_not_text") from None


def _unpacked(packed: bytes) -> bytes:
    """Packed files that were joined are unpacked one after another."""
    data = b""
    for _ in range(MOST_HANDS):
        unpacker = zlib.decompressobj(wbits=31)
        data += unpacker.decompress(packed, MOST_BYTES + 1)
        check_size(len(data))
        if not (packed := unpacker.unused_data).startswith(_GZIP):
            return data
    raise TooLong("log_too_many_hands", count=MOST_HANDS)


def _read_json(text: str) -> list[Game]:
    """An array is read as the values in it."""
    text = text.removeprefix("[").lstrip()
    try:
        first = _document(text)
    except EOFError:
        raise Unreadable("log_cut_off") from None
    if isinstance(first, dict) and "type" in first:
        return read_messages(_values(text))
    if isinstance(first, dict) and "log" in first:
        return read_documents(_values(text))
    raise Unreadable("log_foreign")


def _document(text: str) -> Any:
    """The JSON value with which the text starts."""
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise TooLong("log_nested")
    try:
        return next(_values(text), None)
    except json.JSONDecodeError as error:
        raise damaged_document(text[: error.pos]) from None
    except ValueError:  # a number of thousands of digits
        raise Unreadable("log_damaged") from None


def _values(text: str) -> Iterator[Any]:
    at = 0
    while (gap := _BETWEEN_VALUES.match(text, at)) and gap.end() < len(text):
        try:
            value, at = _DECODER.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            if not _ends_early(error):
                raise
            value, at = cut_document(text[gap.end() :]), len(text)
        yield value


def _ends_early(error: json.JSONDecodeError) -> bool:
    return bool(_UNFINISHED_TOKEN.fullmatch(error.doc[error.pos :].rstrip()))

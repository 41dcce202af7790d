"""Text in any of the languages as a row of ideas, so that different words for one thing meet."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from sys import intern
from typing import NamedTuple

from opencc import OpenCC

from bot.parsing.lexicon import TO_HIRAGANA
from config.vocabulary import vocabulary

# A question has named its subject long before this many characters.
LONGEST_READ = 600
MAHJONG = frozenset({"yaku", "term"})

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")
_POSSESSIVE = re.compile(r"['’]s\b|['’]")
_UNIT = re.compile(r"[a-z]+|\d+|[^\W_]")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|e)$|(?<=[a-z][a-rt-z])s$")
_DOUBLED = re.compile(r"(?<=[a-z])([a-z])\1")
_IDEOGRAPHS = range(0x3400, 0xA000)
# Shorter ones, such as どら and かん, lie inside ordinary words.
_SHORTEST_INTO_HIRAGANA = 3

Units = tuple[str, ...]


class Word(NamedTuple):
    """`kind` is a table of the vocabulary, or `unlisted`. An unlisted word is its own idea."""

    kind: str
    ideas: tuple[str, ...]
    spelling: str


@cache
def _one_script() -> str:
    """At each code point, that character in one script for all three. OpenCC's own tables are much larger."""
    apart = "\n".join(map(chr, _IDEOGRAPHS))
    simplified: str = OpenCC("t2s").convert(OpenCC("jp2t").convert(apart))
    return "".join(map(chr, range(_IDEOGRAPHS.start))) + simplified[::2]


@lru_cache(maxsize=4096)
def _plain(unit: str) -> str:
    """A word without its ending and doubled letters."""
    return _DOUBLED.sub(r"\1", _ENDING.sub("", unit))


def units(text: str) -> Units:
    """Latin words, numbers and single characters."""
    text = _POSSESSIVE.sub("", _THOUSANDS.sub("", unicodedata.normalize("NFKC", text).lower()))
    return tuple(
        _plain(it) if it.isascii() else intern(it) for it in _UNIT.findall(text.translate(_one_script()))
    )


def _spellings(word: str) -> Iterator[Units]:
    if len(word) >= _SHORTEST_INTO_HIRAGANA:
        yield units(word.translate(TO_HIRAGANA))
    yield units(word)


@cache
def listed() -> dict[Units, Word]:
    """Of two meanings with one spelling, the first in the file stands."""
    words: dict[Units, Word] = {}
    for kind, table in vocabulary("handbook").items():
        for meaning, spellings in table.items():
            ideas = tuple(meaning.split("+"))
            for spelt in (it for word in spellings for it in _spellings(word)):
                words.setdefault(spelt, Word(kind, ideas, " ".join(spelt)))
    return words


@cache
def _lengths() -> dict[str, list[int]]:
    """The lengths of the spellings that begin with each unit, the longest first."""
    lengths: dict[str, set[int]] = {}
    for spelt in listed():
        lengths.setdefault(spelt[0], set()).add(len(spelt))
    return {unit: sorted(found, reverse=True) for unit, found in lengths.items()}


@cache
def mahjong_ideas() -> frozenset[str]:
    return frozenset(word.ideas[0] for word in listed().values() if word.kind in MAHJONG)


def _unlisted(unit: str) -> Word:
    """One score or one sequence stands for any other."""
    if unit.isdigit() and unit.endswith("00"):
        return Word("unlisted", (unit, "points"), unit)
    return Word("unlisted", (unit, "sequence") if len(unit) > 2 and unit in "123456789" else (unit,), unit)


def words(text: str, mend: Callable[[str], str] = str) -> list[Word]:
    """The words that say something, cut at the longest spellings. `mend` corrects a misspelt unit."""
    rest, known, lengths = tuple(map(mend, units(text))), listed(), _lengths()
    found, at = [], 0
    while at < len(rest):
        for length in lengths.get(rest[at], ()):
            if word := known.get(rest[at : at + length]):
                break
        else:
            word, length = _unlisted(rest[at]), 1
        is_grammar = word.kind == "unlisted" and "ぁ" <= word.spelling <= "ゖ"
        if word.kind != "filler" and not is_grammar:
            found.append(word)
        at += length
    return found

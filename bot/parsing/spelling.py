"""Slips in the game's own words: richii, furitn, tenhuo."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from config.vocabulary import vocabulary

_SHORTEST = 5
_DOUBLED = re.compile(r"(.)\1")


def _single(word: str) -> str:
    """Few remember which letters of a Japanese word are doubled."""
    return _DOUBLED.sub(r"\1", word)


_WORDS = vocabulary("spelling")["word"]
_CORRECTABLE = {word: _single(word) for word in _WORDS["often_misspelt"]}


@lru_cache(maxsize=4096)
def corrected(word: str) -> str:
    """The game's word that a lower-case word is a slip of, or else the word itself."""
    if len(word) < _SHORTEST or word in _WORDS["no_slip"]:
        return word
    slips = 1 if len(word) < 8 else 2
    nearest = process.extractOne(_single(word), _CORRECTABLE, scorer=OSA.distance, score_cutoff=slips)
    return nearest[2] if nearest else word


def nearest(word: str, spellings: Sequence[str]) -> str:
    """The spelling that is one slip away after its first letter, or else the game's word that begins it."""
    alike = [it for it in spellings if it[0] == word[0]] if len(word) >= _SHORTEST - 1 else []
    found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1)
    return found[0] if found else next((it for it in _WORDS["stem"] if word.startswith(it)), word)

"""What somebody's words say about the one fact that tells a topic's cases apart."""

import re
import unicodedata
from functools import cache

from config.disputes import CUES, Case, Mistake

LONGEST_READ = 500
LATEST_MINUTE = 10

_DIGITS = {word: digits for digits, words in CUES["numbers"].items() for word in words}
_NUMBER = re.compile(r"\b[a-z]+\b|[一二两兩三四五六七八九十]+")


def _plain(words: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", words[:LONGEST_READ]).lower().split())
    return _NUMBER.sub(lambda word: _DIGITS.get(word[0], word[0]), text)


@cache
def _filled(pattern: str) -> str:
    return re.sub(r"<(\w+)>", lambda part: f"(?:{_filled(CUES['parts'][part[1]])})", pattern)


def minutes_in(words: str) -> float | None:
    found = re.search(CUES["minutes"], _plain(words))
    return float(found[1]) + int(found[2] or 0) / 60 if found else None


def case_meant(topic: Mistake, words: str) -> Case | None:
    """None if the words leave the fact open, and no case is the usual one."""
    text, cases = _plain(words), topic.cases
    for name, cue in CUES["cases"].items():
        if name in cases and re.search(_filled(cue), text):
            return cases[name]
    if "up_to_ten_minutes" in cases and (minutes := minutes_in(words)):
        return cases["up_to_ten_minutes" if minutes <= LATEST_MINUTE else "over_ten_minutes"]
    return next((case for case in cases.values() if case.usual or len(cases) == 1), None)

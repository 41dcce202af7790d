"""Time zones as people name them. A name that is not known gets no look-alike from another continent."""

import re
from collections import defaultdict
from datetime import UTC, datetime, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from rapidfuzz.distance import DamerauLevenshtein

from bot.parsing.lexicon import squash, tidy
from bot.text.phrasebook import code
from config.vocabulary import vocabulary
from rules.core.errors import Ambiguous, Unreadable

WIDEST_OFFSET = 14
SHORTEST_WITH_A_TYPO = 5
MOST_NAMED = 4

_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−]) ?(\d{1,2}?)(?::?([0-5]\d))?", re.IGNORECASE)
_TIME_IN_A_LABEL = re.compile(r" ?\(\d\d?:\d\d\)$")


def _table(path: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(path).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _zones() -> dict[str, list[str]]:
    """What each squashed spelling may mean. Etc/GMT+8 is left out, as it means UTC-8."""
    names = [name for (name,) in _table("zones") if "/" in name and not name.startswith("Etc/")]
    countries = {row[0]: row[1] for row in _table("zoneinfo/iso3166.tab")}
    by_country, by_word = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for country, _, name, *_ in _table("zoneinfo/zone.tab"):
        by_country[squash(countries[country])].append(name)
    for name, words in vocabulary("clock")["zone"].items():
        for word in dict.fromkeys(map(squash, words)):
            by_word[word].append(name)
    full = {squash(name): [name] for name in ("UTC", *names)}
    cities = {squash(name.rpartition("/")[2]): [name] for name in reversed(names)}
    return full | {"etcutc": ["UTC"]} | cities | by_country | by_word


def _meant(text: str) -> list[str]:
    text = _TIME_IN_A_LABEL.sub("", tidy(text))
    if (found := _OFFSET.fullmatch(text)) and int(found[2]) <= WIDEST_OFFSET:
        return [f"UTC{'+' if found[1] == '+' else '-'}{found[2]:0>2}:{found[3] or '00'}"]
    return _zones().get(squash(text), [])


def zones_like(text: str) -> list[str]:
    """What the text means and what it begins; failing those, what it is one letter away from."""
    typed = squash(text)
    found = [*_meant(text)]
    if len(found) < 2:
        found += (it for spelling, names in _zones().items() if spelling.startswith(typed) for it in names)
    if not found and len(typed) >= SHORTEST_WITH_A_TYPO:
        near = (it for it in _zones() if it[0] == typed[0] and DamerauLevenshtein.distance(it, typed) == 1)
        found += (name for spelling in near for name in _zones()[spelling])
    return list(dict.fromkeys(found))


def read_zone(text: str) -> str:
    """Asia/Tokyo, tokyo, JST, 東京, UTC+9 or a suggestion's label, by the name that `zone_named` takes."""
    if len(meant := _meant(text)) == 1:
        return meant[0]
    if 0 < len(like := zones_like(text)) <= MOST_NAMED:
        raise Ambiguous("quiz.zone", spot=text, nearest=[*map(code, like)])
    raise Unreadable("quiz.no_zone", spot=text)


def zone_named(name: str) -> tzinfo:
    if name.startswith("UTC"):
        return datetime.strptime(name.removeprefix("UTC") or "Z", "%z").tzinfo or UTC
    return ZoneInfo(name)

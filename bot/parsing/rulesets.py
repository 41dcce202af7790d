"""The `rules` option: a preset by any of its names, then changes as option=value."""

import re
from collections.abc import Mapping
from functools import cache

from rapidfuzz import fuzz, process

from bot.parsing.lexicon import meanings, squash, tidy
from bot.parsing.small_options import choice, number_in
from config.messages import Language, catalogue
from config.presets import PRESETS, HouseRules, Preset
from config.vocabulary import vocabulary
from rules.core.errors import Ambiguous, Impossible, Unreadable
from rules.core.ruleset import OPTIONS, Option, Uma, Value, spell

_WORDS = {kind: meanings(table) for kind, table in vocabulary("rulesets").items()}
_BESIDE = re.compile("|".join(sorted(_WORDS["beside"], key=len, reverse=True)))
_PLAYERS = re.compile("|".join(sorted(_WORDS["players"], key=len, reverse=True)))
# A value is one word, or numbers with whatever stands between them: 25,000 or +15, +5, -5, -15.
CHANGE = re.compile(
    r"(?<![\w-])([\w-]+) ?= ?([+−]?[\w-]*(?:(?<=[0-9k])[,./~ ]{0,3}[-+−]?[0-9]+[k万]?(?!\w))*)"
)
_UMA = re.compile(r"(?:[-+]?[0-9]{1,6}(?:\.0)?k?(?![0-9])[,/~:、・ ]*){1,4}")
_LEAST_POINTS, _MOST_POINTS = 100, 250_000
_LONGEST_NAME = 60


def preset_names(preset: Preset) -> tuple[str, ...]:
    titles = (catalogue(language)[f"preset.{preset.name}"] for language in Language)
    return (preset.name, *preset.aliases, *titles)


def read_rules(text: str, house: HouseRules) -> HouseRules:
    """A preset replaces `house`; changes alone apply over it."""
    name, *rest = CHANGE.split(tidy(text))
    changes: dict[str, Value] = {}
    for option_name, spelling, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        option = read_option(option_name)
        value = read_value(option, spelling)
        if changes.setdefault(option.name, value) != value:
            raise Ambiguous("read.repeated_option", spot=option_name)
        if squash(after):
            raise Unreadable("read.change", spot=after)
    return (_read_preset(name, house) if name.strip(" ,+`") else house).changed(changes).checked()


def read_option(text: str) -> Option:
    names = _option_names()
    if (name := squash(text)) not in names:
        raise Unreadable("read.rule_option", spot=text, nearest=_nearest(name, names))
    return OPTIONS[names[name]]


def read_value(option: Option, text: str) -> Value:
    spellings = {squash(spelling): spelling for spelling in option.values}
    if option.name == "uma":
        return _read_uma(text)
    if option.free and any(map(str.isnumeric, text)):
        return _read_points(option, text)
    answer = choice("answer", text)
    synonyms = {"true": ("true", "allowed"), "false": ("false", "off", "none", "never", "forbidden")}
    for name in (
        _WORDS.get(option.name, {}).get(squash(text), squash(text)),
        *synonyms.get(answer or "", ()),
    ):
        if name in spellings:
            return option.values[spellings[name]]
    raise Unreadable(
        "read.rule_value",
        spot=text,
        option=option.name,
        nearest=_nearest(squash(text), spellings),
        choices=[f"`{spelling}`" for spelling in option.values],
    )


def _read_points(option: Option, text: str) -> int:
    """25 is short for 25,000."""
    points = number_in(text) or 0
    points *= 1000 if points <= _LEAST_POINTS else 1
    if points % 100 or not _LEAST_POINTS < points <= _MOST_POINTS:
        raise Unreadable("ruleset.points", option=option.name, spot=text, low=1000, high=_MOST_POINTS)
    return points


def _read_uma(text: str) -> Uma | str:
    """Every place's share, or the shares of the first two, as in 10-20. One share is for three players."""
    written = _WORDS["uma"].get(squash(text)) or tidy(text).lower().strip("[]() ")
    if written in ("floating", "none"):
        return written
    written = re.sub("[−–▲△]", "-", written).replace(",000", "000").replace("±", "")
    if not _UMA.fullmatch(written):
        raise Unreadable("ruleset.uma", spot=text)
    shares = [int(it) for it in re.findall(r"(?<![.0-9])[-+]?[0-9]+|[-+][0-9]+", written)]
    if all(share % 1000 == 0 for share in shares):
        shares = [share // 1000 for share in shares]
    if max(map(abs, shares)) >= 1000:
        raise Unreadable("ruleset.uma", spot=text)
    if len(shares) < 3:
        high, *low = sorted(map(abs, shares), reverse=True)
        shares = [high, low[0], -low[0], -high] if low else [high, 0, -high]
    uma = tuple(shares)
    if sum(uma):
        raise Impossible("ruleset.uma_sum", uma=spell(uma), total=sum(uma))
    if shares != sorted(shares, reverse=True):
        raise Impossible("ruleset.uma_order", uma=spell(uma))
    return uma if any(uma) else "none"


def _read_preset(text: str, house: HouseRules) -> HouseRules:
    names = _preset_names()
    name = _BESIDE.sub("", squash(text))
    if name in names:
        return HouseRules(PRESETS[names[name]])
    if name in _WORDS["here"]:
        return house
    if players := _PLAYERS.search(name):
        count = int(_WORDS["players"][players[0]])
        rest = name.replace(players[0], "", 1)
        if not rest:
            return house.changed({"players": count})
        if rest in names:
            own_preset = PRESETS.get(f"{names[rest]}{count}", PRESETS[names[rest]])
            return HouseRules(own_preset).changed({"players": count})
    if name in _option_names():
        raise Unreadable("read.change", spot=text)
    raise Unreadable("read.preset", spot=text, nearest=_nearest(name, names))


@cache
def _preset_names() -> dict[str, str]:
    table = {preset.name: preset_names(preset) for preset in PRESETS.values()}
    return {_BESIDE.sub("", name): preset for name, preset in meanings(table).items()}


@cache
def _option_names() -> dict[str, str]:
    titles = {
        name: (name, *(catalogue(language).get(f"option.{name}.name", name) for language in Language))
        for name in OPTIONS
    }
    return meanings(titles) | _WORDS["option"]


def _nearest(name: str, spellings: Mapping[str, str]) -> str:
    best = process.extractOne(name[:_LONGEST_NAME], list(spellings), scorer=fuzz.ratio)
    return spellings[best[0]]

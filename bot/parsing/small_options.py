"""The small options: yes and no, numbers, winds, choices and the circumstances of a win."""

import re
from collections.abc import Iterable
from decimal import Decimal

from bot.parsing.lexicon import Lexicon, Token, meanings, squash, tidy
from bot.parsing.tiles import GRAMMAR, count_kita
from config.vocabulary import vocabulary
from rules.core.errors import Impossible, Unreadable
from rules.core.tiles import Seat
from rules.rulings.questions import Between, Extra, Extras

_VALUES, _TILES = vocabulary("values"), vocabulary("tiles")
_CHOICES = {kind: meanings(table) for kind, table in _VALUES.items()}
_NUMBERS = Lexicon({kind: _VALUES[kind] for kind in ("figure", "scale", "minus", "unit")})
_EXTRAS = Lexicon(_TILES, {"extra": _VALUES["extra"]})
_SEATS = {
    name: words for name, words in vocabulary("events")["seat"].items() if name.upper() in Seat.__members__
}
_WINDS = {word: Seat[name.upper()] for word, name in meanings(_SEATS).items()} | {
    squash(word) or word: seat
    for seat in Seat
    for word in (
        *_TILES["wind"][str(seat.tile)],
        *_TILES["tile"][str(seat.tile)],
        seat.name[0],
        str(seat.tile),
    )
}
_PLACE = re.compile("|".join(_CHOICES["place"]))
_HAND_NUMBER = re.compile("[1-4一二三四]$")
_THOUSANDS = re.compile(r"(?<=[0-9])[,. '](?=[0-9]{3}(?![0-9]))")
_LONGEST_NUMBER = 40


def choice(kind: str, text: str) -> str | None:
    """What the whole text means in one table of values.toml."""
    return _CHOICES[kind].get(squash(text))


def is_nothing(text: str) -> bool:
    if len(text) > _LONGEST_NUMBER:  # not worth tidying
        return False
    return choice("nothing", text) is not None or tidy(text) in ("-", "—", "–", "ー", "−")


def read_choice(kind: str, text: str) -> str:
    if (meaning := choice(kind, text)) is None:
        raise Unreadable("read.choice", spot=text, choices=[f"`{name}`" for name in _VALUES[kind]])
    return meaning


def read_bool(text: str) -> bool:
    return (choice("in_riichi", text) or read_choice("answer", text)) == "true"


def read_wind(text: str) -> Seat:
    """A seat or a round. The number in "East 3" says nothing that a ruling needs."""
    name = squash(text) or tidy(text)
    if wind := _WINDS.get(name) or _WINDS.get(_HAND_NUMBER.sub("", _PLACE.sub("", name))):
        return wind
    raise Unreadable("read.choice", spot=text, choices=[f"`{seat}`" for seat in Seat])


def read_extras(text: str) -> Extras:
    extras: list[Extra] = []
    text = tidy(text)
    for token in count_kita(list(_EXTRAS.cut(text))):
        if token.kind == "extra":
            extras.append(Extra(token.meaning))
        elif token.kind not in GRAMMAR:
            raise Unreadable("read.extra", spot=text[token.start :])
    if not extras:
        raise Unreadable("read.extra", spot=text)
    return tuple(extras)


def read_number(text: str, bounds: Between) -> int:
    number = number_in(text)
    if number is None:
        raise Unreadable("read.number", spot=text)
    if not bounds.low <= number <= bounds.high:
        raise Impossible("read.out_of_range", spot=text, low=bounds.low, high=bounds.high)
    return number


def number_in(text: str) -> int | None:
    """The whole number that a text is: 25,000, 25k, 2.5万, 两万五 or 900点."""
    text = _THOUSANDS.sub("", tidy(text))
    if len(text) > _LONGEST_NUMBER:
        return None
    tokens = [token for token in _NUMBERS.cut(text.removeprefix("+")) if token.kind != "unit"]
    minus = bool(tokens) and tokens[0].kind == "minus"
    total = _add_up(tokens[minus:])
    if total is None or total != int(total):
        return None
    return -int(total) if minus or text[0] in "-–" else int(total)


def _add_up(tokens: Iterable[Token]) -> Decimal | None:
    total, figure, scale, seen = Decimal(0), "", 1, False
    for token in tokens:
        seen = True
        if token.kind == "scale" and re.fullmatch(r"([0-9]+(\.[0-9]+)?)?", figure):
            larger, scale = int(token.meaning) > scale > 1, int(token.meaning)
            total = (total + Decimal(figure or 0)) * scale if larger else total + Decimal(figure or 1) * scale
            figure = ""
        elif (token.kind in ("digits", "figure") or token.text == ".") and not (
            figure and token.spaced and figure[-1] != "."
        ):
            figure += token.meaning
        else:
            return None
    if not seen or not re.fullmatch("[0-9]*", figure):
        return None
    # A single figure after a scale counts in the next scale down: 两万五 is 25,000.
    return total + Decimal(figure or 0) * (scale // 10 if len(figure) == 1 and scale > 1 else 1)

"""A hand's han and fu, and everybody's points at once, as in 42300 31,000 18.7k 8000."""

import re
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal

from bot.parsing.lexicon import fold, tidy
from bot.parsing.small_options import number_in, read_wind
from bot.parsing.yaku import read_yaku
from rules.core.errors import Ambiguous, Impossible, InputError, Unreadable
from rules.core.tiles import Seat, seats
from rules.rulings.questions import Guess, Scores
from rules.scoring.points import LIMIT_HAN

_MOST = 1_000_000
PAYABLE = range(100, _MOST + 1)
_FROM_EACH = re.compile("all|each|オール|每|各", re.IGNORECASE)
# Digits that are no score: a place, or the end of a player's name.
_NO_SCORE = re.compile(
    r"\b[1-4] ?(?:st|nd|rd|th)\b|(?<![0-9])[1-4] ?[位着名]|(?<=[a-z])[0-9]{1,2}(?![0-9.,k])", re.I
)
_SIGN = r"(?:(?<![0-9])[-−–]|[▲△负負]|マイナス|minus )?"
_KANJI = "一二两兩三四五六七八九十"
_FIGURES = rf"[0-9]+(?:\.[0-9]+)?(?:[万萬w](?:[0-9]+千?)?|千|k\b)?|[{_KANJI}][{_KANJI}零百千万萬]+"
# What may group thousands: a comma or a point, nothing, or a space as well.
_NUMBERS = [
    re.compile(rf"{_SIGN}(?:{grouped}{_FIGURES})", re.I)
    for grouped in (r"[0-9]{1,3}[,.'][0-9]{3}(?![0-9])|", "", r"[0-9]{1,3}[,.' ][0-9]{3}(?![0-9])|")
]
_SIZES = {
    name: re.compile(rf"([0-9]+|[{_KANJI}百]+) ?(?:{unit})", re.I)
    for name, unit in {"han": "han(?![a-z])|[翻飜番]|ハン", "fu": "fu(?![a-z])|符"}.items()
}


def sort_out_size(options: Mapping[str, str]) -> dict[str, str]:
    """The options of /points, with "3 han 30 fu" or "haneman" moved to its place."""
    found = {name: text for name, text in options.items() if name != "yaku"}
    words = [options.get("yaku", "")]
    words += [found.pop(name) for name in _SIZES if name in found and number_in(found[name]) is None]
    text = tidy(" ".join(words))
    for name, pattern in _SIZES.items():
        for number in pattern.findall(text):
            if number_in(found.setdefault(name, number)) != number_in(number):
                raise Ambiguous("read.repeated_option", spot=name)
        text = pattern.sub(" ", text)
    return found | ({"yaku": text} if any(map(str.isalnum, text)) else {})


def read_guess(text: str) -> Guess:
    """A limit, or one or more payments, as in 2000/4000."""
    numbers = tuple(abs(number_in(it[0]) or 0) for it in _NUMBERS[0].finditer(tidy(text)))
    if numbers and all(it in PAYABLE for it in numbers):
        return numbers * 2 if len(numbers) == 1 and _FROM_EACH.search(tidy(text)) else numbers
    with suppress(InputError):
        if set(names := read_yaku(text)) == {"yakuman"} or (len(names) == 1 and names[0] in LIMIT_HAN):
            return names
    raise Unreadable("read.guess", spot=text)


def read_scores(text: str, players: int) -> Scores:
    """In the order of the seats if each has its seat before it, and otherwise as written."""
    plain = _NO_SCORE.sub(" ", tidy(text))
    cuts = [list(pattern.finditer(plain)) for pattern in _NUMBERS]
    found = next((cut for cut in cuts if len(cut) == players), cuts[0])
    numbers = [_number(it[0], text) for it in found]
    if not 2 < len(numbers) < 5:
        raise Unreadable("read.scores", spot=text)
    # All the points of a table are about 100,000, which shows the unit that they are written in.
    size = sum(map(abs, numbers))
    unit = 1000 if size < 400 else 100 if size < 4000 else 1
    scores = [number * unit for number in numbers]
    if any(score != int(score) for score in scores):
        raise Unreadable("read.scores", spot=text)
    if max(map(abs, scores)) > _MOST:
        raise Impossible("read.out_of_range", spot=text, low=-_MOST, high=_MOST)
    starts = [0, *(it.end() for it in found)]
    labels = [_seat(plain[start : it.start()]) for start, it in zip(starts, found, strict=False)]
    if not any(labels):
        return tuple(map(int, scores))
    if set(labels) != set(seats(len(scores))):
        raise Unreadable("read.scores", spot=text)
    return tuple(int(scores[labels.index(seat)]) for seat in seats(len(scores)))


def _number(written: str, text: str) -> Decimal:
    if re.fullmatch(r"-?[0-9]{1,3}\.[0-9]{1,2}", decimal := re.sub("[−–▲△]", "-", written)):
        return Decimal(decimal)
    if (number := number_in(written)) is None:
        raise Unreadable("read.scores", spot=text)
    return Decimal(number)


def _seat(label: str) -> Seat | None:
    words = re.findall(r"[^\W\d]+", fold(label).replace("点", " "))
    for word in words:
        try:
            return read_wind(word)
        except InputError:
            continue
    return None

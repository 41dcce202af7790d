"""Numbers that count something: points, honba, sticks, kans, kita and the tiles left in the wall."""

import re

from bot.parsing.plain.setting.line import Line
from bot.parsing.plain.words import TILE_KINDS, has_role
from bot.parsing.small_options import number_in
from bot.parsing.tiles import NUMBERS
from rules.core.events import Act
from rules.core.tiles import COPIES
from rules.scoring.points import STICK

_PARTS = (*NUMBERS, "figure", "scale")
_MOST_PARTS = 12
_MOST_POINTS = 200_000
_LIKE_POINTS = re.compile("(00|[kK百千])$")
_MINUS = re.compile("(?<![!-~])[-–]$")


def take_numbers(line: Line) -> None:
    end = -1
    for at, token in enumerate(line.tokens):
        if token.kind == "amount":
            option, value = token.meaning.split()
            line.take(option, value, at, at)
        elif token.kind == "copies":
            _repeat(line, at, at, int(token.meaning))
        elif at > end and (token.kind in _PARTS or has_role(token, "one")):
            last = _end_of_number(line, at)
            if line[last + 1].kind != "suit" and (
                line[last].kind != "suit" or line[last + 1].meaning == "points"
            ):
                _take_number(line, at, last)
            # A number may follow characters at once, as in 23999万900点.
            end = next((to for to in range(at, last) if line[to].kind == "suit"), last)


def _end_of_number(line: Line, at: int) -> int:
    for last in range(at, at + _MOST_PARTS):
        token, after = line[last + 1], line[last + 2]
        if token.start > line[last].end:
            goes_on = token.kind == "scale" and token.text.isascii()
        elif token.text in (",", "."):
            digits = line[last].kind == after.kind == "digits" and after.start == token.end
            goes_on = digits and (token.text == "." or after.text.endswith("00"))
        else:
            goes_on = token.kind in _PARTS or has_role(token, "ten_thousand")
        if not goes_on:
            break
    return last


def _take_number(line: Line, first: int, last: int) -> None:
    number = number_in(line.spot(first, last))
    if number is None or number > _MOST_POINTS:
        return
    unit, after = _unit(line, first, last, number), line[last + 1]
    end = last + (after.kind == "unit")
    bounds = {word.meaning for word in (line[first - 1], line[end + 1]) if word.kind == "bound"}
    denied = line[line.near(first, -1)].means("not", "next") or line[line.near(end, 1)].means("not", "last")
    if unit == "points" and denied:
        bounds.add("under")
    counts_tiles = 1 < number <= COPIES and (line[first].kind == "figure" or after.meaning == "counter")
    if bounds == {"under"} and (unit, number) == ("points", STICK):
        # Any score short of the stick gets the same answer.
        line.take("points", STICK - 100, first, end)
    elif unit and bounds:
        line.tokens[first] = line[first]._replace(kind="figure")
    elif unit:
        minus = line[first - 1].kind == "minus" or _MINUS.search(line.text[: line[first].start][-2:])
        line.take(unit, -number if minus else number, first, end)
    elif counts_tiles and _is_one_tile(line, end + 1):
        _repeat(line, first, end, number)
    elif line[first].kind == "scale" or _says_nothing(line, first, last, number):
        line.blank(first, last)


def _is_one_tile(line: Line, at: int) -> bool:
    token, after = line[at], line[at + 1]
    if token.kind in NUMBERS:
        return len(token.meaning) == 1 and after.kind == "suit"
    return token.kind in ("wind", "tile") and after.meaning != token.meaning


def _repeat(line: Line, first: int, last: int, count: int) -> None:
    """In "three red dragons" and "a pair of 9s", the tile takes the place of the words that count it."""
    if _is_one_tile(line, last + 1):
        first -= has_role(line[first - 1], "article")
        line.copies |= dict.fromkeys(range(first, last + 1), 0) | {last + 1: count}


def _unit(line: Line, first: int, last: int, number: int) -> str | None:
    """What a number counts. A verb that is its unit, as in "4 kans", is blanked."""
    after = line[last + 1]
    counted = after.meaning == "counter"
    if after.kind == "unit" and not counted:
        return after.meaning
    next_word, last_word = line.near(last + counted, 1), line.near(first, -1)
    following, before = line[next_word], line[last_word]
    before_tiles = line[last + 1 + counted].kind in TILE_KINDS and not line[last + 1 + counted].spaced
    if verb := _counted_verb(line, first, last):
        line.blank(verb[1], verb[1])
        return verb[0]
    like_points = not counted and _LIKE_POINTS.search(line[last].text)
    if has_role(following, "left") and (counted or following is after):
        line.blank(next_word, next_word)
        return "points" if like_points else "wall"
    if counted and following.kind == "unit" and following.meaning in ("wall", "sticks", "honba"):
        return following.meaning
    if has_role(line[first], "one") or before_tiles:
        return None
    if (counted and has_role(before, "left")) or following.means("unit", "wall"):
        return "wall"
    if like_points:
        return "points"
    labelled = before.kind == "unit" and before.meaning != "counter"
    return before.meaning if labelled and (number < 100 or before.meaning == "points") else None


def _counted_verb(line: Line, first: int, last: int) -> tuple[str, int] | None:
    """As in "4 kans", 四个杠, カンが4つ and 拔北两张: the option, and where its verb stands."""
    counter = line[last + 1] if line[last + 1].meaning == "counter" else None
    after, before = last + 1 + bool(counter), line.near(first, -1)
    beside = [after, *([before] if counter and line[after].kind not in TILE_KINDS else [])]
    for at in beside:
        if line[at].meaning == Act.KITA and (counter or line[first].kind == "figure"):
            return "kita", at
        of_kans = not has_role(counter, "of_tiles") if counter else has_role(line[at], "kans")
        if line[at].meaning == Act.OPEN_KAN and of_kans:
            return "kans", at
    return None


def _says_nothing(line: Line, first: int, last: int, number: int) -> bool:
    """一 may be "a", and everybody has 13 or 14 tiles and makes a kan of four."""
    before, after = line[first - 1], line[last + 1]
    if after.meaning == "counter":
        return number in (1, 13, 14) or (number == 4 and line[last + 2].kind not in TILE_KINDS)
    article = number == 1 and line[first].kind != "digits"
    return article and before.kind not in TILE_KINDS and after.kind not in (*TILE_KINDS, "break")

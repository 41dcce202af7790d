"""The numbers of a sentence that can be no tiles, such as 25,000, -500, 18.7k, 两万五千 and 2.5万点."""

import re
from collections.abc import Iterator

from bot.parsing.lexicon import Token
from bot.parsing.small_options import number_in

_AMOUNT = re.compile(
    r"""(?:(?<![0-9a-z])[-−]|[▲△负]|マイナス|minus\ |negative\ )?(?<![0-9])(?:
        [0-9]{1,3},[0-9]00(?![0-9])
        |[0-9]{1,3}(?:\.[0-9])?\ ?(?:k|thousand)(?![a-z])
        |(?:[0-9一二两兩三四五六七八九][万萬])?(?:[0-9一二两兩三四五六七八九][千百])+[一二三四五六七八九]?
        |[0-9一二两兩三四五](?:\.[0-9])?[万萬](?:[0-9]{4}|[一二三四五六七八九])?(?=[点點分返])
        |[二三四五六七八九]十五?|[二三四五六七八九]?十[一二三四五六七八九]?(?=[张張枚符番翻飜本巡])
        |[1-9][0-9]{0,3}00(?![0-9]|[mpsz](?![a-z])|[万萬饼餅筒条條索])
    )""",
    re.VERBOSE | re.IGNORECASE,
)
# 2万 is a tile, except in a row of scores such as 3万9 3万1 2万 1万.
_IN_TEN_THOUSANDS = re.compile(
    r"(?<![0-9万萬])[0-9](?:\.[0-9]+)?[万萬](?:[0-9]{4}|[0-9]千?)?(?![0-9万萬饼餅筒条條索])"
)
# 48.6 too is a score only among others.
_IN_THOUSANDS = re.compile(r"(?:(?<![0-9a-z])[-−▲△])?(?<![0-9.])[0-9]{1,2}\.[0-9](?![0-9a-z万萬]|\.[0-9])")
_IN_A_ROW = re.compile(f"{_IN_TEN_THOUSANDS.pattern}|{_IN_THOUSANDS.pattern}")
_SCORE = re.compile(f"{_IN_A_ROW.pattern}|{_AMOUNT.pattern}", _AMOUNT.flags)
_ALL = re.compile(r" ?(?:points |pts )?all\b(?! last)", re.IGNORECASE)
_DASH = re.compile(r"(?:(?<![ぁ-ヺ])ー|[-−–—] )(?= ?[0-9][0-9,]*00)")


def amounts_in(text: str) -> Iterator[Token]:
    """Each means its value. If only one has a dash before it, that may be a minus, and it is unread."""
    scores = _IN_A_ROW.findall(text)
    is_a_row = len(scores) in (3, 4) and any(len(it) > 2 for it in scores)
    dashes = [it.end() for it in _DASH.finditer(text)]
    for found in (_SCORE if is_a_row else _AMOUNT).finditer(text):
        typed, start = found[0], found.start()
        number = number_in(typed + "k" * bool(_IN_THOUSANDS.fullmatch(typed))) or 0
        meaning = f"{number} +unread" if dashes in ([start], [start - 1]) else str(number)
        meaning += " +each" * bool(_ALL.match(text, found.end()))
        yield Token("amount", meaning, typed, start, text[start - 1] == " ")

"""Whether a lone letter in a sentence is a tile, a suit, or only chat."""

import re

from bot.parsing.lexicon import Token, fold
from bot.parsing.plain.word import Word
from bot.parsing.tiles import GLUED, emoji_tile

NOTATION = frozenset({*GLUED, "digits", "numeral", "emoji"})
_IDLE_LETTERS = ("s", "m", "n")  # 's, 'm and "and", in English
_WESTS = re.compile("ww+", re.IGNORECASE)


def with_wests(token: Token, language: str) -> list[Token]:
    """Only in Chinese and Japanese, and in small letters, is www laughter."""
    if not _WESTS.fullmatch(token.text) or (token.text.islower() and language != "en"):
        return [token]
    return [Token("wind", "3z", "W", it, it == token.start) for it in range(token.start, token.end)]


def doubt_capital_w(word: Word, after: Token, text: str, language: str) -> Word:
    """Away from tiles, in Japanese or in English that is all capitals, it need not be a West or "double"."""
    if not (text.isupper() if language == "en" else word.kind == "wind" and language == "ja"):
        return word
    return (word.but(kind="unknown") if after.kind in NOTATION else word).marked("unread")


def is_idle(last: Word, token: Token, after: Token, language: str) -> bool:
    """Whether a letter that is no notation says nothing. A w is "with" or laughter, or else a West."""
    letter, follows = fold(token.text), last.kind in NOTATION and after.kind != "act"
    if letter == "w":
        return not (follows and language == "en" and (after.kind in ("break", "can") or after.text == "w"))
    return letter in _IDLE_LETTERS and language == "en" and not follows


def is_notation(last: Word, token: Token, after: Token) -> bool:
    """Whether a letter such as the w of "w/" or the s of "he's" is part of some tiles."""
    if token.kind in ("digits", "numeral"):
        return True
    if token.kind == "emoji":
        return emoji_tile(token.text) is not None
    follows = last.kind in (*NOTATION, "rank", "count")
    if token.kind == "suit":
        leads = after.kind == "digits" and (token.text in "mpsz" or token.text[1:]) and not after.spaced
        named = len(token.text) > 1 and (after.text in ("の", "が", "は") or after.kind == "yaku")
        if last.kind in ("rank", "red", "count") or leads or named:
            return True
    clings = follows and last.end == token.start
    if token.kind in ("red", "twofold"):
        return clings or (token.kind == "red" and (after.kind in NOTATION or token.text.lower() == "red"))
    if token.kind == "suit" and token.text.lower() not in ("s", "p"):
        return False
    if len(token.text) > 2 or not token.text.isascii():
        return True
    doubled = after.text == token.text and not after.spaced
    return (
        clings
        or token.text.isupper()
        or (token.text != "w" and (doubled or (follows and after.kind in NOTATION)))
    )

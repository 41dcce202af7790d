"""The words of a plain question, with those that only look like tiles set aside."""

import re
from collections.abc import Iterable
from functools import cache

from bot.parsing.lexicon import Lexicon, Token, fold, tidy
from bot.parsing.rulesets import preset_names
from bot.parsing.spelling import corrected
from bot.parsing.tiles import GLUED, NUMBERS, emoji_tile, neighbours
from config.presets import PRESETS
from config.vocabulary import Table, vocabulary
from rules.core.errors import TooLong
from rules.core.events import Act

MOST_WORDS = 750
TILE_KINDS = frozenset({*GLUED, *NUMBERS, "emoji"})
# Channels, times and links, whose digits are nobody's tiles.
_NOT_SAID = re.compile(r"<[#t]:?[0-9]+(?::\w)?>|https?://\S+")
_MENTION = re.compile(r"<@[!&]?[0-9]+>|(?<![!-~])@[A-Za-z]+")
_ROLE_WORDS = vocabulary("plain")["role"]
_ROLES = {
    fold(word): frozenset(role for role, words in _ROLE_WORDS.items() if word in words)
    for words in _ROLE_WORDS.values()
    for word in words
}
_RANKS = {
    word: rank for rank, words in vocabulary("values")["figure"].items() for word in words if rank != "0"
}
_LONGEST_GAP = 6


def has_role(token: Token, *roles: str) -> bool:
    """Whether plain.toml gives a word one of these parts in the grammar, whatever else it means."""
    return not _ROLES.get(fold(token.text), frozenset()).isdisjoint(roles)


def is_pause(before: Token, word: Token) -> bool:
    """Chinese and Japanese chat parts its clauses with spaces."""
    return word.spaced and not before.text.isascii()


@cache
def _lexicon() -> Lexicon:
    plain, values, rulesets = vocabulary("plain"), vocabulary("values"), vocabulary("rulesets")
    ordinary = set(plain["ordinary"]["word"])

    borrowed = [
        {kind: values[kind] for kind in ("figure", "scale", "minus")},
        {"players": rulesets["players"], "option": rulesets["option"]},
        vocabulary("tiles"),
        vocabulary("events"),
        {"extra": {name: words for name, words in values["extra"].items() if name not in ("kita", "passed")}},
        {"ruleset": {name: preset_names(preset) for name, preset in PRESETS.items()}},
    ]
    layers = ({kind: _without(table, ordinary) for kind, table in layer.items()} for layer in borrowed)
    return Lexicon(
        *layers, {kind: plain[kind] for kind in plain if kind not in ("ordinary", "role")}, glued=GLUED
    )


def _without(table: Table, unwanted: set[str]) -> Table:
    return {
        meaning: tuple(word for word in words if word not in unwanted) for meaning, words in table.items()
    }


def said(text: str) -> str:
    """A mention at either end is addressed to somebody; one in the middle is a player, written @."""
    return (
        _MENTION.sub("@", _NOT_SAID.sub(" ", tidy(text))).strip().removeprefix("@").removesuffix("@").strip()
    )


def words_of(text: str) -> list[Token]:
    """The tokens of what was `said`. A word that tells us nothing has the kind `gap`."""
    tokens = _without_long_gaps(map(_spelt_right, _lexicon().cut(text, prose=True)))
    words: list[Token] = []
    for before, token, after in neighbours(tokens):
        last = words[-1] if words else before
        is_word = token.kind in TILE_KINDS and not _is_notation(last, token, after)
        if token.kind == "gap" and not token.spaced and last.kind in ("wind", "tile"):
            words += _honour_in(token)
        elif _names_rank(token, after):
            words.append(token._replace(kind="digits", meaning=_RANKS[fold(token.text)]))
        elif token.text == "w riichi":  # Chat's "with". A double riichi has a capital W.
            words.append(token._replace(kind="act", meaning=Act.RIICHI))
        elif token.kind == "not" and _only_asks(last, token, after):
            words.append(token._replace(kind="asks", meaning="asks"))
        else:
            # A suit's name with no number still says something, as in "I never discarded pinzu".
            meaning = "unknown" if token.kind == "suit" and len(token.text) > 1 else "filler"
            words.append(token._replace(kind="gap", meaning=meaning) if is_word else token)
    return words


def _spelt_right(token: Token) -> Token:
    if (
        token.kind == "unknown"
        and token.meaning
        and (entry := _lexicon().words.get(corrected(token.meaning)))
    ):
        return token._replace(kind=entry[0], meaning=entry[1])
    return token


def _names_rank(figure: Token, suit: Token) -> bool:
    """As in "two pin" and 两条; 两万 may be points."""
    is_suit = suit.kind == "suit" and suit.text not in "sp" and not has_role(suit, "ten_thousand")
    return is_suit and figure.kind not in NUMBERS and fold(figure.text) in _RANKS


def _only_asks(before: Token, negation: Token, after: Token) -> bool:
    """As in 杠不杠 and 振听了没."""
    ends = (after.kind == "break" or after.spaced) and before.kind not in ("seat", "break")
    repeats = before.text[-1:] == after.text[:1] and before.kind not in TILE_KINDS
    return has_role(negation, "particle") and (ends or repeats)


def _honour_in(gap: Token) -> list[Token]:
    """中中中的 ends in a tile, although 中的 is a word."""
    kind, meaning = _lexicon().words.get(fold(gap.text[0]), ("", ""))
    if kind not in ("wind", "tile") or gap.text.isascii():
        return [gap]
    rest = Token("gap", "filler", gap.text[1:], gap.start + 1, False)
    return [Token(kind, meaning, gap.text[0], gap.start, False), rest]


def _without_long_gaps(tokens: Iterable[Token]) -> list[Token]:
    """A few words are enough to show that two others stand far apart."""
    kept: list[Token] = []
    gap = 0
    for token in tokens:
        if token.kind in ("unknown", "filler"):
            if (gap := gap + 1) <= _LONGEST_GAP:
                kept.append(Token("gap", token.kind, token.text, token.start, token.spaced))
        else:
            gap = 0
            kept.append(token)
        if len(kept) > MOST_WORDS:
            raise TooLong("read.plain.too_many_words")
    return kept


def _is_notation(before: Token, token: Token, after: Token) -> bool:
    if token.kind in NUMBERS:
        return True
    if token.kind == "emoji":
        return emoji_tile(token.text) is not None
    if token.kind == "suit" and (before.kind in (*NUMBERS, "red") or _starts_suit(token, after)):
        return True
    clings = not token.spaced and before.kind in TILE_KINDS
    if token.kind in ("red", "twofold"):
        return clings or (token.kind == "red" and (after.kind in TILE_KINDS or token.text.lower() == "red"))
    if token.kind == "suit" and token.text.lower() not in ("s", "p"):
        return False
    if len(token.text) > 2 or not token.text.isascii():
        return True
    doubled = after.text == token.text and not after.spaced
    return clings or token.text.isupper() or (doubled and (before.kind in TILE_KINDS or token.text != "w"))


def _starts_suit(token: Token, after: Token) -> bool:
    return token.text in "mpsz" and after.kind == "digits" and not after.spaced

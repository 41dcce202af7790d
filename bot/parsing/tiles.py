"""Tiles in every notation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bot.parsing.lexicon import EDGE, Lexicon, Token, tidy
from config.vocabulary import vocabulary
from rules.core.errors import Ambiguous, Impossible, InputError, Unreadable
from rules.core.tiles import Tile, Tiles

GLUED = ("suit", "wind", "tile", "red", "twofold")
NOTATION = Lexicon(vocabulary("tiles"), vocabulary("events"), glued=(*GLUED, "act"))
NUMBERS = ("digits", "numeral")
GRAMMAR = ("filler", "object", "and", "break", "plus")

_MOST_WORDS = 600
_TILES = {str(tile): tile for tile in Tile}
_HONOUR_LETTERS = {"s": ("wind", "2z"), "p": ("tile", "5z")}
_EMOJI_SET = re.compile("mahjong|mj|tile", re.IGNORECASE)
_HINTS_AT_RED = re.compile("red|aka|dora|r$", re.IGNORECASE)
_FACE_DOWN = re.compile(r"0([1-9])\1[0]")


class Group(NamedTuple):
    """Tiles written in one go. `face_down` is a closed kan written as 0330p, and `bare` has no suit."""

    tiles: Tiles
    token: Token
    face_down: bool = False
    bare: bool = False


Item = Group | Token


@dataclass(slots=True)
class Scripts:
    """How a whole question writes its numbers, which decides whether one with no suit can be read."""

    suited: set[str] = field(default_factory=set)
    bare: dict[str, str] = field(default_factory=dict)
    circles: bool = False
    mixed: bool = False  # one row of tiles has digits both with a suit and without

    def remarks(self) -> tuple[str, ...]:
        """What the answer must say; refuses numbers that were left over beside suits."""
        for kind, spot in self.bare.items():
            beside_suits = kind in self.suited or (kind == "digits" and self.suited)
            if self.mixed or (beside_suits and not self.circles):
                raise Ambiguous("read.no_suit", spot=spot)
        japanese = self.circles or "numeral" in self.bare
        return ("remark.digits_as_bamboo",) if "digits" in self.bare and not japanese else ()


def tokens_of(text: str, error: str, most: int = _MOST_WORDS) -> list[Token]:
    """The words of a hand or of events. One that we do not know is refused with the sentence `error`."""
    text = tidy(text)
    tokens: list[Token] = []
    for token in NOTATION.cut(text):
        if token.kind == "unknown":
            raise Unreadable(error, spot=text[token.start :].split()[0])
        if len(tokens) == most:
            raise Impossible("read.too_many_tiles")
        tokens.append(token)
    return tokens


def read_tiles(text: str, scripts: Scripts) -> Tiles:
    """A row of tiles, in the order written."""
    tiles: list[Tile] = []
    for item in group_tiles(tokens_of(text, "read.tiles"), scripts):
        if isinstance(item, Group):
            tiles += item.tiles
        elif item.kind not in (*GRAMMAR, "open", "close") and item.meaning != "discards":
            raise Unreadable("read.tiles", spot=item.text)
    if not tiles:
        raise Unreadable("read.tiles", spot=text)
    return tuple(tiles)


def read_tile(text: str, scripts: Scripts) -> Tile:
    tile, *more = read_tiles(text, scripts)
    if more:
        raise Ambiguous("read.one_tile", spot=text)
    return tile


def group_tiles(tokens: Sequence[Token], scripts: Scripts, kans: bool = False) -> list[Item]:
    """The same tokens with every tile read. With `kans`, 0330p is a closed kan."""
    items: list[Item] = []
    pending: list[Token] = []
    marked = _mark_reds(_suits_last(_join_numerals(count_kita(tokens))))
    for before, token, after in neighbours(marked):
        kind = token.kind
        if pending and kind == "suit":
            scripts.suited.add(pending[0].kind)
            items += [_group(number, token.meaning, token.text, kans) for number in pending]
            pending = []
        elif not token.spaced and _is_slip(before, token, after):
            raise Unreadable("read.slip", spot=before.text + token.text)
        elif pending and kind in ("break", "filler") and after.kind in (pending[0].kind, "suit"):
            continue
        else:
            if pending and kind != pending[0].kind:
                _refuse_twofold(before, token, after)
                _add_bare(pending, token, items, scripts)
                pending = []
            if kind in NUMBERS:
                pending.append(token)
            elif kind != "close" or not _closes_circles(items):
                items.append(_alone(token, scripts))
    if pending:
        _add_bare(pending, EDGE, items, scripts)
    scripts.mixed |= bool(scripts.bare) and _mixes_digits(items)
    return items


def _is_slip(before: Token, token: Token, after: Token) -> bool:
    """A stray letter, as in 234a1122z, or a suit typed twice, which would else be an honour: 789ss."""
    if not (token.text.isascii() and token.text.isalpha()):
        return False
    if token.kind == "filler":
        return before.kind in NUMBERS
    twice = before.kind == token.kind == "suit" and before.text == token.text != after.text
    return twice and token.text.islower() and not before.spaced and after.kind == "digits"


def _mixes_digits(items: Sequence[Item]) -> bool:
    rows = groupby(items, lambda it: isinstance(it, Group) or it.kind in ("open", "close", "break"))
    digits = ([it for it in row if isinstance(it, Group) and it.token.kind == "digits"] for _, row in rows)
    return any(len({group.bare for group in row}) > 1 for row in digits)


def neighbours(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    return zip([EDGE, *tokens], tokens, [*tokens[1:], EDGE], strict=False)


def count_kita(tokens: Sequence[Token]) -> list[Token]:
    """With "kita x2" and "2 kita" written out as two."""
    if "kita" not in [token.meaning for token in tokens]:
        return list(tokens)
    counted: list[Token] = []
    for before, token, after in neighbours([token for token in tokens if token.kind != "times"]):
        lone = token.kind == "digits" and token.meaning in ("1", "2", "3", "4")
        lone = lone and before.kind != "digits" and after.kind not in ("digits", "suit")
        kita = next((word for word in (before, after) if word.meaning == "kita"), None)
        counted += [kita] * (int(token.meaning) - 1) if lone and kita else [token]
    return counted


@lru_cache(maxsize=1024)
def emoji_tile(emoji: str) -> Tile | None:
    """The tile in which a custom emoji's name ends."""
    name = emoji.split(":")[1]
    parts = re.findall(r"[0-9]+|[A-Z]?[a-z]+|[A-Z]+", _EMOJI_SET.sub(" ", name))
    for first in range(max(0, len(parts) - 3), len(parts)):
        before, tokens = "".join(parts[:first]), list(NOTATION.cut(" ".join(parts[first:])))
        if all(token.kind in (*GLUED, "digits") for token in tokens) and (tile := _only_tile(tokens)):
            if tile.number == 5 and not (tile.is_honour or tile.red) and _HINTS_AT_RED.search(before):
                raise Ambiguous("read.emoji_red", spot=name)
            # A letter is an honour only as a whole name: not in 15p, nor in monkaS.
            return None if before and len(tokens) == len(tokens[0].text) == 1 else tile
    return None


def _only_tile(tokens: list[Token]) -> Tile | None:
    scripts = Scripts()
    try:
        items = group_tiles([token._replace(spaced=False) for token in tokens], scripts)
    except InputError:
        return None
    match items:
        case [Group(tiles=(tile,))] if not scripts.bare:
            return tile
    return None


def _join_numerals(tokens: Iterable[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        if token.kind == "numeral" and not token.spaced and joined and (last := joined[-1]).kind == "numeral":
            joined[-1] = Token("numeral", last.meaning + token.meaning, last.text + token.text, *last[3:])
        else:
            joined.append(token)
    return joined


def _suits_last(tokens: list[Token]) -> list[Token]:
    """m34p234 turned into 34m234p."""
    kinds = [token.kind for token in tokens if token.kind != "red"]
    numbers = [at for at, kind in enumerate(kinds) if kind in NUMBERS]
    if not numbers or kinds[numbers[0] - 1 : numbers[0]] != ["suit"] or "suit" in kinds[numbers[-1] :][:2]:
        return tokens
    turned: list[Token] = []
    suit = None
    for before, token, after in neighbours(tokens):
        if token.kind == "suit" and after.kind in (*NUMBERS, "red"):
            suit = token
        elif suit and token.kind in NUMBERS:
            spaced = suit.spaced if before is suit else token.spaced
            turned += [token._replace(spaced=spaced), suit._replace(spaced=False)]
        else:
            turned.append(token)
            suit = suit if token.kind in ("red", "break") else None
    return turned


def _mark_reds(tokens: list[Token]) -> list[Token]:
    """r5m, 5rm and 5mr turned into 0m."""
    if "red" not in [token.kind for token in tokens]:
        return tokens
    marked: list[Token] = []
    red = None
    for before, token, after in neighbours(tokens):
        if red:
            marked.append(token._replace(meaning="0" + token.meaning[1:], spaced=red.spaced))
            red = None
            continue
        if token.kind != "red":
            marked.append(token)
            continue
        behind = len(marked) - (2 if before.kind == "suit" else 1)
        follows = behind >= 0 and not token.spaced and _is_five(marked[behind], -1)
        dragons = token.meaning == "dragon" and before.kind == "red"
        leads = _is_five(after, 0) and not dragons and not (follows and after.spaced)
        if follows and leads and before.kind == "suit" and token.meaning == "either_dragon":
            raise Ambiguous(
                "read.which_red", spot=marked[behind].text + before.text + token.text + after.text
            )
        if leads:
            red = token
        elif follows:
            five = marked[behind]
            marked[behind] = five._replace(meaning="0".join(five.meaning.rsplit("5", 1)))
        elif token.meaning == "dragon":
            marked.append(token._replace(kind="tile", meaning="7z"))
        elif token.meaning == "either_dragon":
            raise Ambiguous("read.letter_r", spot=token.text)
        else:
            raise Unreadable("read.red_five", spot=token.text + after.text)
    return marked


def _is_five(token: Token, end: int) -> bool:
    if token.kind == "tile":
        return token.meaning in ("5m", "5p", "5s")
    return token.kind in NUMBERS and token.meaning[end] == "5"


def _refuse_twofold(number: Token, token: Token, after: Token) -> None:
    if token.text.lower() == "w" and not token.spaced and after.text.lower() != "w":
        raise Ambiguous("read.letter_w", spot=number.text + token.text)


def _add_bare(numbers: list[Token], after: Token, items: list[Item], scripts: Scripts) -> None:
    """Numbers with no suit, as Japanese writes them: 一二三 characters, (123) circles, 123 bamboo."""
    kind = numbers[0].kind
    scripts.bare.setdefault(kind, numbers[0].text)
    suit = "m" if kind == "numeral" else "s"
    opening = items[-1] if items else None
    if suit == "s" and isinstance(opening, Token) and (opening.text, after.text) == ("(", ")"):
        scripts.circles, suit = True, "p"
        items.pop()
        numbers = [number._replace(kind="circles") for number in numbers]
    items += [_group(number, suit, "") for number in numbers]


def _closes_circles(items: list[Item]) -> bool:
    """Whether a bracket ends (123), whose brackets are its suit. Each such group is closed once."""
    if items and isinstance(last := items[-1], Group) and last.token.kind == "circles":
        items[-1] = last._replace(token=last.token._replace(kind="digits"))
        return True
    return False


def _group(number: Token, suit: str, suit_text: str, kans: bool = False) -> Group:
    face_down = kans and bool(_FACE_DOWN.fullmatch(number.meaning))
    digits = number.meaning[1] * 4 if face_down else number.meaning
    try:
        return Group(tuple([_TILES[digit + suit] for digit in digits]), number, face_down, not suit_text)
    except KeyError as missing:
        raise Unreadable("read.no_such_honour", spot=missing.args[0][0] + suit_text) from None


def _alone(token: Token, scripts: Scripts) -> Item:
    """A token that needs no number before it."""
    if token.kind == "suit" and (honour := _HONOUR_LETTERS.get(token.text.lower())):
        token = token._replace(kind=honour[0], meaning=honour[1])
    match token.kind:
        case "tile" | "wind":
            scripts.circles |= token.meaning[1] == "p" and token.text.isdigit()
            return Group((_TILES[token.meaning],), token)
        case "emoji":
            if not (tile := emoji_tile(token.text)):
                raise Unreadable("read.emoji", spot=token.text.split(":")[1])
            return Group((tile,), token)
        case "suit":
            raise Unreadable("read.no_number", spot=token.text)
        case "twofold":
            raise Ambiguous("read.letter_b", spot=token.text)
    return token

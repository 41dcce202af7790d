"""The rules and the tiles that a question names in passing."""

from typing import NamedTuple

from bot.parsing.plain.sentence import rules_named_in, sentence_of
from bot.parsing.tiles import Group
from rules.core.errors import InputError
from rules.core.tiles import Tiles

__all__ = ["Mention", "rules_named_in", "tiles_named_in"]


class Mention(NamedTuple):
    """Tiles written in one go, with the words between them and the tiles before and after."""

    before: str
    tiles: Tiles
    after: str


def tiles_named_in(text: str) -> list[Mention]:
    try:
        sentence = sentence_of(text)
    except InputError:
        return []
    words = [it for it in sentence.words if any(isinstance(x, Group) and not x.bare for x in it.items)]
    ends, starts = [0, *(it.end for it in words)], [*(it.start for it in words), len(sentence.text)]
    gaps = [sentence.text[end:start] for end, start in zip(ends, starts, strict=True)]
    return [Mention(gaps[at], word.tiles, gaps[at + 1]) for at, word in enumerate(words)]

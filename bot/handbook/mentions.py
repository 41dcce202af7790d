"""The rules and the tiles that a question names in passing."""

from typing import NamedTuple

from bot.parsing.plain.setting.line import Line
from bot.parsing.plain.setting.rules import NamedRules, take_rules
from bot.parsing.plain.words import said, words_of
from bot.parsing.tiles import Group, Scripts, group_tiles
from rules.core.errors import InputError
from rules.core.tiles import Tiles


class Mention(NamedTuple):
    """Tiles written in one go, with the words between them and the tiles before and after."""

    before: str
    tiles: Tiles
    after: str


def rules_named_in(text: str) -> NamedRules:
    text = said(text)
    return take_rules(Line(text, words_of(text)))


def tiles_named_in(text: str) -> list[Mention]:
    text = said(text)
    try:
        items = group_tiles(words_of(text), Scripts())
    except InputError:
        return []
    groups, gaps = [], [""]
    for item in items:
        if not isinstance(item, Group):
            gaps[-1] += " " * item.spaced + item.text
        elif not item.bare:
            groups.append(item.tiles)
            gaps.append("")
    return [Mention(gaps[at], tiles, gaps[at + 1]) for at, tiles in enumerate(groups)]

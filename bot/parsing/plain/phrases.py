"""Words joined into phrases by the patterns of phrases.toml, which explains their notation.

A sentence is matched as a string with two characters for each word, one for its kind and one for its meaning.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.parsing.plain.word import Word
from config.vocabulary import plain_grammar

_PATTERNS = plain_grammar("phrases")
_ELEMENT = re.compile(r"(!?[<>])?([=~])?([^?*+]+)([?*+]?)")
_MARKS = _PATTERNS["marks"].split()
_HEADS = ("act", "deed", "extra", "yaku", "limit", "option", "rule", "change", "ruleset", "wind", "seat")
_KINDS: dict[str, str] = {}
_MEANINGS: dict[str, str] = {}


class _Phrase(NamedTuple):
    pattern: re.Pattern[str]
    kind: str
    meaning: str
    marks: tuple[str, ...]


def _symbols(names: str) -> str:
    """What matches any of these classes, kinds and `kind.meaning`s."""
    symbols = []
    for name in names.split("|"):
        kind, _, meaning = name.replace("_", " ").partition(".")
        if name in _PATTERNS["class"]:
            symbols.append(_symbols("|".join(_PATTERNS["class"][name].split())))
            continue
        first = _KINDS.setdefault(kind, chr(0x100 + len(_KINDS)))
        symbols.append(
            first + (_MEANINGS.setdefault(meaning, chr(0x400 + len(_MEANINGS))) if meaning else ".")
        )
    return "|".join(symbols)


@cache
def _compile(pattern: str) -> re.Pattern[str]:
    glue = _symbols("glue")
    gaps = {None: f"(?:{glue}|{_symbols('pause')}){{0,5}}?", "~": f"(?:{glue}){{0,4}}?", "=": ""}
    parts, first = [], True
    for look, tie, names, times in (_ELEMENT.findall(element)[0] for element in pattern.split()):
        one = f"(?:{_symbols(names)})"
        if "<" in look:
            parts.append(f"(?<{'!' if '!' in look else '='}{one})")
        elif look:
            parts.append(f"(?{'!' if '!' in look else '='}{gaps[tie or None]}{one})")
        elif first:
            # A phrase begins with a word of its own, never with the gap before one.
            starts = f"(?!{glue}|{_symbols('pause')})" if times in ("?", "*") else ""
            again = f"(?:{gaps[tie or None]}{one})*" if times in ("*", "+") else ""
            parts.append(f"{starts}(?:{one}{again}){'?' if starts else ''}")
            first = False
        else:
            parts.append(f"(?:{gaps[tie or None]}{one}){times}")
    return re.compile("".join(parts))


@cache
def _phrases(stage: str, grammar: tuple[str, ...]) -> list[_Phrase]:
    phrases = []
    for step in _PATTERNS[stage]:
        result, *marks = step["is"].split()
        kind, _, meaning = result.partition(".")
        kind = kind.replace("_", " ")
        lines = "\n".join(step.get(it, "") for it in grammar).split("\n")
        phrases += [_Phrase(_compile(it), kind, meaning, tuple(marks)) for it in lines if it.strip()]
    return phrases


def _symbol(word: Word) -> str:
    return _KINDS.get(word.kind, "k") + _MEANINGS.get(word.meaning.replace("_", " "), "m")


def join(words: Sequence[Word], stage: str, grammar: tuple[str, ...]) -> list[Word]:
    """The same words, with those of each phrase made one. Unknown words inside a phrase are dropped."""
    joined, phrases = list(words), _phrases(stage, grammar)
    line = "".join(map(_symbol, joined))
    for phrase in phrases:
        if not phrase.pattern.search(line):
            continue
        for match in reversed(list(phrase.pattern.finditer(line))):
            start, end = match.start() // 2, match.end() // 2
            joined[start:end] = words = [_as_one(joined[start:end], phrase)] * (phrase.kind != "filler")
            line = line[: match.start()] + "".join(map(_symbol, words)) + line[match.end() :]
    return joined


def _as_one(words: Sequence[Word], phrase: _Phrase) -> Word:
    kinds = {"source": ("seat", "my"), "ruleset": ("ruleset",)}.get(phrase.kind, _HEADS)
    heads = [word for kind in kinds for word in words if word.kind == kind] or words
    head = next((word for word in heads if word.meaning != "me"), heads[0])
    kind = head.kind if phrase.kind == "same" else phrase.kind
    marks = {*phrase.marks, *(mark for word in words for mark in word.marks)}
    marks |= {word.kind for word in words if word.kind in _MARKS}
    marks |= {"not"} if "off" in marks else set()
    if sum(word.kind == "not" or "not" in word.marks for word in words) > 1:
        marks.add("unread")
    if (
        kind in ("act", "deed")
        and len({word.who or (word.meaning,) for word in words if word.who or word.kind == "seat"}) > 1
    ):
        marks.add("unread")  # Two subjects.
    subjects = [it for word in words for it in word.who or [word.meaning] * (word.kind in ("seat", "wind"))]
    if kind == "source" and len(set(subjects)) > 1:
        marks.add("unread")
    sources = (word.meaning if word.kind == "source" else word.source for word in words)
    return Word(
        kind,
        phrase.meaning or head.meaning,
        words[0].start,
        words[-1].end,
        tuple(item for word in words if word.kind in ("tiles", "deed") for item in word.items),
        next((word.number for word in words if word.number is not None and "uncounted" not in marks), None),
        () if kind == "source" or "nobody" in phrase.marks else tuple(dict.fromkeys(subjects)),
        next(filter(None, sources), ""),
        frozenset(marks),
    )

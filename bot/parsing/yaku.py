"""Yaku, dora and limits as people name them: in a list, or somewhere in a sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.parsing.lexicon import Lexicon, Token, fold, tidy
from config.messages import Language, catalogue
from config.vocabulary import Table, vocabulary
from rules.core.errors import Ambiguous, Unreadable
from rules.rulings.questions import YakuNames
from rules.scoring.points import LIMIT_HAN
from rules.scoring.yaku import CIRCUMSTANCES, DORA, HAN

_MOST_OF_A_KIND = 40
_COUNTED = (*DORA, "yakuhai", "yakuman")
_VOCABULARY = vocabulary("yaku")


def _titles(prefix: str, names: Sequence[str]) -> Table:
    """Each name's id, and its title in every language, with and without the gloss in brackets."""

    def spellings(name: str) -> Iterator[str]:
        yield name
        for language in Language:
            if title := tidy(catalogue(language).get(f"{prefix}.{name}", "")):
                yield from (title, title.partition("(")[0].strip())

    return {name: tuple(spellings(name)) for name in names}


# For a lexicon of sentences. The kinds are yaku, dora and limit, and a meaning is ids with spaces between.
WORDS: tuple[dict[str, Table], ...] = (
    {
        "yaku": _titles("yaku", list(HAN)),
        "dora": _titles("yaku", DORA),
        "limit": _titles("limit", list(LIMIT_HAN)),
    },
    {kind: _VOCABULARY[kind] for kind in ("yaku", "dora", "limit")},
)
_SMALL = {kind: _VOCABULARY[kind] for kind in ("count", "filler")}
_IN_SENTENCE = Lexicon(_SMALL, *WORDS)
_IN_LIST = Lexicon(
    _SMALL, {"listed": _titles("", CIRCUMSTANCES)}, {"listed": _VOCABULARY["listed"]}, *WORDS, glued=("yaku",)
)
_NAMING = ("yaku", "dora", "limit", "listed")


@dataclass(frozen=True, slots=True)
class Mention:
    """Names that stand together at `text[start:end]`."""

    names: YakuNames
    start: int
    end: int


def read_yaku(text: str) -> YakuNames:
    """A list that holds nothing else."""
    text = tidy(text)
    tokens = list(_IN_LIST.cut(text))
    if unknown := next((token for token in tokens if token.kind in ("unknown", "emoji")), None):
        raise Unreadable("read.yaku", spot=unknown.text if len(unknown.text) > 1 else text[unknown.start :])
    parts = groupby(tokens, lambda token: token.kind == "break")
    if not (names := tuple(name for _, part in parts for name in _names(list(part), text))):
        raise Unreadable("read.yaku", spot=text)
    return names


def yaku_in(text: str) -> list[Mention]:
    """Each yaku, abbreviation or limit in a tidy text, and each dora with the count beside it.

    A number counts dora only where nothing follows it that would make it a tile or a unit: not in "dora 3p".
    """
    tokens, found, taken = list(_IN_SENTENCE.cut(text, prose=True)), [], 0
    for at, token in enumerate(tokens):
        if token.kind not in _NAMING:
            continue
        beside = [[token]]
        if token.kind == "dora":
            after, before = (
                _count_from(tokens[at + 1 : at + 3]),
                _count_from(tokens[max(at - 2, 0) : at][::-1]),
            )
            if before and before[-1].start >= taken:
                beside.append([*reversed(before), token])
            if after and not fold(text[after[-1].end :]).startswith(_UNITS):
                beside.append([token, *after])
        run = beside[-1]
        found.append(Mention(tuple(_names(run, text)), run[0].start, taken := run[-1].end))
    return found


_UNITS = (*"mpsz万饼筒索条翻飜番符本", " han", "han", " fu", "fu", " honba")


def _count_from(tokens: list[Token]) -> list[Token]:
    """A small number, perhaps behind a unit such as x or 枚."""
    run = tokens[: 1 + bool(tokens and tokens[0].means("filler", "unit"))]
    return run if run and _is_count(run[-1]) and int(run[-1].meaning) <= _MOST_OF_A_KIND else []


def _is_count(token: Token) -> bool:
    return token.kind == "count" or (token.kind == "digits" and len(token.text) < 3)


def _names(tokens: list[Token], text: str) -> Iterator[str]:
    """Counts stand all before their dora or all behind them. Where both would do, they must agree."""
    tokens = [token for token in tokens if token.kind not in ("filler", "break")]
    readings = [it for step in (-1, 1) if (it := _counted(tokens, step)) is not None]
    if not readings or Counter(readings[0]) != Counter(readings[-1]):
        raise Ambiguous("read.yaku_count", spot=text[tokens[0].start : tokens[-1].end])
    return iter(readings[0])


def _counted(tokens: list[Token], step: int) -> list[str] | None:
    """The names, if each number counts the name that stands `step` away from it."""
    counts: dict[int, int] = {}
    for at, token in enumerate(tokens):
        if token.kind not in _NAMING:
            counted = tokens[at + step].meaning if 0 <= at + step < len(tokens) else ""
            if not _is_count(token) or counted not in _COUNTED or int(token.meaning) > _MOST_OF_A_KIND:
                return None
            counts[at + step] = int(token.meaning)
    named = ((token, counts.get(at, 1)) for at, token in enumerate(tokens) if token.kind in _NAMING)
    return [name for token, count in named for name in token.meaning.split() * count]


def print_yaku(names: YakuNames) -> str:
    runs = ((name, len(list(run))) for name, run in groupby(names))
    printed = (
        [f"{name} {count}"] if name in _COUNTED and (count > 1 or name in DORA) else [name] * count
        for name, count in runs
    )
    return ", ".join(it for run in printed for it in run).replace("menzen_tsumo", "tsumo").replace("_", " ")

"""How well a question matches each of some pages, by TF-IDF over their phrasings and their prose."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, chain, count, pairwise
from math import hypot, log
from typing import NamedTuple, TypeAlias

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.handbook.ideas import LONGEST_READ, Word, listed, mahjong_ideas, words
from bot.handbook.numbering import Numbering

Vector: TypeAlias = list[float]
Row: TypeAlias = Mapping[int, float]  # by the features' columns

# What a feature counts for, before its rarity: a mahjong term, any other word, one character of an unlisted
# word, and two words side by side or a term's own spelling.
TERM, WORD, CHARACTER, DETAIL = 1.4, 1.0, 0.6, 0.45
_SHORTEST_MENDED = 5
_MANY = 0.15


class Page(NamedTuple):
    """`headings` are its question in each language, which are among the `phrasings` too, and `opening` the
    first sentences of its answers, which are part of the `prose`.
    """

    headings: Sequence[str]
    phrasings: Sequence[str]
    prose: str
    opening: str = ""


def features(found: Sequence[Word]) -> dict[str, float]:
    weights = {f"{one.ideas[0]} {other.ideas[0]}": DETAIL for one, other in pairwise(found)}
    for word in found:
        if word.kind != "unlisted":
            weights[f"={word.spelling}"] = DETAIL
            weights |= {idea: TERM if idea in mahjong_ideas() else WORD for idea in word.ideas}
        elif word.spelling.isascii():
            weights |= dict.fromkeys(word.ideas, WORD)
        elif not "ぁ" <= word.spelling <= "ー":
            weights[word.spelling] = CHARACTER
    return weights


class _Postings:
    """A sparse table of at most 65,536 rows by features, kept by feature."""

    def __init__(self, rows: Iterable[Row], width: int) -> None:
        numbers, columns, values, self._height = array("H"), array("i"), array("f"), 0
        for row in rows:
            numbers.extend([self._height] * len(row))
            columns.extend(row)
            values.extend(row.values())
            self._height += 1
        counts = Counter(columns)
        self._starts = array("i", accumulate((counts[column] for column in range(width)), initial=0))
        self._rows, self._values, free = numbers[:], values[:], self._starts[:]
        for number, column, value in zip(numbers, columns, values, strict=True):
            at = free[column]
            self._rows[at], self._values[at], free[column] = number, value, at + 1

    def times(self, weights: Row) -> Vector:
        sums = [0.0] * self._height
        for column, weight in weights.items():
            cells = slice(self._starts[column], self._starts[column + 1])
            for row, value in zip(self._rows[cells], self._values[cells], strict=True):
                sums[row] += value * weight
        return sums


def _scaled(row: Row, length: float) -> Row:
    return {column: value / length for column, value in row.items()}


def _unit(row: Row) -> Row:
    return _scaled(row, hypot(*row.values()))


def _centre(rows: Iterable[Row]) -> Row:
    total: defaultdict[int, float] = defaultdict(float)
    for row in rows:
        for column, value in row.items():
            total[column] += value
    return _unit(total)


def _shares(rows: Sequence[Row]) -> Row:
    """The share of the rows that have each feature."""
    return _scaled(Counter(chain(*rows)), len(rows))


def _words_in(*rows: Row) -> Row:
    return {column: 1 for row in rows for column, kind in row.items() if kind != DETAIL}


def _subjects(opening: Row, phrasings: Sequence[Row]) -> Row:
    return {**opening, **{column: 1 for column, share in _shares(phrasings).items() if share >= _MANY}}


class Index:
    """It is built a table at a time, since a process keeps the memory that large passing arrays took."""

    def __init__(self, pages: Mapping[str, Page]) -> None:
        columns: defaultdict[str, int] = defaultdict(count().__next__)

        def row(text: str) -> Row:
            return {columns[name]: kind for name, kind in features(words(text)).items()}

        def said(text: str) -> Row:
            return {columns[name]: 1 for name, kind in features(words(text)).items() if kind != DETAIL}

        asked = [[row(text) for text in page.phrasings] for page in pages.values()]
        prose = [said(page.prose) for page in pages.values()]
        openings = [said(" ".join([*page.headings, page.opening])) for page in pages.values()]
        spread, width = Counter(column for rows in asked for column in set(chain(*rows))), len(columns)

        self.names = list(pages)
        self._columns = Numbering(columns)
        self._rarity = array("f", (log((len(pages) + 1) / (spread[it] + 1)) + 0.5 for it in range(width)))
        self._rarest = max(self._rarity)
        self._own_phrasings = [slice(*it) for it in pairwise(accumulate(map(len, asked), initial=0))]
        self._phrasings = _Postings(map(self._direction, chain(*asked)), width)
        self._centres = _Postings((_centre(map(self._direction, rows)) for rows in asked), width)
        self._asked = _Postings((dict.fromkeys(chain(*rows), 1) for rows in asked), width)
        self._expected = _Postings(map(self._usually_said, asked), width)
        self._written = _Postings(
            (_words_in(it, *rows) for it, rows in zip(prose, asked, strict=True)), width
        )
        self._subjects = _Postings(map(_subjects, openings, asked), width)
        spelt = chain((unit for spelling in listed() for unit in spelling), columns)
        self._latin = dict.fromkeys(sorted(unit for unit in spelt if unit.isascii() and unit.isalpha()))

    def _direction(self, kinds: Row) -> Row:
        return _unit({column: weight * self._rarity[column] for column, weight in kinds.items()})

    def _usually_said(self, phrasings: Sequence[Row]) -> Row:
        usual = {column: share**3 * self._rarity[column] for column, share in _shares(phrasings).items()}
        return _scaled(usual, sum(usual.values()))

    def _mend(self, unit: str) -> str:
        if len(unit) < _SHORTEST_MENDED or unit in self._latin:
            return unit
        slips = 1 if len(unit) < 8 else 2
        nearest = process.extractOne(unit, self._latin.keys(), scorer=OSA.distance, score_cutoff=slips)
        return nearest[0] if nearest else unit

    def read(self, text: str) -> list[Word]:
        """A question's words, with slips of spelling put right."""
        return words(text[:LONGEST_READ], self._mend)

    def knows(self, idea: str) -> bool:
        return idea in self._columns

    def speaks_of(self, page: str, ideas: Collection[str]) -> bool:
        """Whether a page has every one of these ideas, in its phrasings or its prose."""
        found = self._written.times({self._columns[it]: 1 for it in ideas if self.knows(it)})
        return found[self.names.index(page)] == len(ideas)

    def is_about(self, page: str, idea: str) -> bool:
        """Whether a page has an idea in its heading or its first sentence, or in many of its phrasings."""
        return bool(self._subjects.times({self._columns[idea]: 1})[self.names.index(page)])

    def weights(self, found: Sequence[Word]) -> dict[str, float]:
        """What each feature of a question counts for. One that no page has is as rare as can be."""
        return {
            name: weight * (self._rarity[self._columns[name]] if name in self._columns else self._rarest)
            for name, weight in features(found).items()
        }

    def signals(self, found: Sequence[Word]) -> dict[str, Vector]:
        """Measures of the match, each with a value for every page.

        They are the cosines with its nearest phrasing and with all of them together, the share of the words
        that it has anywhere, the terms that none of its phrasings has, and the share of what its phrasings
        nearly always say that was said.
        """
        kinds, weights = features(found), self.weights(found)

        def row(names: Iterable[str], length: float) -> Row:
            return {self._columns[it]: weights[it] / length for it in names if self.knows(it)}

        plain = [name for name, kind in kinds.items() if kind != DETAIL]
        direction = row(kinds, hypot(*weights.values()))
        terms = row((name for name, kind in kinds.items() if kind == TERM), self._rarest)
        cosines, all_terms = self._phrasings.times(direction), sum(terms.values())
        nearest = [max(cosines[own]) for own in self._own_phrasings]
        return {
            "nearest": nearest,
            "same": [it**6 for it in nearest],
            "centre": self._centres.times(direction),
            "words_written": self._written.times(row(plain, sum(weights[it] for it in plain))),
            "terms_not_asked": [all_terms - it for it in self._asked.times(terms)],
            "expected": self._expected.times(dict.fromkeys(direction, 1)),
        }

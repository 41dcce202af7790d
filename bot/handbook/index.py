"""How well a question matches each of some pages, by TF-IDF over their phrasings and their prose."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, islice, pairwise
from math import hypot, log
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.handbook.ideas import LONGEST_READ, Word, listed, mahjong_ideas, words

Vector: TypeAlias = NDArray[np.float64]
Places: TypeAlias = NDArray[np.int64]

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
    """A sparse table of rows by features. It is filled a row at a time, and then kept by feature."""

    def __init__(self) -> None:
        self._sizes, self._columns, self._values = array("i"), array("i"), array("f")

    def add(self, row: Mapping[int, float]) -> None:
        self._sizes.append(len(row))
        self._columns.extend(row)
        self._values.extend(row.values())

    def added(self) -> Iterator[dict[int, float]]:
        cells = zip(self._columns, self._values, strict=True)
        return (dict(islice(cells, size)) for size in self._sizes)

    def close(self, width: int) -> None:
        self.height = len(self._sizes)
        order = np.argsort(self._columns, kind="stable")
        self.rows = np.repeat(np.arange(self.height, dtype=np.uint16), self._sizes)[order]
        self.values = np.asarray(self._values, dtype=np.float16)[order]
        self.starts = np.append(0, np.bincount(self._columns, minlength=width).cumsum()).astype(np.int32)
        del self._sizes, self._columns, self._values

    def times(self, columns: Places, weights: Vector) -> Vector:
        firsts, counts = self.starts[columns], self.starts[columns + 1] - self.starts[columns]
        at = np.repeat(firsts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())
        products = self.values[at] * np.repeat(weights, counts)
        return np.bincount(self.rows[at], products, self.height).astype(np.float64)


def _scaled(row: Mapping[int, float], length: float) -> dict[int, float]:
    return {column: value / length for column, value in row.items()}


class Index:
    """It is built a page at a time, since a process keeps the memory that large passing arrays took."""

    def __init__(self, pages: Mapping[str, Page]) -> None:
        self.names = list(pages)
        self._columns: dict[str, int] = {}
        self._phrasings, self._centres, self._asked, self._shares = (_Postings() for _ in range(4))
        self._expected, self._written, self._opening = (_Postings() for _ in range(3))

        spread: Counter[int] = Counter()
        read = _Postings()
        for page in pages.values():
            rows = [self._row(text) for text in page.phrasings]
            for row in rows:
                read.add(row)
            spread.update({column for row in rows for column in row})
            asked = {column: 1.0 for row in rows for column, kind in row.items() if kind != DETAIL}
            self._written.add(self._said(page.prose) | asked)
            self._opening.add(self._said(" ".join([*page.headings, page.opening])))
        width = len(self._columns)
        self._rarity = array("f", (log((len(pages) + 1) / (spread[it] + 1)) + 0.5 for it in range(width)))
        self._rarest = max(self._rarity)
        del spread
        again = read.added()
        for page in pages.values():
            self._add_phrasings(list(islice(again, len(page.phrasings))))
        del read, again
        for table in vars(self).values():
            if isinstance(table, _Postings):
                table.close(width)
        self._firsts = np.cumsum([0, *(len(page.phrasings) for page in pages.values())])[:-1]

        spelt = chain((unit for spelling in listed() for unit in spelling), self._columns)
        self._latin = dict.fromkeys(sorted(unit for unit in spelt if unit.isascii() and unit.isalpha()))

    def _row(self, text: str) -> dict[int, float]:
        columns = self._columns
        return {columns.setdefault(name, len(columns)): it for name, it in features(words(text)).items()}

    def _said(self, text: str) -> dict[int, float]:
        columns = self._columns
        names = (name for name, kind in features(words(text)).items() if kind != DETAIL)
        return {columns.setdefault(name, len(columns)): 1 for name in names}

    def _add_phrasings(self, phrasings: Sequence[dict[int, float]]) -> None:
        centre: defaultdict[int, float] = defaultdict(float)
        counts: Counter[int] = Counter()
        for kinds in phrasings:
            row = {column: weight * self._rarity[column] for column, weight in kinds.items()}
            row = _scaled(row, hypot(*row.values()))
            self._phrasings.add(row)
            counts.update(row.keys())
            for column, value in row.items():
                centre[column] += value
        shares = _scaled(counts, len(phrasings))
        expected = {column: share**3 * self._rarity[column] for column, share in shares.items()}
        self._centres.add(_scaled(centre, hypot(*centre.values())))
        self._asked.add(dict.fromkeys(counts, 1))
        self._shares.add(shares)
        self._expected.add(_scaled(expected, sum(expected.values())))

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
        columns = np.array([self._columns[it] for it in ideas if self.knows(it)], dtype=np.int64)
        return bool(self._written.times(columns, np.ones(len(columns)))[self.names.index(page)] == len(ideas))

    def is_about(self, page: str, idea: str) -> bool:
        """Whether a page has an idea in its heading or its first sentence, or in many of its phrasings."""
        column, at = np.array([self._columns[idea]]), self.names.index(page)
        opening, share = (table.times(column, np.ones(1))[at] for table in (self._opening, self._shares))
        return bool(opening or share >= _MANY)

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
        known = [name for name in kinds if name in self._columns]
        columns = np.array([self._columns[name] for name in known], dtype=np.int64)
        kind, weight = np.array([kinds[it] for it in known]), np.array([weights[it] for it in known])
        direction = weight / (np.linalg.norm(list(weights.values())) or 1)
        of_words = weight * (kind != DETAIL) / (sum(weights[it] for it in kinds if kinds[it] != DETAIL) or 1)
        of_terms = weight * (kind == TERM) / self._rarest
        nearest = np.maximum.reduceat(self._phrasings.times(columns, direction), self._firsts)
        return {
            "nearest": nearest,
            "same": nearest**6,
            "centre": self._centres.times(columns, direction),
            "words_written": self._written.times(columns, of_words),
            "terms_not_asked": of_terms.sum() - self._asked.times(columns, of_terms),
            "expected": self._expected.times(columns, np.ones(len(known))),
        }

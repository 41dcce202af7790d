"""How well a question matches each of some pages, by TF-IDF over their phrasings and their prose."""

from array import array
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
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
    """A sparse table of rows by features, kept by feature."""

    def __init__(self, rows: Places, columns: Places, values: Vector, shape: tuple[int, int]) -> None:
        order = np.argsort(columns, kind="stable")
        self.rows, self.values = rows[order].astype(np.int32), values[order].astype(np.float32)
        self.starts = np.searchsorted(columns[order], np.arange(shape[1] + 1)).astype(np.int32)
        self.height = shape[0]

    def times(self, columns: Places, weights: Vector) -> Vector:
        firsts, counts = self.starts[columns], self.starts[columns + 1] - self.starts[columns]
        at = np.repeat(firsts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())
        products = self.values[at] * np.repeat(weights, counts)
        return np.bincount(self.rows[at], products, self.height).astype(np.float64)


@dataclass(frozen=True, slots=True)
class _Cells:
    """The filled cells of a table that is being built."""

    rows: Places
    columns: Places
    values: Vector

    def scaled(self, by: Vector) -> "_Cells":
        return _Cells(self.rows, self.columns, self.values * by)

    def filled(self, values: Vector | float) -> "_Cells":
        return _Cells(self.rows, self.columns, np.ones(len(self.rows)) * values)

    def normalised(self, power: int = 2) -> "_Cells":
        sums = np.bincount(self.rows, self.values**power).astype(np.float64)
        return self.scaled(sums[self.rows] ** (-1 / power))

    def summed(self, owners: Places) -> "_Cells":
        """With the rows of each owner added up."""
        cells, at = np.unique(owners[self.rows].astype(np.int64) << 32 | self.columns, return_inverse=True)
        return _Cells(cells >> 32, cells & 0xFFFFFFFF, np.bincount(at, self.values).astype(np.float64))


class Index:
    def __init__(self, pages: Mapping[str, Page]) -> None:
        self.names = list(pages)
        self._columns: dict[str, int] = {}
        phrasings = self._cells(text for page in pages.values() for text in page.phrasings)
        openings = self._cells((" ".join([*it.headings, it.opening]) for it in pages.values()), details=False)
        whole = (" ".join([page.prose, *page.phrasings]) for page in pages.values())
        self._written = self._postings(self._cells(whole, details=False).filled(1))
        sizes = np.array([len(page.phrasings) for page in pages.values()])
        owners = np.repeat(np.arange(len(pages)), sizes)
        self._firsts = np.cumsum(sizes) - sizes

        counts = phrasings.filled(1).summed(owners)
        spread = np.bincount(counts.columns, minlength=len(self._columns))
        self._rarity = np.log((len(pages) + 1) / (spread + 1)) + 0.5
        self._rarest = float(self._rarity.max())
        shares = counts.values / sizes[counts.rows]
        weighed = phrasings.scaled(self._rarity[phrasings.columns]).normalised()

        self._phrasings = self._postings(weighed, len(owners))
        self._centres = self._postings(weighed.summed(owners).normalised())
        self._asked = self._postings(counts.filled(1))
        self._expected = self._postings(counts.filled(shares**3 * self._rarity[counts.columns]).normalised(1))

        self._opening = self._postings(openings.filled(1))
        self._shares = self._postings(counts.filled(shares))

        spelt = {unit for spelling in listed() for unit in spelling} | self._columns.keys()
        self._latin = {unit: unit for unit in sorted(spelt) if unit.isascii() and unit.isalpha()}

    def _cells(self, texts: Iterable[str], details: bool = True) -> _Cells:
        rows, columns, values = array("i"), array("i"), array("f")
        for row, text in enumerate(texts):
            for feature, weight in features(words(text)).items():
                if details or weight != DETAIL:
                    rows.append(row)
                    columns.append(self._columns.setdefault(feature, len(self._columns)))
                    values.append(weight)
        return _Cells(np.asarray(rows), np.asarray(columns), np.asarray(values))

    def _postings(self, cells: _Cells, height: int = 0) -> _Postings:
        shape = (height or len(self.names), len(self._columns))
        return _Postings(cells.rows, cells.columns, cells.values, shape)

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

"""What was learnt from the phrasings: a small network, and how far each measure of a match can be trusted.

`python -m bot.handbook.training` writes it. Using it needs no numpy, which would take 12 MB.
"""

import json
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist, exp, hypot, log, sqrt
from operator import mul
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from bot.handbook.ideas import MAHJONG, Word
from bot.handbook.index import Index, Vector, features
from bot.handbook.numbering import Numbering
from config import handbook

FILE = Path(handbook.__file__).with_name("model.zip")
WIDTH = 64
# The least log of a chance that the network gives, which a page that it has never seen gets too.
_FLOOR = -12.0


def inputs(words: Sequence[Word], index: Index, numbers: Numbering) -> dict[int, float]:
    """What each of a question's features counts for in the network, by its number."""
    kinds, weights = features(words), index.weights(words)
    values = {numbers[name]: sqrt(kinds[name] * weights[name]) for name in kinds if name in numbers}
    length = hypot(*values.values())
    return {number: value / length for number, value in values.items()}


@dataclass(frozen=True)
class Network:
    """A question is the sum of its features' vectors, and a page's score is its product with that sum.

    `features` has a line for each, and `vectors` has WIDTH bytes for each.
    """

    features: bytes
    vectors: "array[int]"
    pages: dict[str, tuple[float, ...]]

    @cached_property
    def _numbers(self) -> Numbering:
        return Numbering(self.features.decode().split("\n"))

    @cached_property
    def _squares(self) -> Vector:
        return [hypot(*vector) ** 2 for vector in self.pages.values()]

    def _scores(self, words: Sequence[Word], index: Index) -> Vector:
        values = inputs(words, index, self._numbers)
        vectors = (self.vectors[WIDTH * number : WIDTH * (number + 1)] for number in values)
        question = _weighed_sum([[0] * WIDTH, *vectors], [0, *values.values()])
        square, point = hypot(*question) ** 2, tuple(question)
        # The products, by the law of cosines: `dist` is the one quick loop over floats in Python 3.11.
        pages = zip(self.pages.values(), self._squares, strict=True)
        return [(square + own - dist(point, page) ** 2) / 2 for page, own in pages]

    def log_chances(self, words: Sequence[Word], index: Index) -> Vector:
        """For each page of the index."""
        scores = self._scores(words, index)
        best = max(scores)
        whole = best + log(sum([exp(score - best) for score in scores]))
        logs = {page: it - whole for page, it in zip(self.pages, scores, strict=True) if it - whole > _FLOOR}
        return [logs.get(page, _FLOOR) for page in index.names]


def _weighed_sum(vectors: Sequence[Sequence[float]], weights: Sequence[float]) -> Vector:
    return [sum(map(mul, across, weights)) for across in zip(*vectors, strict=True)]


def measures(words: Sequence[Word], index: Index, network: Network) -> dict[str, Vector]:
    """What speaks for each page."""
    learnt = network.log_chances(words, index)
    return {
        **index.signals(words),
        "learnt": [it / -_FLOOR + 1 for it in learnt],
        "learnt_chance": list(map(exp, learnt)),
    }


def doubts(words: Sequence[Word], index: Index) -> dict[str, float]:
    """What speaks for a question being about none of the pages."""
    count = max(len(words), 1)
    return {
        "always": 1,
        "no_term": all(word.kind not in MAHJONG for word in words),
        "unknown_share": sum(not index.knows(word.ideas[0]) for word in words) / count,
        "unlisted_share": sum(word.kind == "unlisted" for word in words) / count,
        "length": log(count),
    }


@dataclass(frozen=True)
class Model:
    network: Network
    weights: Mapping[str, float]

    def odds(self, words: Sequence[Word], index: Index) -> Vector:
        """For each page, how much likelier it is to be meant than no page at all."""
        measured = measures(words, index, self.network)
        against = sum(self.weights[name] * value for name, value in doubts(words, index).items())
        weights = [self.weights[name] for name in measured]
        return [exp(it - against) for it in _weighed_sum(list(measured.values()), weights)]

    def save(self) -> None:
        with ZipFile(FILE, "w", ZIP_DEFLATED) as file:
            file.writestr("features.txt", self.network.features)
            file.writestr("vectors.int8", self.network.vectors.tobytes())
            file.writestr("pages.json", json.dumps(self.network.pages))
            file.writestr("weights.json", json.dumps(self.weights))

    @classmethod
    def load(cls) -> "Model":
        with ZipFile(FILE) as file:
            pages = {page: tuple(vector) for page, vector in json.loads(file.read("pages.json")).items()}
            network = Network(file.read("features.txt"), array("b", file.read("vectors.int8")), pages)
            return cls(network, json.loads(file.read("weights.json")))

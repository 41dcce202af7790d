"""What was learnt from the phrasings: a small network, and how far each measure of a match can be trusted.

`python -m bot.handbook.training` writes it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot.handbook.ideas import MAHJONG, Word
from bot.handbook.index import Index, Places, Vector, features
from config import handbook

FILE = Path(handbook.__file__).with_name("model.npz")
# The least log of a chance that the network gives, which a page that it has never seen gets too.
_FLOOR = -12.0


@dataclass(frozen=True)
class Network:
    """A question is the sum of its features' vectors, and a page's score is its product with that sum."""

    features: dict[str, int]
    vectors: NDArray[np.float32] | NDArray[np.int8]
    pages: list[str]
    outputs: NDArray[np.float32]

    @cached_property
    def _page_numbers(self) -> dict[str, int]:
        return {page: number for number, page in enumerate(self.pages)}

    def inputs(self, words: Sequence[Word], index: Index) -> tuple[Places, Vector]:
        kinds, weights = features(words), index.weights(words)
        known = [name for name in kinds if name in self.features]
        values = np.sqrt([kinds[name] * weights[name] for name in known])
        places = np.array([self.features[name] for name in known], dtype=np.int64)
        return places, values / (np.linalg.norm(values) or 1)

    def log_chances(self, words: Sequence[Word], index: Index) -> Vector:
        """For each page of the index."""
        places, values = self.inputs(words, index)
        scores = (values @ self.vectors[places]).astype(np.float32) @ self.outputs
        logs = np.append(np.maximum(scores - np.logaddexp.reduce(scores), _FLOOR), _FLOOR)
        return logs[[self._page_numbers.get(page, -1) for page in index.names]]


def measures(words: Sequence[Word], index: Index, network: Network) -> dict[str, Vector]:
    """What speaks for each page."""
    learnt = network.log_chances(words, index)
    return {**index.signals(words), "learnt": learnt / -_FLOOR + 1, "learnt_chance": np.exp(learnt)}


def doubts(words: Sequence[Word], index: Index) -> dict[str, float]:
    """What speaks for a question being about none of the pages."""
    count = max(len(words), 1)
    return {
        "always": 1,
        "no_term": all(word.kind not in MAHJONG for word in words),
        "unknown_share": sum(not index.knows(word.ideas[0]) for word in words) / count,
        "unlisted_share": sum(word.kind == "unlisted" for word in words) / count,
        "length": float(np.log(count)),
    }


@dataclass(frozen=True)
class Model:
    network: Network
    weights: dict[str, float]

    def odds(self, words: Sequence[Word], index: Index) -> Vector:
        """For each page, how much likelier it is to be meant than no page at all."""
        return np.exp(
            self._weighed(measures(words, index, self.network)) - self._weighed(doubts(words, index))
        )

    def _weighed(self, values: Mapping[str, Vector | float]) -> Vector:
        return np.asarray(sum(self.weights[name] * value for name, value in values.items()))

    def save(self) -> None:
        """The vectors take a byte for each number, and their scale moves to the outputs."""
        network = self.network
        step = np.abs(network.vectors).max() / 127
        np.savez_compressed(
            FILE,
            features=_packed(list(network.features)),
            vectors=np.round(network.vectors / step).astype(np.int8),
            pages=_packed(network.pages),
            outputs=network.outputs * step,
            measures=_packed(list(self.weights)),
            weights=list(self.weights.values()),
        )

    @classmethod
    def load(cls) -> "Model":
        with np.load(FILE) as file:
            numbers = {name: number for number, name in enumerate(_unpacked(file["features"]))}
            network = Network(numbers, file["vectors"], _unpacked(file["pages"]), file["outputs"])
            return cls(network, dict(zip(_unpacked(file["measures"]), file["weights"], strict=True)))


def _packed(names: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(names).encode(), np.uint8)


def _unpacked(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")

"""Trains the search on the handbook's own phrasings. Run it after adding entries, phrasings or vocabulary."""

import random
import re
from array import array
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.handbook.ideas import words
from bot.handbook.index import DETAIL, Index, Page, features
from bot.handbook.model import WIDTH, Model, Network, doubts, inputs, measures
from bot.handbook.numbering import Numbering
from bot.handbook.search import pages

EPOCHS, BATCH = 14, 32
RATE, OUTPUT_RATE = 0.5, 0.025
MOST_DROPPED = 0.7
PROSE = 0.3  # what a sentence of an answer counts for, beside a phrasing

# The measures are weighed on phrasings that were kept out of the index and the network, a share at a time,
# and on a few that were not, since people also type those.
FOLDS, KEPT_OUT, KEPT_IN = 3, 0.1, 0.03
RIVALS = 30
_SENTENCE_END = re.compile(r"[。；\n]|\. ")


class Trial(NamedTuple):
    """The likeliest pages' measures, then a row for no page at all, and which of those rows is right."""

    rows: NDArray[np.float64]
    right: int
    names: list[str]


def _lessons(known: Mapping[str, Page]) -> Iterator[tuple[str, int, float]]:
    for number, page in enumerate(known.values()):
        yield from ((text, number, 1.0) for text in page.phrasings)
        yield from ((text, number, PROSE) for text in _SENTENCE_END.split(page.prose) if len(text) > 8)


def _softmax(scores: NDArray[np.floating]) -> NDArray[np.floating]:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def trained_network(known: Mapping[str, Page], index: Index) -> Network:
    """By gradient descent, with some of each phrasing's features dropped so that no one word decides."""
    chance = np.random.default_rng(0)
    texts, labels, worth = zip(*_lessons(known), strict=True)
    read = [words(text) for text in texts]
    seen = Counter(item for found in read for item in features(found).items())
    names = dict.fromkeys(name for (name, kind), count in seen.items() if count > 1 or kind != DETAIL)
    vectors = chance.normal(0, 0.02, (len(names), WIDTH)).astype(np.float32)
    outputs = chance.normal(0, 0.1, (WIDTH, len(known))).astype(np.float32)
    numbers = Numbering(names)
    given = (inputs(found, index, numbers) for found in read)
    lessons = [(np.array(list(it), dtype=np.int64), np.array(list(it.values()))) for it in given]

    for epoch in range(EPOCHS):
        for batch in np.array_split(chance.permutation(len(lessons)), len(lessons) // BATCH):
            thinned = []
            for places, values in (lessons[at] for at in batch):
                kept = chance.random(len(places)) > chance.uniform(0.1, MOST_DROPPED)
                thinned.append((places[kept], values[kept] / (np.linalg.norm(values[kept]) or 1)))
            sums = np.array([values @ vectors[places] for places, values in thinned], dtype=np.float32)
            errors = _softmax(sums @ outputs)
            errors[np.arange(len(batch)), [labels[at] for at in batch]] -= 1
            errors *= (1 - epoch / EPOCHS) * np.array([[worth[at]] for at in batch])
            for (places, values), slope in zip(thinned, errors @ outputs.T, strict=True):
                vectors[places] -= RATE * np.outer(values, slope)
            outputs -= OUTPUT_RATE * sums.T @ errors
    step = np.abs(vectors).max() / 127  # The vectors take a byte for each number, and the pages their scale.
    in_bytes = array("b", np.round(vectors / step).astype(np.int8).tobytes())
    by_page = map(tuple, (outputs.T * step).astype(np.float64).round(8).tolist())
    return Network("\n".join(names).encode(), in_bytes, dict(zip(known, by_page, strict=True)))


def _trial(text: str, page: str, index: Index, network: Network) -> Trial:
    read = index.read(text)
    pro, contra = measures(read, index, network), doubts(read, index)
    rivals = np.argsort(-np.add(pro["learnt"], pro["nearest"]))[:RIVALS]
    rows = np.zeros((RIVALS + 1, len(pro) + len(contra)))
    rows[:RIVALS, : len(pro)] = np.stack(list(pro.values()), axis=1)[rivals]
    rows[RIVALS, len(pro) :] = list(contra.values())
    right = next((row for row, at in enumerate(rivals) if index.names[at] == page), RIVALS)
    return Trial(rows, right, [*pro, *contra])


def _trials(known: Mapping[str, Page]) -> Iterator[Trial]:
    chance = random.Random(0)
    for _ in range(FOLDS):
        lots = {(name, text): chance.random() for name, page in known.items() for text in page.phrasings}
        rest = {
            name: page._replace(
                phrasings=[it for it in page.phrasings if lots[name, it] > KEPT_OUT or it in page.headings]
            )
            for name, page in known.items()
        }
        index = Index(rest)
        network = trained_network(rest, index)
        asked = (key for key, lot in lots.items() if lot < KEPT_OUT + KEPT_IN)
        yield from (_trial(text, name, index, network) for name, text in asked)


def fitted_weights(trials: list[Trial]) -> dict[str, float]:
    """Those under which the right pages are likeliest, by Newton's method in half steps."""
    rows = np.array([trial.rows for trial in trials])
    flat = rows.reshape(-1, rows.shape[-1])
    wanted = sum(trial.rows[trial.right] for trial in trials)
    weights, damping = np.zeros(rows.shape[-1]), 0.3
    for _ in range(40):
        chances = _softmax(rows @ weights)
        means = np.einsum("tr,trm->tm", chances, rows)
        curve = (flat * chances.reshape(-1, 1)).T @ flat - means.T @ means + damping * np.eye(len(weights))
        step = np.linalg.solve(curve, wanted - means.sum(axis=0) - damping * weights)
        weights += step / max(2, np.abs(step).max())
    return dict(zip(trials[0].names, weights.tolist(), strict=True))


def main() -> None:
    known = pages()
    Model(trained_network(known, Index(known)), fitted_weights(list(_trials(known)))).save()


if __name__ == "__main__":
    main()

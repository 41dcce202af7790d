"""Which question of the handbook, or which mistake at a table, somebody's words ask about."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from bot.handbook.ideas import MAHJONG, Word
from bot.handbook.index import Index, Page, Vector
from config import disputes
from config.handbook import RANKING, entries
from config.messages import Language

# A page is an entry, by its id, or a mistake at the table, by its id after this.
DISPUTE = "dispute:"
MOST_OFFERED = 3


class Found(NamedTuple):
    """The page that is `sure` to be meant, if there is one, and the other likely ones, the best first."""

    sure: str | None
    offers: tuple[str, ...]


def pages() -> dict[str, Page]:
    found = {}
    for entry in entries().values():
        wordings = [it for language, it in entry.wordings.items() if language is not Language.TRADITIONAL]
        found[entry.id] = Page(
            [it.question for it in wordings],
            [text for it in wordings for text in it.phrasings],
            " ".join(it.prose for it in wordings),
        )
    for topic, asked in disputes.phrasings().items():
        texts = [it for language, it in asked.items() if language is not Language.TRADITIONAL]
        phrasings = dict.fromkeys(text for it in asked.values() for text in it)
        found[DISPUTE + topic] = Page([it[0] for it in texts], list(phrasings), "")
    return found


@cache
def index() -> Index:
    return Index(pages())


def doubts(words: Sequence[Word], known: Index) -> dict[str, float]:
    """What speaks for a question being about none of the pages."""
    return {
        "always": 1,
        "no_term": all(word.kind not in MAHJONG for word in words),
        "unknown_share": sum(not known.knows(word.ideas[0]) for word in words) / max(len(words), 1),
        "unlisted_share": sum(word.kind == "unlisted" for word in words) / max(len(words), 1),
        "length": float(np.log1p(len(words))),
    }


def _weighed(measures: Mapping[str, Vector | float]) -> Vector:
    return np.asarray(sum(RANKING["weights"][name] * value for name, value in measures.items()))


def chances(words: Sequence[Word], among: str = "") -> list[tuple[str, float]]:
    """The likeliest pages whose names start with `among`, each with the chance that it is the one meant."""
    known = index()
    if not any(known.knows(word.ideas[0]) for word in words):
        return []
    allowed = np.char.startswith(known.names, among)
    odds = np.exp(_weighed(known.signals(words)) - _weighed(doubts(words, known))) * allowed
    odds /= odds.sum() + 1
    return [(known.names[at], float(odds[at])) for at in np.argsort(-odds)[:25] if allowed[at]]


def find(words: Sequence[Word], among: str = "") -> Found:
    likeliest = chances(words, among)[: MOST_OFFERED + 1]
    offers = tuple(name for name, chance in likeliest if chance >= RANKING["worth_offering"])
    if likeliest and likeliest[0][1] >= RANKING["sure"]:
        return Found(offers[0], offers[1:])
    covered = sum(chance for _, chance in likeliest) >= RANKING["covered"]
    return Found(None, offers[:MOST_OFFERED] if covered else ())

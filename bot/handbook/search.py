"""Which question of the handbook, or which mistake at a table, somebody's words ask about."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.handbook.ideas import MAHJONG, Word
from bot.handbook.index import Index, Page
from bot.handbook.model import Model
from config import disputes
from config.handbook import RANKING, entries, unrelated
from config.messages import Language

# A page is an entry, by its id, or a mistake at the table, by its id after this.
DISPUTE = "dispute:"
_UNRELATED = "unrelated"
MOST_OFFERED = 3
# Terms that say under which rules a question is put.
_OF_THE_RULES = frozenset({"sanma", "other_rules", "taiwanese", "american"})
# Terms that turn a question into another: "can I pon?" and "can I pon in riichi?".
_DECIDING = frozenset({"riichi", "furiten", "dora", "ippatsu", "honba", "kita"})
_RIICHI_IN_PASSING = frozenset({"no_riichi", "ippatsu", "should", "fold"})
_MOST_RANKED = 25
# Both scripts of Chinese read as the same ideas.
_INDEXED = (Language.ENGLISH, Language.JAPANESE, Language.SIMPLIFIED)


class Found(NamedTuple):
    """The page that is `sure` to be meant, if there is one, and the other likely ones, the best first."""

    sure: str | None
    offers: tuple[str, ...]


def pages() -> dict[str, Page]:
    found = {}
    for entry in entries().values():
        wordings = [entry.wordings[it] for it in _INDEXED]
        found[entry.id] = Page(
            [it.question for it in wordings],
            [text for it in wordings for text in it.phrasings],
            " ".join(it.prose for it in wordings),
            " ".join(answer for it in wordings for answer in it.answers.values()),
        )
    for topic, asked in disputes.phrasings().items():
        found[DISPUTE + topic] = Page(
            [asked[it][0] for it in _INDEXED],
            [text for it in _INDEXED for text in asked[it]],
            " ".join(disputes.prose(topic, it) for it in _INDEXED),
        )
    return found | {_UNRELATED: Page([], unrelated(), "")}


@cache
def index() -> Index:
    return Index(pages())


@cache
def model() -> Model:
    return Model.load()


def chances(words: Sequence[Word], among: str = "") -> dict[str, float]:
    """The likeliest pages whose names start with `among`, each with the chance that it is the one meant."""
    known = index()
    if not any(known.knows(word.ideas[0]) for word in words):
        return {}
    odds = dict(zip(known.names, model().odds(words, known), strict=True))
    none = 1 + odds.pop(_UNRELATED)
    ranked = sorted((page for page in odds if page.startswith(among)), key=odds.__getitem__, reverse=True)
    total = none + sum(map(odds.__getitem__, ranked))
    return {page: odds[page] / total for page in ranked[:_MOST_RANKED]}


def _can_answer(page: str, words: Sequence[Word]) -> bool:
    """However near it is, a page must mention every term asked about, and be about the deciding ones."""
    terms = {word.ideas[0] for word in words if word.kind in MAHJONG} - _OF_THE_RULES
    ideas = {idea for word in words for idea in word.ideas}
    deciding = ideas & (_DECIDING - {"riichi"} if ideas & _RIICHI_IN_PASSING else _DECIDING)
    return index().speaks_of(page, terms) and all(index().is_about(page, idea) for idea in deciding)


def _is_foreign(words: Sequence[Word]) -> bool:
    """Whether there is no mahjong term, and half of the words are in no page."""
    unknown = sum(not index().knows(word.ideas[0]) for word in words)
    return 2 * unknown >= len(words) and all(word.kind not in MAHJONG for word in words)


def find(words: Sequence[Word], among: str = "") -> Found:
    meant = chances(words, among)
    likely = [page for page, chance in meant.items() if chance >= RANKING["worth_offering"]]

    def answers(page: str) -> float:
        return meant[page] + sum(meant.get(it, 0) for it in RANKING["also_answers"].get(page, "").split())

    best = likely[:MOST_OFFERED]
    clear = (page for page in best[:2] if answers(page) >= RANKING["sure"])
    if sure := next((page for page in clear if _can_answer(page, words)), None):
        return Found(sure, tuple(page for page in best if page != sure))
    covered = sum(map(meant.__getitem__, best)) >= RANKING["covered"] and not _is_foreign(words)
    return Found(None, tuple(best) if covered else ())

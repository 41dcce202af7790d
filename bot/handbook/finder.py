"""The topic that a question is about, in any of the languages."""

import re
from collections.abc import Iterator
from functools import cache

from rapidfuzz import fuzz, process

from bot.parsing.lexicon import Lexicon, squash, tidy
from bot.parsing.spelling import corrected
from config.handbook import CLUES, TOPICS
from config.messages import Language, catalogue
from config.vocabulary import vocabulary
from rules.core.errors import Unreadable

_WORDS = vocabulary("handbook")
_LEXICON = Lexicon(_WORDS)
_TERMS = [word for table in _WORDS.values() for words in table.values() for word in words]
_SPELT = frozenset(word for term in _TERMS for word in re.findall("[a-z]+", term))
_LATIN_WORD = re.compile("[A-Za-z]+")
_THOUSANDS = re.compile(",(?=000)")
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}

_READ = 500  # characters; a question has named its subject by then
_ENOUGH = 20


def find_topic(text: str) -> str:
    """A topic's id or title gives that topic. Text that is not about the rules is unreadable."""
    if topic := _names().get(squash(text)) or next(iter(_ranked(text, _ENOUGH)), None):
        return topic
    raise Unreadable("handbook.no_topic", text=text)


def topics_like(typed: str) -> list[str]:
    """The topics that half-typed text may be heading for, the likeliest first."""
    if not (start := squash(typed).translate(_KATAKANA)):
        return list(TOPICS)
    names = {name.translate(_KATAKANA): topic for name, topic in _names().items()}
    by_name = [
        names[name] for name in sorted(names, key=lambda it: not it.startswith(start)) if start in name
    ]
    terms = [term for term in _TERMS if term.replace(" ", "").translate(_KATAKANA).startswith(start)]
    by_term = [topic for term in terms[:20] for topic in _ranked(term, _ENOUGH)[:1]]
    close = process.extract(start, list(names), scorer=fuzz.partial_ratio, score_cutoff=75)
    found = [*_ranked(typed, _ENOUGH)[:1], *by_name, *by_term, *_ranked(typed, 1)]
    return list(dict.fromkeys(found or [names[name] for name, *_ in close]))


@cache
def _names() -> dict[str, str]:
    titles = {catalogue(it)[f"topic.{topic}.title"]: topic for topic in TOPICS for it in Language}
    return {squash(name): topic for name, topic in (titles | {it: it for it in TOPICS}).items()}


def _ranked(text: str, least: int) -> list[str]:
    """By the strongest clue. Of equals, the subject wins, which is named first."""
    ideas = list(dict.fromkeys(_ideas(text)))
    scores = {}
    for topic, clues in CLUES.items():
        met = [clue for clue in clues if clue.ideas.issubset(ideas) and clue.unless.isdisjoint(ideas)]
        if met and (best := max(met, key=lambda clue: clue.weight)).weight >= least:
            used = {idea for clue in met for idea in clue.ideas}
            scores[topic] = (best.weight, -min(map(ideas.index, best.ideas)), len(used))
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _ideas(text: str) -> Iterator[str]:
    spelt = _LATIN_WORD.sub(
        lambda word: _spelt_right(word[0].lower()), _THOUSANDS.sub("", tidy(text)[:_READ])
    )
    for token in _LEXICON.cut(spelt):
        if token.kind in _WORDS:
            yield from token.meaning.split("+")


def _spelt_right(word: str) -> str:
    return word if word in _SPELT else corrected(word)

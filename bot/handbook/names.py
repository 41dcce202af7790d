"""Entries by their names: an id, a heading, or the start of one that is being typed."""

from functools import cache

from rapidfuzz import fuzz, process

from bot.handbook.ideas import MAHJONG, units
from bot.handbook.search import DISPUTE, chances, find, index
from bot.parsing.lexicon import TO_HIRAGANA
from config.handbook import entries
from config.vocabulary import vocabulary
from rules.core.errors import Unreadable

_KATAKANA = {hiragana: katakana for katakana, hiragana in TO_HIRAGANA.items()}
_MOST_TERMS = 5


def _squashed(text: str) -> str:
    return "".join(units(text.translate(_KATAKANA)))


def _as_typed(text: str) -> str:
    """The start of a Latin word has no ending to drop."""
    return text.lower().replace(" ", "") if text.isascii() else _squashed(text)


@cache
def _names() -> dict[str, str]:
    headings = {it.question: entry.id for entry in entries().values() for it in entry.wordings.values()}
    return {_squashed(name): entry for name, entry in ({it: it for it in entries()} | headings).items()}


@cache
def _terms() -> dict[str, str]:
    tables = (vocabulary("handbook")[kind] for kind in sorted(MAHJONG, reverse=True))
    spellings = [word for table in tables for words in table.values() for word in words]
    return {_as_typed(word): word for word in sorted(spellings, key=len)}


def entry_named(text: str) -> str | None:
    return text if text in entries() else _names().get(_squashed(text))


def find_topic(text: str) -> str:
    """The entry that a house note is to stand under."""
    name = entry_named(text) or find(index().read(text)).sure
    if name not in entries():
        raise Unreadable("handbook.no_topic", text=text)
    return str(name)


def _likely(found: dict[str, float], least: float) -> list[str]:
    return [name for name, chance in found.items() if chance >= least and not name.startswith(DISPUTE)]


@cache
def _entry_on(term: str) -> str | None:
    return next(iter(_likely(chances(index().read(term)), 0.1)), None)


def entries_like(typed: str) -> list[str]:
    """The entries that half-typed text may be heading for, the likeliest first."""
    if not (start := _squashed(typed)):
        return list(entries())
    names, begun, meant = _names(), _as_typed(typed), chances(index().read(typed))
    terms = [spelling for term, spelling in _terms().items() if term.startswith(begun)][:_MOST_TERMS]
    found = [
        *filter(None, [entry_named(typed), *map(_entry_on, terms)]),
        *_likely(meant, 0.2),
        *(names[name] for name in names if name.startswith(start)),
        *(names[name] for name in names if start in name),
        *_likely(meant, 0.002),
    ]
    close = process.extract(start, list(names), scorer=fuzz.partial_ratio, score_cutoff=75)
    return list(dict.fromkeys(found or [names[name] for name, *_ in close]))

"""Mistakes at a real table: the one table of penalties, behind /dispute and the fouls of /table."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from config.messages import Language
from rules.core.ruleset import OPTIONS, Ruleset, Value
from rules.round.fouls import Offence, Penalty

BOOKS: tuple[str, ...] = ("ema2025", "wrc2025")


@dataclass(frozen=True, slots=True)
class Clause:
    penalty: Penalty
    section: str

    @property
    def second_hand(self) -> bool:
        """WRC's penalties, the only chapter 12 here, are known only from a rendering of them."""
        return self.section.startswith("§12")


@dataclass(frozen=True, slots=True)
class HouseRule:
    """Where the ruleset has this value, its penalty overrules the books."""

    option: str
    value: Value
    penalty: Penalty


@dataclass(frozen=True, slots=True)
class Case:
    """One situation. `clauses` has each book that speaks of it, by the name of its preset."""

    topic: str
    name: str
    clauses: dict[str, Clause]
    offences: tuple[Offence, ...]
    usual: bool
    house_rule: HouseRule | None

    def overruled_by(self, rules: Ruleset) -> HouseRule | None:
        rule = self.house_rule
        return rule if rule and OPTIONS[rule.option].of(rules) == rule.value else None


@dataclass(frozen=True, slots=True)
class Mistake:
    """A mistake as players ask about it. Its cases differ in one fact, such as whether the hand was shown."""

    id: str
    menu: str
    cases: dict[str, Case]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8"))


def _case(topic: str, name: str, row: dict[str, Any]) -> Case:
    offences, usual = tuple(map(Offence, row.pop("offences", ()))), row.pop("usual", False)
    rule = row.pop("house_rule", None)
    house_rule = rule and HouseRule(rule["option"], rule["value"], Penalty(rule["penalty"]))
    clauses = {book: Clause(Penalty(it["penalty"]), it["section"]) for book, it in row.items()}
    return Case(topic, name, clauses, offences, usual, house_rule)


TOPICS = {
    topic: Mistake(topic, menu, {name: _case(topic, name, row) for name, row in cases.items()})
    for menu, topics in _read("table").items()
    for topic, cases in topics.items()
}
MENUS = tuple(dict.fromkeys(topic.menu for topic in TOPICS.values()))
CUES = _read("cues")


@cache
def foul_clauses(book: str) -> dict[Offence, Clause]:
    """What a book gives for each foul that the engine finds. Any other name has no clauses."""
    cases = (case for topic in TOPICS.values() for case in topic.cases.values() if book in case.clauses)
    return {offence: case.clauses[book] for case in cases for offence in case.offences}


@cache
def _words(language: Language) -> dict[str, Any]:
    return _read(f"words/{language}")


def question(topic: str, language: Language) -> str:
    return str(_words(language)[topic]["question"])


def what_to_do(case: Case, book: str, language: Language) -> str:
    """The first sentence is the answer."""
    texts: dict[str, str] = _words(language)[case.topic][case.name]
    return texts.get(book) or texts["both"]


def prose(topic: str, language: Language) -> str:
    """All that is said to do in a topic's cases."""
    cases = (_words(language)[topic][case] for case in TOPICS[topic].cases)
    return " ".join(text for case in cases for text in case.values())


def phrasings() -> dict[str, dict[Language, tuple[str, ...]]]:
    """Each topic's question, and then other ways in which people ask it."""
    return {
        topic: {it: (question(topic, it), *_words(it)[topic]["asked"]) for it in Language} for topic in TOPICS
    }

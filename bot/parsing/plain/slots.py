"""The slots of one question, and the account of which words have filled them."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, fields, replace
from typing import Any

from bot.parsing.options import option_fields
from bot.parsing.plain.word import Word, holds, selector
from config.vocabulary import plain_grammar
from rules.core.errors import Impossible, Unreadable
from rules.core.hand import RESTING_SIZE, Hand
from rules.core.tiles import DEFAULT_SEAT, Seat
from rules.rulings.questions import QUESTIONS, Extra, Question

_BESIDE_THE_POINT = plain_grammar("slots")["beside_the_point"]
_HOW_THE_TILE_CAME = ("tile", "by", "from_", "events")


@dataclass(slots=True)
class Slots:
    """`used` holds the starts of the words that have been accounted for.

    `rivals` are other meanings, which call for a confirmation. `spares` are offered if there is one anyway.
    """

    text: str
    by_start: dict[int, Word]
    players: int
    command: str = ""
    used: set[int] = field(default_factory=set)
    values: dict[str, Any] = field(default_factory=dict)
    filled_by: dict[str, Word] = field(default_factory=dict)
    added: list[tuple[str, int, int]] = field(default_factory=list)
    doubted: list[Word] = field(default_factory=list)
    rivals: list[dict[str, Any]] = field(default_factory=list)
    spares: list[dict[str, Any]] = field(default_factory=list)
    traits: set[str] = field(default_factory=set)  # Those of all its words, to rule a selector out quickly.

    def __post_init__(self) -> None:
        self.traits = self.traits or {it for word in self.words for it in word.traits}

    def asking(self, command: str) -> "Slots":
        """A copy, to be filled for one command."""
        return replace(Slots(*(copy(getattr(self, it.name)) for it in fields(self))), command=command)

    @property
    def words(self) -> Iterable[Word]:
        return self.by_start.values()

    @property
    def hand(self) -> Hand:
        return self.values["hand"].hand if "hand" in self.values else Hand(())

    @property
    def me(self) -> Seat:
        return Seat(self.values.get("seat", DEFAULT_SEAT))

    def told(self, text: str) -> list[Word]:
        terms = selector(text)
        return [word for word in self.words if holds(terms, word.traits)]

    def find(self, text: str) -> list[Word]:
        return [word for word in self.told(text) if word.start not in self.used]

    def take(self, text: str) -> list[Word]:
        return self.use(self.find(text))

    def use(self, words: Iterable[Word]) -> list[Word]:
        words = list(words)
        self.used.update(word.start for word in words)
        return words

    def rewrite(self, words: Iterable[Word]) -> None:
        """Put each in the place of the word that starts where it does, or else at the end."""
        for word in list(words):
            self.by_start[word.start] = word
            self.traits |= word.traits

    def fill(self, name: str, value: object, word: Word) -> None:
        """A second, different value is offered as a rival meaning."""
        self.filled_by.setdefault(name, word)
        if self.values.setdefault(name, value) != value:
            self.doubted.append(word)
            self.rivals.append({name: value})

    def add(self, name: str, values: tuple[object, ...], word: Word) -> None:
        """In the order told. A discard or a circumstance that is told twice counts once."""
        held = self.values.get(name, ())
        if name in ("discards", "extra") and set(values) <= set(held):
            values = ()
        at = sum(count for of, start, count in self.added if of == name and start <= word.start)
        self.values[name] = (*held[:at], *values, *held[at:])
        self.added.append((name, word.start, len(values)))
        self.filled_by.setdefault(name, word)

    def fit(self) -> None:
        """Empty the slots that the command has no room for. If they could bear on it, they are unread."""
        room = {it.attribute for it in option_fields(QUESTIONS[self.command])}
        for name in self.values.keys() - room - set(_BESIDE_THE_POINT[self.command].split()):
            value = self.values.pop(name)
            if value is not False and value not in ((), (Extra.DISCARDER_IN_RIICHI,)):
                self.doubted.append(self.filled_by[name])

    def questions(self, known: Mapping[str, Any]) -> list[Question]:
        """The question that the slots put over what is known, and then its rivals and spares."""
        values, options = self.values, option_fields(QUESTIONS[self.command])
        if "dealer" in values and values["dealer"] != (known.get("seat") is Seat.EAST):
            values.setdefault("seat", Seat.EAST if values["dealer"] else DEFAULT_SEAT)
        if "events" in values or values.get("tile", known.get("tile")) != known.get("tile"):
            known = {name: it for name, it in known.items() if name not in _HOW_THE_TILE_CAME}
        names = {it.attribute for it in options}
        given = {name: it for name, it in {**known, **values}.items() if it is not None}
        for it in options:
            if it.required and it.attribute not in given:
                raise Unreadable("read.missing_option", option=it.name, command=self.command)
            if it.bounds and not it.bounds.low <= given.get(it.attribute, 0) <= it.bounds.high:
                spot = str(given[it.attribute])
                raise Impossible("read.out_of_range", spot=spot, low=it.bounds.low, high=it.bounds.high)
        # What a doubted word has filled may not have been meant at all.
        unread = {word.start for word in self.unread}
        unsure = names - {"hand", "scores", *_HOW_THE_TILE_CAME}
        without = [{it: None} for it, word in self.filled_by.items() if it in unsure and word.start in unread]
        ways = (given | it for it in ({}, *self.rivals, *((*self.spares, *without) if unread else ())))
        return [QUESTIONS[self.command](**{it: way[it] for it in names & way.keys()}) for way in ways]

    @property
    def unread(self) -> list[Word]:
        idle = self.used.union(word.start for word in self.find("IDLE -late"))
        return [*self.doubted, *(it for it in self.words if it.start not in idle or "unread" in it.marks)]

    @property
    def cost(self) -> float:
        """How much is unexplained: words, tiles left over, and a hand that is short or cannot be."""
        unread, size = {it.start: it for it in self.unread}.values(), self.hand.size or 1
        hand = 2.9 if size % 3 == 0 or size > RESTING_SIZE + 1 else 0.9 * (size < RESTING_SIZE)
        # A tile too many more likely belongs to a phrase, if furiten or another tile is asked about.
        elsewhere = self.command == "furiten" or (
            "tile" in self.values and not self.hand.find(self.values["tile"])
        )
        hand += 0.5 * (elsewhere and size % 3 == 2)
        return hand + len(unread) + sum(len(it.tiles) + 2 for it in unread if it.kind == "tiles")

    def spot(self, word: Word) -> str:
        return self.text[word.start : word.end]

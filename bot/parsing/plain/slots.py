"""The slots of one question, and the account of which words have filled them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.parsing.options import option_fields
from bot.parsing.plain.words import Word
from rules.core.errors import Impossible, Unreadable
from rules.core.hand import RESTING_SIZE
from rules.core.tiles import DEFAULT_SEAT, Seat
from rules.rulings.questions import QUESTIONS, Extra, Question

# Left over, these say nothing: they are grammar, or idioms such as "not sure" that speak only of the asker.
_IDLE = frozenset(
    """break pause and or plus with to on by object owner subject have be it then earlier ask why can ok aside
    hand held counter later from remain onthetable turn as passive""".split()  # noqa: SIM905
)
_IDLE_MEANINGS = (("seat", "me"), ("rules", "named"), ("source", "me"))
LATE_TURN = 15  # From here on, the number of a turn says that the wall may be short.
_ABOUT_TABLE = ("seat", "dealer", "round", "honba", "sticks", "dora", "ura")
# The slots that a command has no room for, and that cannot bear on its ruling.
_BESIDE_THE_POINT = {
    "waits": (*_ABOUT_TABLE, "riichi"),
    "riichi": _ABOUT_TABLE,
    "kan": (*_ABOUT_TABLE, "discards", "points"),
    "furiten": (*_ABOUT_TABLE, "points", "wall"),
    "win": ("dealer", "points", "wall", "han", "fu"),
    "table": ("dealer",),
    "points": ("round", "points"),
    "final": (),
}
_HOW_THE_TILE_CAME = ("tile", "by", "from_", "events")


@dataclass(slots=True)
class Slots:
    """`left` holds the words and phrases that nothing has used yet."""

    text: str
    left: list[Word]
    values: dict[str, Any] = field(default_factory=dict)
    filled_by: dict[str, Word] = field(default_factory=dict)
    doubted: list[Word] = field(default_factory=list)
    rivals: list[dict[str, Any]] = field(default_factory=list)
    guessed: bool = False  # No word asked for the command.

    def copy(self) -> "Slots":
        return Slots(
            self.text, [*self.left], {**self.values}, {**self.filled_by}, [*self.doubted], [*self.rivals]
        )

    def find(self, kind: str, *meanings: str) -> list[Word]:
        return [it for it in self.left if it.kind == kind and (not meanings or it.meaning in meanings)]

    def take(self, kind: str, *meanings: str) -> list[Word]:
        return self.use(self.find(kind, *meanings))

    def use(self, words: Iterable[Word]) -> list[Word]:
        if used := list(words):
            starts = {word.start for word in used}
            self.left = [word for word in self.left if word.start not in starts]
            self.doubted += [word for word in used if word.has("unread")]
        return used

    def fill(self, name: str, value: object, word: Word) -> None:
        """A second, different value is offered as a rival meaning."""
        self.filled_by.setdefault(name, word)
        if self.values.setdefault(name, value) != value:
            self.doubted.append(word)
            self.rivals.append({name: value})

    def add(self, name: str, values: Iterable[object], word: Word) -> None:
        self.filled_by.setdefault(name, word)
        self.values[name] = (*self.values.get(name, ()), *values)

    def fit(self, command: str) -> None:
        """Empty the slots that the command has no room for. If they could bear on it, they are unread."""
        room = {it.attribute for it in option_fields(QUESTIONS[command])}.union(_BESIDE_THE_POINT[command])
        for name in self.values.keys() - room:
            value = self.values.pop(name)
            if value is not False and value not in ((), (Extra.DISCARDER_IN_RIICHI,)):
                self.doubted.append(self.filled_by[name])

    def questions(self, command: str, known: Mapping[str, Any]) -> list[Question]:
        """The question that the slots put over what is known, and then its rivals."""
        self.fit(command)
        values, options = self.values, option_fields(QUESTIONS[command])
        if values.get("dealer") is False and known.get("seat") is Seat.EAST:
            values.setdefault("seat", DEFAULT_SEAT)
        if "events" in values or values.get("tile", known.get("tile")) != known.get("tile"):
            known = {name: it for name, it in known.items() if name not in _HOW_THE_TILE_CAME}
        given = {name: it for name, it in {**known, **values}.items() if it is not None}
        for it in options:
            if it.required and it.attribute not in given:
                raise Unreadable("read.missing_option", option=it.name, command=command)
            if (ends := it.bounds) and not ends.low <= (
                number := given.get(it.attribute, ends.low)
            ) <= ends.high:
                raise Impossible("read.out_of_range", spot=str(number), low=ends.low, high=ends.high)
        ways, names = (given | it for it in ({}, *self.rivals)), {it.attribute for it in options}
        return [QUESTIONS[command](**{name: way[name] for name in names & way.keys()}) for way in ways]

    @property
    def cost(self) -> float:
        """How much is unexplained: words, tiles left over, and a hand that is short or cannot be."""
        unread, size = self.unread, self.values["hand"].hand.size if "hand" in self.values else 1
        hand = 2.9 if size % 3 == 0 or size > RESTING_SIZE + 1 else 0.9 * (size < RESTING_SIZE)
        hand += self.guessed / 2
        return (
            hand
            + len({it.start for it in unread})
            + sum(len(it.tiles) + 2 for it in unread if it.kind == "tiles")
        )

    def spot(self, word: Word) -> str:
        return self.text[word.start : word.end]

    @property
    def unread(self) -> list[Word]:
        idle = (it for it in self.left if it.kind in _IDLE or (it.kind, it.meaning) in _IDLE_MEANINGS)
        harmless = {it.start for it in idle if not it.has("unread") and (it.number or 0) < LATE_TURN}
        return [*self.doubted, *(word for word in self.left if word.start not in harmless)]

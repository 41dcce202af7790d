"""Who did what with which tiles, clause by clause, and which of it is denied or asked about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.reading.hands import SET_SIZES
from bot.reading.lexicon import Token
from bot.reading.plain.runs import ROWS, Part, Run
from rules.events import CALL_ACTS, RIICHI_ACTS, Act
from rules.tiles import Tiles

KANS = frozenset({Act.OPEN_KAN, Act.CLOSED_KAN, Act.ADDED_KAN})
WINS = frozenset({Act.RON, Act.TSUMO, "wins", "chankan"})
DORA = frozenset({"indicator", "ura_indicator", "dora", "ura", "dora_or_indicator", "ura_or_indicator"})
_ASKABLE = WINS | {*SET_SIZES, Act.RIICHI, Act.KITA, "draws_or_tsumo"}
_SELDOM_WITH_TILES = frozenset({*RIICHI_ACTS, "waits", "haitei", "houtei", "last tile", "rinshan", "ippatsu"})
_WITH_TILES = (
    (_ASKABLE - {Act.RIICHI})
    | ROWS
    | DORA
    | {Act.DRAW, Act.SHOW, Act.PASS, "lets_pass", "deals_in", "melded", "draws_and_discards"}
)
_ANSWERS = WINS | CALL_ACTS | {"lets_pass", Act.PASS}
_NOBODYS = frozenset({"furiten", "waits", "value", *DORA})
_REACH_OF_NOT = 5


@dataclass(slots=True)
class Fact:
    """`who` is empty for the asker; `named` says that the words gave it. `other` is whose tile it was."""

    verb: str
    word: Token
    who: tuple[str, ...] = ()
    named: bool = False
    other: str = ""
    run: Run | None = None
    denied: bool = False
    asked: bool = False
    in_question: bool = False
    when: str = ""

    @property
    def tiles(self) -> Tiles:
        return self.run.tiles if self.run else ()

    @property
    def is_mine(self) -> bool:
        return self.who in ((), ("me",))

    @property
    def spot(self) -> str:
        return f"{self.word.text} {self.run or ''}".strip()


@dataclass(slots=True)
class Sentence:
    """`loose` tiles belong to no verb, and `idle` seats do nothing."""

    facts: list[Fact]
    loose: list[Run]
    idle: list[Token]


def read_sentence(parts: Sequence[Part], verbs_last: bool) -> Sentence:
    """`verbs_last` is for Japanese, where a tile stands before its verb."""
    sentence = Sentence([], [], [])
    for is_stop, clause in groupby(parts, lambda part: isinstance(part, Token) and part.kind == "stop"):
        if not is_stop:
            _Clause(list(clause), sentence, verbs_last).read()
    return sentence


class _Clause:
    def __init__(self, parts: list[Part], sentence: Sentence, verbs_last: bool) -> None:
        self.parts, self.sentence, self.verbs_last = parts, sentence, verbs_last
        self.words = {at: part for at, part in enumerate(parts) if isinstance(part, Token)}
        self.facts = {
            at: Fact(word.meaning, word)
            for at, word in self.words.items()
            if word.kind in ("act", "extra", "option")
        }

    def read(self) -> None:
        kinds = {word.kind for word in self.words.values()}
        for at, part in enumerate(self.parts):
            if isinstance(part, Run):
                self._place(at, part)
        for at, word in self.words.items():
            if word.kind == "modal" or (word.kind == "why" and "modal" not in kinds):
                self._ask(at, word)
            elif word.kind == "when":
                for fact in self._outwards(
                    at, -1 if word.text.isascii() and word.meaning == "earlier" else 1
                ):
                    fact.when = word.meaning
                    break
        for at, word in self.words.items():
            if word.kind == "not":
                self._deny(at, word)
        self._name_subjects()
        for _, fact in sorted(self.facts.items()):
            fact.in_question = "asks" in kinds
            if fact.verb == "draws_or_tsumo":
                fact.verb = Act.DRAW if fact.run and not fact.asked else Act.TSUMO
            self.sentence.facts.append(fact)

    def _towards(self, at: int, step: int, reach: int = 16) -> Iterator[Fact]:
        return (self.facts[to] for to in range(at + step, at + step * (reach + 1), step) if to in self.facts)

    def _outwards(self, at: int, step: int) -> Iterator[Fact]:
        yield from self._towards(at, step)
        yield from self._towards(at, -step)

    def _kind(self, at: int) -> str:
        return self.words[at].kind if at in self.words else "run" if 0 <= at < len(self.parts) else "stop"

    def _text(self, at: int) -> str:
        return self.words[at].text.lower() if at in self.words else ""

    def _place(self, at: int, run: Run) -> None:
        """Give tiles to the nearest verb that lacks them, on the side where the language puts it."""
        before = next(self._towards(at, -1), None)
        after = next(self._towards(at, 1), None)
        labels = before and (before.verb in DORA or before.verb == "pond") and self._kind(at + 1) != "object"
        if after and not self.verbs_last and self._kind(at + 1) == "and":
            after = None
        sides = [after, before] if self.verbs_last and not labels else [before, after]
        free = [fact for fact in sides if fact and not fact.run]
        adjacent = [fact for step in (-1, 1) for fact in self._towards(at, step, 3) if fact in free]
        further = [fact for fact in self._outwards(at, 1 if self.verbs_last else -1) if not fact.run]
        owner = self.words.get(at - 2 if self._text(at - 1) in ("s", "的", "の", "が") else at - 1)
        taker = next((fact for fact in free if fact.verb in _WITH_TILES), None)
        taker = taker or next((fact for fact in adjacent if fact.verb in _SELDOM_WITH_TILES), None)
        taker = taker or next((fact for fact in further if fact.verb in _WITH_TILES), None)
        if taker:
            taker.run = run
            # 上家が切った9mをカン: one tile, both verbs.
            if taker is after and before and before.verb in (*ROWS, Act.DRAW) and before in adjacent:
                before.run = run
        elif (
            before and before.run and before.verb in ROWS and self._text(at - 1) in ("和", "a", "the", "also")
        ):
            before.run = Run(before.run.pieces + run.pieces)
        elif owner and owner.kind == "seat" and owner.meaning != "me":
            self.facts[at] = Fact(Act.DISCARD, owner, run=run)
        elif not self.facts and (last := self._last_fact()) and not last.run and last.verb in _WITH_TILES:
            last.run = run
        else:
            self.sentence.loose.append(run)

    def _last_fact(self) -> Fact | None:
        return self.sentence.facts[-1] if self.sentence.facts else None

    def _ask(self, at: int, word: Token) -> None:
        backwards = word.meaning in ("last", "could_not") or (self.verbs_last and word.meaning == "either")
        nearby = list(self._outwards(at, -1 if backwards else 1))
        if word.meaning == "either" or word.kind == "why" or not nearby:
            nearby += [
                fact
                for fact in self.sentence.facts[::-1]
                if word.meaning != "next" or not word.text.isascii()
            ]
        if word.kind == "why" and any(fact.verb in _NOBODYS for fact in self.facts.values()):
            return
        if fact := next((fact for fact in nearby if fact.verb in _ASKABLE and not fact.denied), None):
            fact.asked = True

    def _deny(self, at: int, word: Token) -> None:
        step = 1 if word.meaning == "next" else -1
        for to in range(at + step, at + step * (_REACH_OF_NOT + 1), step):
            if fact := self.facts.get(to):
                fact.denied = not fact.asked
                return
            if self._kind(to) in ("modal", "stop", "the_hand", "asks"):
                return

    def _name_subjects(self) -> None:
        who: list[str] = []
        unused: list[Token] = []
        last, other = self._last_fact(), ""
        carried = last.who if last and last.verb in (*SET_SIZES, Act.DRAW, *RIICHI_ACTS, "in_riichi") else ()
        for at in range(len(self.parts)):
            word = self.words.get(at)
            if word and word.kind == "seat" and self._is_source(at, last):
                if self.verbs_last or not last or last not in self.facts.values():
                    other = word.meaning
                else:
                    last.other = word.meaning
            elif word and (word.kind == "seat" or word[:2] == ("wind_of", "me")):
                listed = unused and (self._kind(at - 1) in ("seat", "and") or self._text(at - 1) == "和")
                self.sentence.idle += [] if listed else unused
                unused = [*unused, word] if listed else [word]
                who = [seat.meaning for seat in unused]
            elif word and word.kind == "the_hand":
                self.sentence.idle += unused
                who, unused, carried = [], [], ()
            elif (fact := self.facts.get(at)) and fact.verb not in _NOBODYS and fact.word.kind != "option":
                fact.named, fact.other = bool(unused), fact.other or other
                answers = last and last.verb in ROWS and fact.verb in _ANSWERS
                if unused or not (answers or fact.asked):
                    fact.who = tuple(who) or (carried if fact.verb in (Act.DISCARD, "discarded") else ())
                if fact.who == ("same",):
                    fact.who = next((it.who for it in self._earlier(at) if not it.is_mine), ("someone",))
                last, unused, other = fact, [], ""
        self.sentence.idle += unused

    def _earlier(self, at: int) -> Iterator[Fact]:
        yield from self._towards(at, -1)
        yield from reversed(self.sentence.facts)

    def _is_source(self, at: int, last: Fact | None) -> bool:
        """Whether a seat is the one that a tile came from or went to, rather than a subject."""
        if self.words[at].meaning == "me":
            return False
        if self._text(at - 1) in ("from", "off", "off of", "从", "從"):
            return True
        next_fact = next(self._towards(at, 1, 4), None)
        if last and last.verb == "deals_in" and not next_fact:
            return True
        owns = self._text(at + 1) in ("s", "的", "の", "から") or self._kind(at + 1) == "run"
        takes = next_fact if self.verbs_last or (next_fact and next_fact.asked) else last
        return owns and bool(takes and takes.verb in _ANSWERS and takes.run)

"""Who did what with which tiles, clause by clause, and which of it is denied or asked about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.reading.lexicon import Token
from bot.reading.plain import verbs
from bot.reading.plain.runs import STOP, Part, Run
from bot.reading.plain.verbs import Verb
from bot.reading.plain.words import has_role
from rules.events import Act
from rules.questions import Extra
from rules.tiles import Tiles

ME, SOMEONE = ("me",), ("someone",)
_REACH, _REACH_OF_NOT, _BESIDE = 16, 6, 3


@dataclass(slots=True, eq=False)
class Fact:
    """`who` is empty where no subject is known, which means the asker; `subject` is the word that named it.

    `other` is whose tile it was. `after_stranger` marks a verb after an unknown word, which may be a name.
    """

    verb: str
    word: Token
    who: tuple[str, ...] = ()
    subject: Token | None = None
    other: str = ""
    run: Run | None = None
    denied: bool = False
    asked: bool = False
    in_question: bool = False
    after_stranger: bool = False
    when: str = ""

    @property
    def tiles(self) -> Tiles:
        return self.run.tiles if self.run else ()

    @property
    def is_mine(self) -> bool:
        return self.who in ((), ME)

    @property
    def spot(self) -> str:
        return f"{self.word.text} {self.run or ''}".strip()


@dataclass(slots=True)
class Sentence:
    """`loose` tiles belong to no verb, and `idle` seats do nothing."""

    facts: list[Fact] = field(default_factory=list)
    loose: list[Run] = field(default_factory=list)
    idle: list[Token] = field(default_factory=list)


def read_sentence(parts: Sequence[Part], verbs_last: bool) -> Sentence:
    """`verbs_last` is for Japanese, where a tile stands before its verb."""
    sentence, clause, place, last_place = Sentence(), list[Part](), 0, 0
    for part in (*parts, STOP):
        if isinstance(part, Run) or part.kind != "stop":
            clause.append(part)
            continue
        sentence.facts[place:place] = (
            _Clause(clause, sentence, verbs_last).read("?" in part.text) if clause else []
        )
        # In "A after B", B happened first.
        last_place, place = place, len(sentence.facts)
        place = last_place if clause and has_role(part, "reverses") else place
        clause = []
    return sentence


class _Clause:
    def __init__(self, parts: list[Part], sentence: Sentence, verbs_last: bool) -> None:
        self.parts, self.sentence, self.verbs_last = parts, sentence, verbs_last
        self.words = {at: part for at, part in enumerate(parts) if isinstance(part, Token)}
        self.kinds = {word.kind for word in self.words.values()}
        self.facts = {
            at: Fact(word.meaning, word)
            for at, word in self.words.items()
            if word.kind in ("act", "extra", "option")
        }

    def __getitem__(self, at: int) -> Token:
        return self.words.get(at) or STOP._replace(kind="run" if 0 <= at < len(self.parts) else "stop")

    def read(self, question_mark: bool) -> list[Fact]:
        for fact in self.facts.values():
            fact.in_question = question_mark or "asks" in self.kinds
        for at, part in enumerate(self.parts):
            if isinstance(part, Run):
                self._place(at, part)
            elif part.kind == "modal" or (part.kind == "why" and "modal" not in self.kinds):
                self._ask(at, part)
            elif part.kind == "when":
                self._time(at, part)
        for at, word in self.words.items():
            if word.kind == "not":
                self._deny(at, 1 if word.meaning == "next" else -1)
        self._name_subjects()
        return self._settled()

    def _towards(self, at: int, step: int, reach: int = _REACH) -> Iterator[Fact]:
        places = range(at + step, at + step * (reach + 1), step)
        return (self.facts[to] for to in places if to in self.facts)

    def _outwards(self, at: int, step: int, reach: int = _REACH) -> list[Fact]:
        return [*self._towards(at, step, reach), *self._towards(at, -step, reach)]

    def _earlier(self) -> list[Fact]:
        """The last facts of the clauses before this one, the latest first."""
        return self.sentence.facts[:-_REACH:-1]

    def _place(self, at: int, run: Run) -> None:
        """Give tiles to the nearest verb that lacks them, on the side where the language puts it."""
        before = next(self._towards(at, -1), None)
        after = next(self._towards(at, 1), None) if self._may_precede_verb(at) else None
        step = 1 if self.verbs_last and not self._follows_its_verb(at, before) else -1
        beside = [*self._towards(at, -1, _BESIDE), *self._towards(at, 1, _BESIDE if self.verbs_last else 0)]
        takers = [
            *(fact for fact in (before, after)[::-step] if fact and fact.verb in verbs.WITH_TILES),
            *(fact for fact in beside if fact.verb in verbs.SELDOM_WITH_TILES),
            *(fact for fact in self._outwards(at, step) if fact.verb in verbs.WITH_TILES),
        ]
        taker = next((fact for fact in takers if not fact.run), None)
        owner = self[at - 1 - has_role(self[at - 1], "owner", "subject")]
        last = next(iter(self._earlier()), None)
        if before and before.run and before.verb in verbs.DISCARDS and has_role(self[at - 1], "article"):
            before.run = Run(before.run.pieces + run.pieces)
        elif taker:
            taker.run = run
            # 上家が切った9mをカン: one tile, both verbs.
            if taker is after and before in beside and before and before.verb in (Verb.DISCARDED, Act.DRAW):
                before.run = before.run or run
        elif owner.kind == "seat" and owner.meaning != "me":
            self.facts[at] = Fact(Act.DISCARD, owner, run=run)
        elif (
            len(self.parts) <= _BESIDE
            and not self.facts
            and last
            and not last.run
            and last.verb in verbs.WITH_TILES
        ):
            last.run = run
        else:
            self.sentence.loose.append(run)

    def _may_precede_verb(self, at: int) -> bool:
        """Not where the next verb belongs to another part of the sentence, or has tiles of its own."""
        has_own = self[at + 1].kind == "act" and self[at + 2].kind == "run"
        return self.verbs_last or not (self[at + 1].kind == "and" or has_own)

    def _follows_its_verb(self, at: int, before: Fact | None) -> bool:
        """Japanese too writes ドラは1m and ツモ6m 打3m."""
        if not before or self[at + 1].kind == "object":
            return False
        headline = (
            before.word is self[at - 1] and self[at + 1].kind != "gap" and before.verb != Verb.DISCARDED
        )
        return headline or before.verb in (*verbs.DORA, Verb.POND)

    def _ask(self, at: int, word: Token) -> None:
        if word.kind == "why" and any(fact.verb in verbs.TOPICS for fact in self.facts.values()):
            return
        backwards = word.meaning in ("last", "could_not") or (self.verbs_last and word.meaning == "either")
        nearby = self._outwards(at, -1 if backwards else 1)
        # "Is that legal?" and 可以吗 look back at the clause before; an English "can" does not.
        if word.meaning in ("either", "why") or not (nearby or word.text.isascii()):
            nearby += self._earlier()
        # In "a legal riichi kan", the riichi only says which kan.
        says_which = {self[to].start for to in self.facts if self[to + 1].meaning in verbs.KANS}
        askable = (fact for fact in nearby if fact.verb in verbs.ASKABLE and not fact.denied)
        if fact := next((fact for fact in askable if fact.word.start not in says_which), None):
            fact.asked = True

    def _time(self, at: int, word: Token) -> None:
        step = -1 if word.text.isascii() and word.meaning == "earlier" else 1
        for fact in self._outwards(at, step)[:1]:
            fact.when = word.meaning

    def _deny(self, at: int, step: int) -> None:
        """A "not" reaches its verb over grammar, but not over another word: 不小心打了 denies nothing."""
        for to in range(at + step, at + step * (_REACH_OF_NOT + 1), step):
            if fact := self.facts.get(to):
                fact.denied = not fact.asked
                return
            word = self[to]
            other_word = word.meaning == "unknown" and "\u3400" <= word.text <= "\u9fff"
            new_subject = word.kind == "seat" and word.meaning == "me" and word.text.lower() != "my"
            if other_word or (new_subject and step > 0) or word.kind in ("modal", "stop", "the_hand", "asks"):
                return

    def _name_subjects(self) -> None:
        """A subject holds for the verbs after it, up to the hand or to a claim on its own discard."""
        who: tuple[str, ...] = ()
        unused: list[Token] = []
        last, other = next(iter(self._earlier()), None), ""
        for at in range(len(self.parts)):
            word = self[at]
            if word.kind == "seat" and last and self._is_agent(at):
                last.who, last.subject = (word.meaning,), word
            elif word.kind == "seat" and self._is_source(at, last):
                if last and last in self.facts.values() and not self.verbs_last:
                    last.other = word.meaning
                else:
                    other = word.meaning
            elif word.kind in ("seat", "the_hand") or word[:2] == ("wind_of", "me"):
                if self[at - 1].kind not in ("seat", "and") or word.kind != "seat" or word.meaning == "me":
                    self.sentence.idle += unused
                    unused = []
                unused += [word] if word.meaning else []
                who = tuple(seat.meaning for seat in unused)
            elif (fact := self.facts.get(at)) and fact.verb not in verbs.TOPICS | verbs.DORA:
                fact.subject, fact.other = next(iter(unused), None), other
                fact.who = self._subject_of(fact, who, last)
                fact.after_stranger = not fact.who and self[at - 1].meaning == "unknown"
                last, unused, other = fact, [], ""
        self.sentence.idle += unused

    def _subject_of(self, fact: Fact, who: tuple[str, ...], last: Fact | None) -> tuple[str, ...]:
        if who == ("same",):
            told = [*(it for it in self.facts.values() if it.who)][::-1] + self._earlier()
            return next((it.who for it in told if not it.is_mine), SOMEONE)
        if fact.subject or not last:
            return who
        if fact.asked or (last.verb in verbs.DISCARDS and fact.verb in verbs.ANSWERS):
            return ()
        ends_turn = fact.verb in (Act.DISCARD, Verb.DISCARDED) and last.verb in (
            *verbs.SETS,
            Act.DRAW,
            Act.RIICHI,
        )
        return who or (last.who if ends_turn and "the_hand" not in self.kinds else ())

    def _is_agent(self, at: int) -> bool:
        """As in "discarded by the dealer"."""
        return has_role(self[at - 1 - has_role(self[at - 1], "article")], "agent")

    def _is_source(self, at: int, last: Fact | None) -> bool:
        """Whether a seat is the one that a tile came from or went to, rather than a subject."""
        following = next(self._towards(at, 1, _BESIDE + 1), None)
        if self[at].meaning == "me" or (following and following.verb == Verb.RIICHI_TILE):
            return False
        if self[at - 1][:2] == ("from", "before") or (last and last.verb == Verb.DEALS_IN and not following):
            return True
        owns = has_role(self[at + 1], "owner") or self[at + 1].kind in ("run", "from")
        taker = following if self.verbs_last or (following and following.asked) else last
        return owns and bool(taker and taker.verb in verbs.ANSWERS and taker.run)

    def _settled(self) -> list[Fact]:
        """The facts in order, with the words resolved that lean on their neighbours."""
        facts: list[Fact] = []
        for at, fact in sorted(self.facts.items()):
            last = facts[-1] if facts else None
            if fact.verb == Verb.DRAWS_OR_TSUMO:
                fact.verb = Act.DRAW if fact.run and not fact.asked else Act.TSUMO
            elif fact.verb == Verb.OFFERED:
                fact.verb, fact.who = Verb.DISCARDED, fact.who if fact.subject else SOMEONE
            elif fact.verb == Verb.MELDED and not fact.run and self[at + 1].kind in ("act", "extra"):
                self._hand_on(fact, self.facts[at + 1])
                continue
            elif fact.verb in verbs.KANS and last and last.verb == Extra.CHANKAN:
                fact.who, fact.run, fact.asked = (
                    fact.who if not fact.is_mine else SOMEONE,
                    fact.run or last.run,
                    False,
                )
            elif fact.verb == Act.OPEN_KAN and last and last.verb == Act.ADDED_KAN and not fact.subject:
                last.run, last.asked = last.run or fact.run, last.asked or fact.asked
                continue
            elif fact.verb == Act.DRAW and not fact.run and self._is_yet_to_come(fact):
                continue
            elif fact.verb == Verb.RIICHI_TILE:
                self._add_riichi_tile(fact, facts)
                continue
            facts.append(fact)
        return facts

    def _is_yet_to_come(self, draw: Fact) -> bool:
        """As in "before my next draw" and 还没轮到我摸牌."""
        return "not" in self.kinds or draw.when == "earlier"

    @staticmethod
    def _hand_on(helper: Fact, fact: Fact) -> None:
        """In "never called riichi", what was said of "called" is meant for the riichi."""
        fact.who, fact.subject = helper.who, helper.subject
        fact.denied |= helper.denied

    @staticmethod
    def _add_riichi_tile(fact: Fact, facts: list[Fact]) -> None:
        """In "south pons east's riichi tile", the riichi came first."""
        claim = facts[-1] if facts and facts[-1].verb in verbs.ANSWERS else None
        if fact.subject:
            fact.verb, fact.run = Act.RIICHI, fact.run or (claim.run if claim else None)
            facts.insert(len(facts) - bool(claim), fact)
        elif claim:
            claim.run = claim.run or fact.run
        elif fact.run:
            fact.verb, fact.who = Act.RIICHI, SOMEONE
            facts.append(fact)

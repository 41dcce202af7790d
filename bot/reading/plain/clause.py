"""One clause: which verb owns which tiles, and which verbs are denied or asked about."""

from collections.abc import Iterator
from itertools import takewhile

from bot.reading.lexicon import Token
from bot.reading.plain import verbs
from bot.reading.plain.facts import Fact, Sentence
from bot.reading.plain.runs import STOP, Part, Run
from bot.reading.plain.verbs import Verb
from bot.reading.plain.words import has_role
from rules.events import Act

BESIDE = 3
_REACH = 16
_REACH_OF_NOT = 6
_RUN = STOP._replace(kind="run")


class Clause:
    """`facts` are its verbs by their places. `verbs_last` is for Japanese, where tiles come first."""

    def __init__(self, parts: list[Part], sentence: Sentence, verbs_last: bool, question_mark: bool) -> None:
        self.parts, self.sentence, self.verbs_last = parts, sentence, verbs_last
        self.words = {at: part for at, part in enumerate(parts) if isinstance(part, Token)}
        self.kinds = {word.kind for word in self.words.values()}
        self.question_mark = question_mark
        self.asks = question_mark or not self.kinds.isdisjoint(("asks", "modal", "why"))
        self.strange = any(word.meaning == "unknown" and word.text.isalnum() for word in self.words.values())
        self.facts = {
            at: Fact(word.meaning, word)
            for at, word in self.words.items()
            if word.kind in ("act", "extra", "option")
        }

    def __getitem__(self, at: int) -> Token:
        return self.words.get(at) or (_RUN if 0 <= at < len(self.parts) else STOP)

    def mark_verbs(self) -> None:
        for fact in self.facts.values():
            fact.in_question = self.question_mark or "asks" in self.kinds
        for at, part in enumerate(self.parts):
            if isinstance(part, Run):
                self._place(at, part)
            elif part.kind == "modal" or (part.kind == "why" and "modal" not in self.kinds):
                self._ask(at, part)
            elif part.kind == "when":
                self._time(at, part)
        for at, word in self.words.items():
            step = 1 if word.meaning == "next" else -1
            if word.kind == "option":
                self.facts[at].denied |= self._is_forbidden(at)
            elif word.kind == "hedge" or (word.kind == "not" and not self._deny(at, step)):
                self._doubt(at, step)
        for at, fact in self.facts.items():
            declared = fact.verb == Act.RIICHI or (fact.verb == Verb.IN_RIICHI and fact.word.text.isascii())
            if declared and not (fact.denied or fact.doubted):
                fact.doubted = self._strange_auxiliary(at)
        self.sentence.strange |= self.strange
        if self.strange and self.asks:
            self.sentence.strange_question |= not any(it.verb in verbs.SUBJECTS for it in self.facts.values())

    def towards(self, at: int, step: int, reach: int = _REACH) -> Iterator[Fact]:
        places = range(at + step, at + step * (reach + 1), step)
        return (self.facts[to] for to in places if to in self.facts)

    def _outwards(self, at: int, step: int, reach: int = _REACH) -> list[Fact]:
        return [*self.towards(at, step, reach), *self.towards(at, -step, reach)]

    def earlier(self) -> list[Fact]:
        """The last facts of the clauses before this one, the latest first."""
        return self.sentence.facts[:-_REACH:-1]

    def _place(self, at: int, run: Run) -> None:
        """Give tiles to the nearest verb that lacks them, on the side where the language puts it."""
        before = next(self.towards(at, -1), None)
        after = self._verb_after(at)
        in_pond = after and after.verb == Verb.POND and after in self.towards(at, 1, BESIDE)
        step = 1 if in_pond or (self.verbs_last and not self._follows_its_verb(at, before)) else -1
        beside = [*self.towards(at, -1, BESIDE), *self.towards(at, 1, BESIDE if self.verbs_last else 0)]
        takers = [
            *(fact for fact in (before, after)[::-step] if fact and fact.verb in verbs.WITH_TILES),
            *(fact for fact in beside if fact.verb in verbs.SELDOM_WITH_TILES),
            *(fact for fact in self._outwards(at, step) if fact.verb in verbs.WITH_TILES),
        ]
        taker = next((fact for fact in takers if not fact.run), None)
        owner = self[at - 1 - has_role(self[at - 1], "owner", "subject")]
        last = next(iter(self.earlier()), None)
        stands_alone = len(self.parts) <= BESIDE and not self.facts
        if before and before.run and before.verb in verbs.DISCARDS and has_role(self[at - 1], "article"):
            before.run = Run(before.run.pieces + run.pieces)
        elif taker:
            taker.run = run
            # 上家が切った9mをカン: one tile, both verbs.
            shared = self.verbs_last and taker is after and before in beside
            if shared and before and before.verb in (Verb.DISCARDED, Act.DRAW):
                before.run = before.run or run
        elif owner.kind == "seat" and owner.meaning != "me":
            self.facts[at] = Fact(Act.DISCARD, owner, run=run)
        elif last and last.verb in verbs.WITH_TILES and not last.run and stands_alone:
            last.run = run
        else:
            self.sentence.loose.append(run)

    def _verb_after(self, at: int) -> Fact | None:
        """The next verb, unless it begins another part of the sentence or has tiles of its own."""
        to = next((to for to in range(at + 1, at + _REACH) if to in self.facts), None)
        if to is None or self.verbs_last:
            return None if to is None else self.facts[to]
        has_own = self[to + 1].kind == "run" or (self[to + 1].kind, self[to + 2].kind) == ("gap", "run")
        return None if has_own or self[at + 1].kind == "and" else self.facts[to]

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
        if word.meaning == "next" and self[at + 1].meaning == "unknown":
            nearby = list(self.towards(at, 1))
        # "Is that legal?" and 可以吗 look back at the clause before; an English "can" does not.
        if word.meaning in ("either", "why") or not (nearby or word.text.isascii() or self.strange):
            nearby += self.earlier()
        # In "a legal riichi kan", the riichi only says which kan.
        says_which = {self[to].start for to in self.facts if self[to + 1].meaning in verbs.KANS}
        askable = (fact for fact in nearby if fact.verb in verbs.ASKABLE and not fact.denied)
        if fact := next((fact for fact in askable if fact.word.start not in says_which), None):
            fact.asked = True
            fact.in_question |= fact in self.facts.values()
        elif word.kind == "modal":
            self.strange = True

    def _time(self, at: int, word: Token) -> None:
        step = -1 if word.text.isascii() and word.meaning == "earlier" else 1
        for fact in self._outwards(at, step)[:1]:
            fact.when = word.meaning

    def _deny(self, at: int, step: int) -> bool:
        """Whether a "not" finds its verb. It reaches over grammar, but not over another word."""
        for to in range(at + step, at + step * (_REACH_OF_NOT + 1), step):
            nearby = self._outwards(to, step) if self[to] is _RUN else []
            owners = (fact for fact in nearby if fact.run is self.parts[to])
            if fact := self.facts.get(to) or next(owners, None):
                fact.denied = not fact.asked
                return True
            word = self[to]
            other_word = word.meaning == "unknown" and "\u3400" <= word.text <= "\u9fff"
            new_subject = (
                word.kind in ("seat", "wind_of")
                and word.meaning == "me"
                and word.text.lower() not in ("my", "as")
            )
            if other_word or (new_subject and step > 0) or word.kind in ("modal", "stop", "the_hand", "asks"):
                return word.kind == "modal"
        return False

    def _strange_auxiliary(self, at: int) -> Token | None:
        """An unknown word where the language would say "will", "never" or "Bob" of this verb."""
        step = 1 if self.verbs_last else -1
        for to in range(at + step, at + step * (BESIDE + 1), step):
            word, parted = self[to], self[max(to, to - step)].spaced
            if word.kind != "gap" or (parted and not word.text.isascii()):
                break
            if word.meaning == "unknown":
                return word if word.text.isalnum() else None
        return None

    def _is_forbidden(self, at: int) -> bool:
        """As in "kuitan is not allowed" and 禁止食断."""
        after = takewhile(lambda to: to not in self.facts, range(at + 1, at + BESIDE))
        words = [self[at - 1], *map(self.__getitem__, after)]
        return any(
            it.kind == "not" or it.meaning in ("cannot", "could_not") or has_role(it, "rule_is_off")
            for it in words
        )

    def _doubt(self, at: int, step: int) -> None:
        """The word bears on the next verb or, as in "but I didn't", on the clause before."""
        elliptic = not (self.facts or self.strange or "the_hand" in self.kinds)
        nearby = [*self.towards(at, step), *self.towards(at, -step, 2)]
        for fact in (self.earlier() if elliptic else nearby)[:1]:
            fact.doubted = self[at]

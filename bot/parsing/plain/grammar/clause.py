"""One clause: its words, its runs of tiles and a fact for each verb."""

from collections.abc import Iterator

from bot.parsing.lexicon import Token
from bot.parsing.plain.grammar.facts import Fact, Sentence
from bot.parsing.plain.grammar.runs import STOP, Part

# How many words away another one still stands beside a word, and how far any word bears on another.
BESIDE = 3
REACH = 16
RUN = STOP._replace(kind="run")


class Clause:
    """`facts` are its verbs by their places. `verbs_last` is for Japanese, where tiles come first."""

    def __init__(self, parts: list[Part], sentence: Sentence, verbs_last: bool, question_mark: bool) -> None:
        self.parts, self.sentence, self.verbs_last = parts, sentence, verbs_last
        self.words = {at: part for at, part in enumerate(parts) if isinstance(part, Token)}
        self.kinds = {word.kind for word in self.words.values()}
        in_question = question_mark or "asks" in self.kinds
        self.asks = in_question or not self.kinds.isdisjoint(("modal", "why"))
        self.unknown_words = any(
            word.meaning == "unknown" and word.text.isalnum() for word in self.words.values()
        )
        self.facts = {
            at: Fact(word.meaning, word, in_question=in_question)
            for at, word in self.words.items()
            if word.kind in ("act", "extra", "option")
        }

    def __getitem__(self, at: int) -> Token:
        """The word at a place. Tiles are `RUN`, and past either end stands `STOP`."""
        return self.words.get(at) or (RUN if 0 <= at < len(self.parts) else STOP)

    def towards(self, at: int, step: int, reach: int = REACH) -> Iterator[Fact]:
        """The facts on one side of a place, the nearest first."""
        places = range(at + step, at + step * (reach + 1), step)
        return (self.facts[to] for to in places if to in self.facts)

    def outwards(self, at: int, step: int) -> list[Fact]:
        """The facts on one side, and then those on the other."""
        return [*self.towards(at, step), *self.towards(at, -step)]

    def earlier(self) -> list[Fact]:
        """The last facts of the clauses before this one, the latest first."""
        return self.sentence.facts[:-REACH:-1]

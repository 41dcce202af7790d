"""What a sentence says: who did what with which tiles, and whether it is denied or asked about."""

from dataclasses import dataclass, field

from bot.parsing.lexicon import Token
from bot.parsing.plain.grammar.runs import Run
from bot.parsing.plain.verbs import Verb
from rules.core.tiles import Seat, Tiles

ME, SOMEONE = ("me",), ("someone",)
ABSOLUTE = frozenset(map(str, Seat))
BY_PLACE = frozenset({"right", "across", "left"})


@dataclass(slots=True, eq=False)
class Fact:
    """`who` is empty where no subject is known, which means the asker; `subject` is the word that named it.

    `other` is whose tile it was. `stranger` is an unknown word before the verb, which may be a name.
    `doubted` is a word by which it may never have happened: "almost", a "not" with no verb, an unknown one.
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
    stranger: str = ""
    when: str = ""
    doubted: Token | None = None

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
    """`loose` tiles belong to no verb, and `idle` seats do nothing; `silent` are those of them that the
    telling names, rather than the question. `unknown_words` says that there are words which we do not
    know, and `unknown_question` that a clause asks something in such words alone.
    """

    facts: list[Fact] = field(default_factory=list)
    loose: list[Run] = field(default_factory=list)
    idle: list[Token] = field(default_factory=list)
    silent: list[Token] = field(default_factory=list)
    unknown_words: bool = False
    unknown_question: bool = False

    @property
    def speaks_of_value(self) -> bool:
        return any(fact.verb == Verb.VALUE for fact in self.facts)

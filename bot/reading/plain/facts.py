"""What a sentence says: who did what with which tiles, and whether it is denied or asked about."""

from dataclasses import dataclass, field

from bot.reading.lexicon import Token
from bot.reading.plain.runs import Run
from rules.tiles import Tiles

ME, SOMEONE = ("me",), ("someone",)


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

"""A row of words from which facts are taken one by one."""

from dataclasses import dataclass, field

from bot.parsing.lexicon import EDGE, Token

_NEAR = 4


@dataclass(slots=True)
class Line:
    """A question's tokens while facts are taken out of them. Past either end stands a break."""

    text: str
    tokens: list[Token]
    taken: list[tuple[str, object, str]] = field(default_factory=list)
    copies: dict[int, int] = field(default_factory=dict)

    def __getitem__(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else EDGE

    def rest(self) -> list[Token]:
        """The tokens that are left, each as many times as `copies` says."""
        return [token for at, token in enumerate(self.tokens) for _ in range(self.copies.get(at, 1))]

    def near(self, at: int, step: int) -> int:
        """The place of the next word that way which is no gap, if one is near."""
        places = range(at + step, at + step * (_NEAR + 1), step)
        return next((to for to in places if self[to].kind != "gap"), at + step)

    def spot(self, first: int, last: int) -> str:
        return self.text[self[first].start : self[last].end]

    def take(self, option: str, value: object, first: int, last: int) -> None:
        self.taken.append((option, value, self.spot(first, last)))
        self.blank(first, last)

    def blank(self, first: int, last: int) -> None:
        for at in range(first, last + 1):
            self.tokens[at] = self.tokens[at]._replace(kind="gap", meaning="filler")

"""A ruling on every history that a story may stand for, and the question back where they differ."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rules.core.errors import Impossible, InputError
from rules.core.reuse import by_options_read
from rules.story.forks import Fork
from rules.story.undecided import Undecided, Way

MOST_HISTORIES = 64


class Ruling(Protocol):
    @property
    def verdict(self) -> object:
        """All on which two histories must agree."""

    @property
    def is_adverse(self) -> bool:
        """Whether it finds a foul, a furiten or a debt."""


Ruled = TypeVar("Ruled", bound=Ruling)


def rule_on_histories(question: Any, rule: Callable[[Any], Ruled]) -> Ruled:
    """`rule` takes a question with `events`, and gives the ruling on its one history or raises a `Fork`."""
    found, _ = _Search(rule).follow(question)
    if isinstance(found, InputError):
        raise found
    return found


@by_options_read
def _ways_on(at: tuple[Any, Fork], _: Any) -> tuple[Undecided, list[Any]]:
    """The question back, and the history to follow for each of its ways."""
    question, fork = at
    ways = (Way(it.label, it.values, replace(question, events=fork.telling(it))) for it in fork.branches)
    return Undecided(fork.key, ways, **fork.details), [replace(question, events=it) for it in fork.supposed]


class _Found(NamedTuple, Generic[Ruled]):
    """A ruling or what stands in its way, with what each of the `ways` of a question back comes to."""

    ruling: Ruled | InputError
    ways: list[object] | None = None

    @property
    def verdict(self) -> object:
        if isinstance(self.ruling, InputError):
            return self.ruling.key, self.ways
        return self.ruling.verdict


class _Search(Generic[Ruled]):
    def __init__(self, rule: Callable[[Any], Ruled]) -> None:
        self.rule, self.left = rule, MOST_HISTORIES

    def follow(self, question: Any) -> _Found[Ruled]:
        self.left -= 1
        try:
            ruling = self.rule(question)
        except Fork as fork:
            asking, supposed = _ways_on((question, fork), None)
            return self._branch(asking, supposed, presumed=fork.presumed, always=fork.always)
        except Undecided as asking:
            return self._branch(asking, (way.question for way in asking.ways), presumed=False, always=False)
        except InputError as error:
            return _Found(error)
        return _Found(ruling)

    def _branch(
        self, asking: Undecided, questions: Iterable[Any], *, presumed: bool, always: bool
    ) -> _Found[Ruled]:
        if self.left <= 0:
            return _Found(asking, [object()])  # unlike any other
        followed: list[tuple[Way, _Found[Ruled]]] = []
        for way, question in zip(asking.ways, questions, strict=True):
            found = self.follow(question)
            if presumed and not (followed or isinstance(found.ruling, InputError) or found.ruling.is_adverse):
                return found
            followed.append((way, found))
        possible = [it for it in followed if not isinstance(it[1].ruling, Impossible)] or followed[:1]
        first, verdicts = possible[0][1], [found.verdict for _, found in possible]
        # No answer would help a story that fails in the same way on every branch.
        fails = isinstance(first.ruling, InputError) and not isinstance(first.ruling, Undecided)
        if verdicts.count(first.verdict) == len(verdicts) and (fails or not always):
            return first
        return _Found(Undecided(asking.key, (way for way, _ in possible), **asking.details), verdicts)

"""A ruling on every history that a story may stand for, and the question back where they differ."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, Protocol, TypeVar

from rules.core.errors import Ambiguous, Impossible, InputError
from rules.story.forks import Branch, Fork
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


class _Search(Generic[Ruled]):
    def __init__(self, rule: Callable[[Any], Ruled]) -> None:
        self.rule, self.left = rule, MOST_HISTORIES

    def follow(self, question: Any) -> tuple[Ruled | InputError, object]:
        """The ruling, or what stands in its way, and what it comes to."""
        self.left -= 1
        try:
            ruling = self.rule(question)
        except Fork as fork:
            return self._branch(question, fork)
        except InputError as error:
            return error, error.key
        return ruling, ruling.verdict

    def _branch(self, question: Any, fork: Fork) -> tuple[Ruled | InputError, object]:
        if self.left <= 0:
            return _ask(question, fork, list(fork.branches)), object()
        followed: list[tuple[Branch, Ruled | InputError, object]] = []
        for branch in fork.branches:
            found, verdict = self.follow(replace(question, events=fork.supposing(branch)))
            if fork.presumed and not followed and not (isinstance(found, InputError) or found.is_adverse):
                return found, verdict
            followed.append((branch, found, verdict))
        possible = [it for it in followed if not isinstance(it[1], Impossible)]
        verdicts = [verdict for _, _, verdict in possible]
        if not possible or (verdicts.count(verdicts[0]) == len(verdicts) and not fork.always):
            return (possible or followed)[0][1:]
        return _ask(question, fork, [branch for branch, _, _ in possible]), (fork.key, verdicts)


def _ask(question: Any, fork: Fork, branches: list[Branch]) -> Ambiguous:
    ways = (Way(it.label, it.values, replace(question, events=fork.telling(it))) for it in branches)
    return Undecided(fork.key, ways, **fork.details)

"""A ruling on every history that a story may stand for, and the question back where they differ."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, Protocol, TypeVar

from rules.core.errors import Impossible, InputError
from rules.core.reuse import by_options_read
from rules.core.ruleset import Ruleset
from rules.round.fouls import Penalties
from rules.story.forks import Fork
from rules.story.reuse import penalties_in, with_penalties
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
# Takes a question with `events`, and gives the ruling on its one history or raises a `Fork`.
Rule = Callable[[Any, Ruleset, Penalties], Ruled]


def rule_on_histories(question: Any, rule: Rule[Ruled], rules: Ruleset, penalties: Penalties) -> Ruled:
    try:
        return rule(question, rules, penalties)
    except (Fork, Undecided):
        return rule(_one_for_all((question, rule), with_penalties(rules, penalties)), rules, penalties)


@by_options_read
def _one_for_all(asked: tuple[Any, Rule[Ruling]], rules: Ruleset) -> Any:
    """The question with the likeliest history, if every other one is ruled alike."""
    question, rule = asked
    found = _Search(question, lambda it: rule(it, rules, penalties_in(rules))).follow(question)
    if found.error:
        raise found.error
    return found.question


class _Found(NamedTuple):
    """What a story comes to: the ruling on `question`, or the `error` that stands in its way."""

    verdict: object
    question: Any = None
    is_adverse: bool = True
    error: InputError | None = None

    @property
    def is_dead_end(self) -> bool:
        return bool(self.error) and not isinstance(self.error, Undecided)


class _Search:
    def __init__(self, root: Any, rule: Callable[[Any], Ruling]) -> None:
        self.root, self.rule, self.left = root, rule, MOST_HISTORIES
        self.known: list[tuple[object, _Found, int]] = []  # each live state, its end, and the histories to it

    def follow(self, question: Any) -> _Found:
        self.left -= 1
        try:
            ruling = self.rule(question)
        except Fork as fork:
            return self._once(question, fork)
        except Undecided as doubt:
            return self._branch(question, doubt)
        except InputError as error:
            return _Found(error.key, error=error)
        return _Found(ruling.verdict, question, ruling.is_adverse)

    def _once(self, question: Any, fork: Fork) -> _Found:
        for live_state, found, histories in self.known:
            if live_state == fork.live_state and histories < self.left:
                self.left -= histories
                return found
        before, found = self.left, self._branch(question, fork)
        if fork.live_state:
            self.known.append((fork.live_state, found, before - self.left))
        return found

    def _branch(self, question: Any, doubt: Fork | Undecided) -> _Found:
        presumed, always = (doubt.presumed, doubt.always) if isinstance(doubt, Fork) else (False, False)
        followed: list[_Found] = []
        for history in _histories(question, doubt):
            # Past the limit, all that is asked of a way is that it leads somewhere.
            enough = self.left <= 0 and any(not it.is_dead_end for it in followed)
            if question is not self.root and (enough or self.left <= -MOST_HISTORIES):
                return _Found(object(), error=Undecided(doubt.key, ()))  # unlike any other
            followed.append(self.follow(history))
            if presumed and not followed[0].is_adverse:
                return followed[0]
        possible = {at: it for at, it in enumerate(followed) if not isinstance(it.error, Impossible)}
        # Something else has to be told first, and no button could tell it.
        if stuck := next((it for it in possible.values() or followed if it.is_dead_end), None):
            return stuck
        first, *others = possible.values()
        unfinished = isinstance(first.error, Undecided) and not first.error.ways
        if not (always or unfinished) and all(it.verdict == first.verdict for it in others):
            return first
        ways = (way for at, way in enumerate(_ways(question, doubt)) if at in possible)
        verdicts = [it.verdict for it in possible.values()]
        return _Found((doubt.key, verdicts), error=Undecided(doubt.key, ways, **doubt.details))


def _histories(question: Any, doubt: Fork | Undecided) -> list[Any]:
    if isinstance(doubt, Undecided):
        return [way.question for way in doubt.ways]
    return [replace(question, events=doubt.supposing(it)) for it in doubt.branches]


def _ways(question: Any, doubt: Fork | Undecided) -> list[Way]:
    if isinstance(doubt, Undecided):
        return [replace(way, question=_as_told(way.question)) for way in doubt.ways]
    return [Way(it.label, it.values, replace(question, events=doubt.telling(it))) for it in doubt.branches]


def _as_told(question: Any) -> Any:
    """Without what a history only supposes."""
    return replace(question, events=tuple(it for it in question.events if not it.filled))

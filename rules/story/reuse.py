"""One question is put to every preset, yet its events mostly play out alike under all of them."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import lru_cache
from typing import TypeVar, cast

from rules.core.errors import InputError
from rules.core.ruleset import Ruleset
from rules.round.state import Round
from rules.story.histories import MOST_HISTORIES

Asked = TypeVar("Asked", bound=Hashable)
Found = TypeVar("Found")
Play = Callable[[Asked, Ruleset], tuple[Round, Found]]


class _Noting:
    """Stands in for a ruleset, and keeps each option that is read as an attribute of its own."""

    __slots__ = ("__dict__", "_rules")

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def __getattr__(self, option: str) -> object:
        return vars(self).setdefault(option, getattr(self._rules, option))


def reused(play: Play[Asked, Found]) -> Play[Asked, Found]:
    """Play a question again only for rules that differ in an option that the play read.

    What it returns is shared, so callers must leave it as it is.
    """

    @lru_cache(maxsize=MOST_HISTORIES)
    def plays_of(question: Asked) -> list[tuple[dict[str, object], tuple[Round, Found] | InputError]]:
        return []

    def play_once(question: Asked, rules: Ruleset) -> tuple[Round, Found]:
        plays = plays_of(question)
        fitting = (it for read, it in plays if all(getattr(rules, name) == read[name] for name in read))
        if not (done := next(fitting, None)):
            noting = _Noting(rules)
            try:
                done = play(question, cast(Ruleset, noting))
            except InputError as error:
                done = error
            plays.append((vars(noting), done))
        if isinstance(done, InputError):
            raise done.with_traceback(None)
        table = copy(done[0])
        table.rules = rules
        return table, done[1]

    return play_once

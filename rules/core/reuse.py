"""One question is put to every preset, yet most of the work comes out alike under all of them."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar, cast

from rules.core.errors import InputError
from rules.core.ruleset import Ruleset

Asked = TypeVar("Asked", bound=Hashable)
Found = TypeVar("Found")
MOST_KEPT = 128


class _Noting:
    """Stands in for a ruleset, and keeps each option that is read as an attribute of its own."""

    __slots__ = ("__dict__", "_rules")

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def __getattr__(self, option: str) -> object:
        return vars(self).setdefault(option, getattr(self._rules, option))


def by_options_read(work: Callable[[Asked, Ruleset], Found]) -> Callable[[Asked, Ruleset], Found]:
    """Do the work again only for rules that differ in an option that it read.

    What it returns is shared, so callers must leave it as it is.
    """

    @lru_cache(maxsize=MOST_KEPT)
    def results_for(asked: Asked) -> list[tuple[dict[str, object], Found | InputError]]:
        return []

    def work_once(asked: Asked, rules: Ruleset) -> Found:
        results = results_for(asked)
        fitting = (
            it for it in results if all(getattr(rules, name) == value for name, value in it[0].items())
        )
        if not (done := next(fitting, None)):
            noting = _Noting(rules)
            try:
                done = vars(noting), work(asked, cast(Ruleset, noting))
            except InputError as error:
                done = vars(noting), error
            results.append(done)
        if isinstance(done[1], InputError):
            raise done[1].with_traceback(None)
        return done[1]

    return work_once

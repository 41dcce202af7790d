"""One question is put to every preset, yet most of the work comes out alike under all of them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, cast

from rules.core.errors import InputError
from rules.core.ruleset import Ruleset

Asked = TypeVar("Asked", bound=Hashable)
Found = TypeVar("Found")

# For each piece of work: every result so far, after the options that were read on the way to it.
_DONE: ContextVar[dict[Hashable, list[tuple[dict[str, object], Any]]]] = ContextVar("done")


@contextmanager
def reusing() -> Iterator[None]:
    """Results are kept for one answer only. Old rounds would cost memory, and slow the garbage collector."""
    token = _DONE.set({})
    try:
        yield
    finally:
        _DONE.reset(token)


class _Noting:
    """Stands in for a ruleset, and keeps each option that is read as an attribute of its own."""

    __slots__ = ("__dict__", "_rules")

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def __getattr__(self, option: str) -> object:
        return vars(self).setdefault(option, getattr(self._rules, option))


def by_options_read(work: Callable[[Asked, Ruleset], Found]) -> Callable[[Asked, Ruleset], Found]:
    """While `reusing`, do the work again only for rules that differ in an option that it read.

    What it returns is shared, so callers must leave it as it is.
    """

    def work_once(asked: Asked, rules: Ruleset) -> Found:
        results = _DONE.get({}).setdefault((work, asked), [])
        for done in results:
            if [getattr(rules, name) for name in done[0]] == [*done[0].values()]:
                break
        else:
            noting = _Noting(rules)
            try:
                done = vars(noting), work(asked, cast(Ruleset, noting))
            except InputError as error:
                done = vars(noting), error
            results.append(done)
        if isinstance(done[1], InputError):
            raise done[1].with_traceback(None)
        return cast(Found, done[1])

    return work_once

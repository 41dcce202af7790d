"""One question is put to every preset, yet most of the work comes out alike under all of them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain
from typing import Any, TypeVar, cast

from rules.core.errors import InputError
from rules.core.ruleset import Ruleset

Asked = TypeVar("Asked", bound=Hashable)
Found = TypeVar("Found")

# For each piece of work: every result so far, after the options that were read on the way to it.
_Done = dict[Hashable, list[tuple[dict[str, object], Any]]]
_DONE: ContextVar[_Done | None] = ContextVar("done", default=None)
_NOTHING: Any = object()


@contextmanager
def reusing() -> Iterator[None]:
    """Results are kept for one answer only. Old rounds would cost memory, and slow the garbage collector."""
    done: _Done = {}
    token = _DONE.set(done)
    try:
        yield
    finally:
        _DONE.reset(token)
        for _, found in chain(*done.values()):
            if isinstance(found, InputError):
                found.__traceback__ = None  # or its frames would wait, in a cycle, for the collector


class _Noting:
    """Stands in for a ruleset, and keeps each option that is read as an attribute of its own."""

    __slots__ = ("__dict__", "_rules")

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def __getattr__(self, option: str) -> object:
        return vars(self).setdefault(option, getattr(self._rules, option))


def _agree(rules: Ruleset, read: dict[str, object]) -> bool:
    """It stops at the first difference, so that it reads no option which the work itself would not."""
    return all(getattr(rules, option) == value for option, value in read.items())


def by_options_read(work: Callable[[Asked, Ruleset], Found]) -> Callable[[Asked, Ruleset], Found]:
    """While `reusing`, do the work again only for rules that differ in an option that it read.

    What it returns is shared, so callers must leave it as it is.
    """

    def work_once(asked: Asked, rules: Ruleset) -> Found:
        if (done := _DONE.get()) is None:
            return work(asked, rules)
        results = done.setdefault((work, asked), [])
        found = next((found for read, found in results if _agree(rules, read)), _NOTHING)
        if found is _NOTHING:
            noting = _Noting(rules)
            try:
                found = work(asked, cast(Ruleset, noting))
            except InputError as error:
                found = error
            results.append((vars(noting).copy(), found))
        if isinstance(found, InputError):
            raise found.with_traceback(None)
        return cast(Found, found)

    return work_once

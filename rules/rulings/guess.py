"""Is a hand worth what the asker thinks it is?"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from rules.rulings.questions import Guess
from rules.scoring.points import LIMIT_BASE, YAKUMAN_BASE

Holds = Literal["yes", "no", "depends", "more"]


class Worth(NamedTuple):
    """People name a win by one of its `totals` or by its `payments`, with the honba or without."""

    base: int
    totals: set[int]
    payments: list[set[int]]


def guessed_base(guess: Guess) -> int:
    """The base points of the limit that is named, or 0."""
    return sum(LIMIT_BASE[it] for it in guess if isinstance(it, str))


def check_guess(guess: Guess, leading: Sequence[Worth], untold: Iterable[Worth]) -> Holds | None:
    """A yes is for the `leading` cases, and `untold` are all that the question leaves open.

    "Is it 2,000?" may mean "at least", so a hand that is worth more gets no plain no.
    """
    base, figures = guessed_base(guess), {it for it in guess if isinstance(it, int)}

    def fits(case: Worth) -> bool:
        if base:
            return base in (case.base, min(case.base, YAKUMAN_BASE))
        return figures in case.payments or (len(guess) == 1 and figures <= case.totals)

    def exceeds(case: Worth) -> bool:
        return base < case.base if base else len(guess) == 1 and max(figures) < min(case.totals)

    if all(map(fits, leading)):
        return "yes"
    cases = [*leading, *untold]
    if any(map(fits, cases)):
        return "depends"
    if len(figures) > 1 and any(figures & case.totals for case in cases):  # They may be alternatives.
        return None
    return "more" if all(map(exceeds, leading)) else "no"

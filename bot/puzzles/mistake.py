"""Which of these mistakes has this penalty? It is dealt here, since the rules cannot read the books."""

from collections.abc import Callable
from functools import partial

from config.disputes import BOOKS, TOPICS, Case
from config.messages import Language, catalogue
from rules.core.ruleset import Ruleset
from rules.puzzles.model import Choice, Level, MistakeQuestion
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap, placed
from rules.round.fouls import Penalty

HOUSE_OPTIONS = ()
WORDING = "puzzle.mistake.case."
_ASKED = (Penalty.NONE, Penalty.DEAD_HAND, Penalty.CHOMBO)
# Those that one line tells in full, so that the books' exceptions do not come into it.
CASES = [key.removeprefix(WORDING) for key in catalogue(Language.ENGLISH) if key.startswith(WORDING)]


def case_of(name: str) -> Case:
    topic, _, case = name.partition("/")
    return TOPICS[topic].cases[case]


def _penalty(name: str, book: str) -> Penalty:
    return case_of(name).clauses[book].penalty


def _agreed(name: str) -> bool:
    """Whether the books agree, a warning being as good as nothing."""
    given = {_penalty(name, book) for book in BOOKS}
    return len(given) == 1 or given == {Penalty.NONE, Penalty.WARNING}


def solve(question: MistakeQuestion, rules: Ruleset) -> Choice:
    return tuple(name for name in question.cases if _penalty(name, rules.penalties) is question.penalty)


def offer(question: MistakeQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    return [(name,) for name in question.cases]


def _deal(
    is_right: Callable[[str], bool], is_wrong: Callable[[str], bool], pool: TilePool
) -> MistakeQuestion:
    book, asked = pool.rules.penalties, pool.pick(_ASKED)
    given = {name: _penalty(name, book) for name in CASES if not case_of(name).overruled_by(pool.rules)}
    right = pool.pick([name for name in given if given[name] is asked and is_right(name)])
    # Some would call a warning no penalty.
    alike = (asked, Penalty.WARNING) if asked is Penalty.NONE else (asked,)
    wrong = [(name,) for name in given if given[name] not in alike and is_wrong(name)]
    need(len(wrong) >= 3)
    return MistakeQuestion(asked, tuple(name for (name,) in placed((right,), pool.shuffled(wrong), pool)))


_BOOK = ("penalties",)
TRAPS = (
    Trap("common_mistakes", Level.EASY, partial(_deal, _agreed, _agreed), _BOOK),
    Trap("how_grave", Level.MEDIUM, partial(_deal, _agreed, bool), _BOOK),
    Trap("books_differ", Level.HARD, partial(_deal, lambda name: not _agreed(name), bool), _BOOK),
)

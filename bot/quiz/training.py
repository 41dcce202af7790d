"""What to practise next: puzzles near the player's rating, and the traps that caught them once more."""

from collections.abc import Sequence
from random import Random
from sqlite3 import Row

from bot.puzzles import traps_of
from rules.core.ruleset import Ruleset
from rules.puzzles import Kind, Level

STRENGTHS = {Level.EASY: 1000, Level.MEDIUM: 1200, Level.HARD: 1400}
SPREAD = 80  # how far from the rating a puzzle's strength strays
ELO_K, ELO_SCALE = 40, 400
REMEMBERED = 300  # answers
REST = 2  # answers before a missed trap comes back, and between two second tries
REVIEW_SHARE = 0.5


def rated(rating: int, level: Level, correct: bool) -> int:
    """Elo, against a puzzle of fixed strength."""
    expected: float = 1 / (1 + 10.0 ** ((STRENGTHS[level] - rating) / ELO_SCALE))
    return rating + round(ELO_K * (correct - expected))


def level_near(rating: int, rng: Random) -> Level:
    aim = rng.gauss(rating, SPREAD)
    return min(Level, key=lambda level: abs(STRENGTHS[level] - aim))


def _was_second_try(answers: Sequence[Row]) -> bool:
    """Whether the first of these came on a trap that was last answered wrongly."""
    return next((not it["correct"] for it in answers[1:] if it[:2] == answers[0][:2]), False)


def missed_trap(recent: Sequence[Row], kinds: Sequence[Kind], rules: Ruleset) -> tuple[Kind, str] | None:
    """Of the traps whose last answer was wrong, the one that has waited longest."""
    if any(_was_second_try(recent[age:]) for age in range(min(REST, len(recent)))):
        return None
    last: dict[tuple[str, str], bool] = {}
    for age, (kind, trap, correct) in enumerate(recent):
        last.setdefault((kind, trap), not correct and age >= REST)
    possible = {(kind, trap.name) for kind in kinds for trap in traps_of(kind, rules)}
    due = [(Kind(kind), trap) for (kind, trap), is_due in last.items() if is_due and (kind, trap) in possible]
    return due[-1] if due else None

"""Places and results at the end of a game. Scores are in the order of the first hand's seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules.core.ruleset import Ruleset, Uma
from rules.scoring.points import STICK

# By how many players have the return points or more. With none or all there is no uma.
_FLOATING = {1: (12, -1, -3, -8), 2: (8, 4, -4, -8), 3: (8, 3, 1, -12)}


@dataclass(frozen=True, slots=True)
class Result:
    """One player's. All but `place` and `score` are thousands, and a share may be a third."""

    place: int
    score: int
    over_return: Fraction
    sticks: Fraction
    uma: Fraction
    oka: Fraction

    @property
    def total(self) -> Fraction:
        return self.over_return + self.sticks + self.uma + self.oka


def places(rules: Ruleset, scores: Sequence[int]) -> tuple[int, ...]:
    ranked = sorted(scores, reverse=True)
    by_seat = len(set(scores)) < len(scores) and rules.ties == "seat_order"
    return tuple(1 + ranked.index(it) + by_seat * scores[:at].count(it) for at, it in enumerate(scores))


def uma_for(rules: Ruleset, scores: Sequence[int]) -> Uma:
    if isinstance(rules.uma, tuple):
        return rules.uma
    afloat = sum(score >= rules.return_points for score in scores) if rules.uma == "floating" else 0
    return _FLOATING.get(afloat, (0,) * rules.players)


def oka(rules: Ruleset) -> Fraction:
    return Fraction((rules.return_points - rules.starting_points) * rules.players, 1000)


def results(rules: Ruleset, scores: Sequence[int], sticks: int = 0) -> tuple[Result, ...]:
    """`sticks` are those left on the table."""
    ranked, uma = places(rules, scores), uma_for(rules, scores)
    leftover = Fraction(sticks * STICK if rules.leftover_sticks == "first_place" else 0, 1000)

    def result(place: int, score: int) -> Result:
        sharing = ranked.count(place)
        of_first = Fraction(place == 1, sharing)
        own_uma = Fraction(sum(uma[place - 1 : place - 1 + sharing]), sharing)
        over_return = Fraction(score - rules.return_points, 1000)
        return Result(place, score, over_return, leftover * of_first, own_uma, oka(rules) * of_first)

    return tuple(map(result, ranked, scores))

"""What do you need in the last hand?"""

from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from rules.core.events import By
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.game.progress import last_hand
from rules.puzzles.model import Choice, Level, NeedQuestion, choice
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import MOST_CHOICES, Trap, amounts
from rules.rulings.final import Climb, rule_final
from rules.rulings.questions import FinalQuestion
from rules.scoring.points import LIMIT_HAN, STICK, base_points, cannot_happen, honba_value, payments

HOUSE_OPTIONS = ("kiriage", "min_han", "sticks_go_to")
_COMMON_FU = (20, 25, 30, 40, 50)
_ANY_FU = (*_COMMON_FU, *range(60, 120, 10))
Payments = tuple[int, ...]


def climb_of(question: NeedQuestion, rules: Ruleset) -> Climb:
    climbs = rule_final(question.final, rules).climbs
    need(climbs)
    assert climbs
    return climbs[0]


def deals_last(player: Seat | None, rules: Ruleset) -> bool:
    return bool(player and last_hand(rules).seat_of(player - 1, rules.players) is Seat.EAST)


class Chase(NamedTuple):
    """What decides how much of the gap a win makes up."""

    way: str
    leader_deals: bool
    sticks: int
    honba: int

    @classmethod
    def of(cls, question: NeedQuestion, rules: Ruleset) -> "Chase":
        final = question.final
        leader = Seat(final.scores.index(max(final.scores)) + 1)
        return cls(question.way, deals_last(leader, rules), final.sticks or 0, final.honba or 0)

    def swing(self, paid: Payments, rules: Ruleset) -> tuple[int, int]:
        """What such a win brings the asker, and what it costs the leader."""
        honba = self.honba * honba_value(rules)
        gain = sum(paid) + honba + self.sticks * STICK * (rules.sticks_go_to == "any_winner")
        share = paid[0 if self.leader_deals else -1] + honba // len(paid)
        return gain, 0 if self.way == "ron" else share


@lru_cache(maxsize=4)
def _values(way: str, dealer: bool, fus: tuple[int, ...], rules: Ruleset) -> list[Payments]:
    by = By.TSUMO if way == "tsumo" else By.RON
    sizes = product(range(rules.min_han, LIMIT_HAN["yakuman"] + 1), fus)
    bases = {base_points(han, fu, rules) for han, fu in sizes if not cannot_happen(han, fu, by)}
    return sorted({payments(base, by, rules, dealer=dealer) for base in bases})


def solve(question: NeedQuestion, rules: Ruleset) -> Choice:
    least = climb_of(question, rules).needs[question.way]
    need(least)
    assert least
    return choice(least.payments)


def offer(question: NeedQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """The common values next to the right one."""
    common = _values(question.way, deals_last(question.final.me, pool.rules), _COMMON_FU, pool.rules)
    least = tuple(map(int, right))
    return amounts(least, sorted(common, key=lambda it: abs(sum(it) - sum(least))), pool)


def _gap(chase: Chase, dealer: bool, pool: TilePool) -> int:
    """A common value is the first to pass it, and none draws level: a tie would hang on the seats."""
    rules = pool.rules
    common, possible = (_values(chase.way, dealer, fus, rules) for fus in (_COMMON_FU, _ANY_FU))
    below = pool.aim(range(MOST_CHOICES))  # so many of the choices must be less
    least = pool.pick(common[below : len(common) - MOST_CHOICES + 1 + below])
    at = possible.index(least)
    short, enough = (sum(chase.swing(it, rules)) for it in (possible[max(at - 1, 0)], least))
    return pool.pick(range(short + 100 if at else 100, enough, 100))


def _deal(ways: tuple[str, ...], pool: TilePool, *, counters: bool = False, deals: float = 0) -> NeedQuestion:
    """The asker is second. `deals` are the odds that they deal the last hand."""
    rules, rng, dealer = pool.rules, pool.rng, pool.chance(deals)
    me = pool.pick([seat for seat in seats(rules.players) if deals_last(seat, rules) is dealer])
    leader, *others = pool.shuffled([seat for seat in seats(rules.players) if seat is not me])
    sticks, honba = (rng.randint(0, 2), rng.randint(1, 3)) if counters else (0, 0)
    chase = Chase(pool.pick(ways), deals_last(leader, rules), sticks, honba)
    gap = _gap(chase, dealer, pool)
    mine = rules.starting_points + rng.randrange(-1_000, 6_000, 100)
    rest = rules.starting_points * rules.players - sticks * STICK - 2 * mine - gap
    third = rest // 200 * 100 + rng.randrange(0, 5_000, 100)
    behind = [third, rest - third] if rules.players == 4 else [rest]
    need(min(behind) > 0 and max(behind) < mine)
    scores = {me: mine, leader: mine + gap, **dict(zip(others, behind, strict=True))}
    return NeedQuestion(
        FinalQuestion(tuple(scores[it] for it in sorted(scores)), sticks, me, honba), chase.way
    )


TRAPS = (
    Trap("gap_by_ron", Level.EASY, partial(_deal, ("ron",)), weight=0.6, cost=2),
    Trap("direct_hit", Level.EASY, partial(_deal, ("direct",)), cost=2),
    Trap("gap_by_tsumo", Level.MEDIUM, partial(_deal, ("tsumo",)), cost=2),
    Trap("sticks_count", Level.MEDIUM, partial(_deal, ("ron", "direct"), counters=True, deals=0.25), cost=2),
    Trap("tsumo_and_sticks", Level.HARD, partial(_deal, ("tsumo",), counters=True, deals=0.25), cost=2),
)

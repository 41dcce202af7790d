"""What do you need in the last hand?"""

from dataclasses import replace
from functools import partial
from itertools import product

from rules.core.events import By
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.game.progress import last_hand
from rules.puzzles.model import Choice, Level, NeedQuestion, choice
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap, amounts
from rules.rulings.final import Climb, rule_final
from rules.rulings.questions import FinalQuestion
from rules.scoring.points import LIMIT_HAN, STICK, base_points, cannot_happen, honba_value, payments

HOUSE_OPTIONS = ("kiriage", "min_han", "sticks_go_to")
_COMMON_FU = (20, 25, 30, 40, 50)
_SWING = {"ron": 1, "direct": 2, "tsumo": 1.3}  # for each point of the win
_WINS = {1: (1_000, 9_000), 2: (2_000, 11_000), 4: (6_000, 18_000)}  # the least and the most, by `min_han`


def climb_of(question: NeedQuestion, rules: Ruleset) -> Climb:
    climbs = rule_final(question.final, rules).climbs
    need(climbs)
    assert climbs
    return climbs[0]


def deals_last(player: Seat | None, rules: Ruleset) -> bool:
    return bool(player and last_hand(rules).seat_of(player - 1, rules.players) is Seat.EAST)


def solve(question: NeedQuestion, rules: Ruleset) -> Choice:
    """Where drawing level would do, the answer would hang on who sat where at first."""
    least, outright = (
        climb_of(question, it).needs[question.way]
        for it in (replace(rules, ties="seat_order"), replace(rules, ties="split"))
    )
    need(least and outright and least.payments == outright.payments)
    assert least
    return choice(least.payments)


def offer(question: NeedQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """The common values next to the right one, which must be common itself."""
    rules, by = pool.rules, By.TSUMO if question.way == "tsumo" else By.RON
    sizes = product(range(rules.min_han, LIMIT_HAN["yakuman"] + 1), _COMMON_FU)
    bases = {base_points(han, fu, rules) for han, fu in sizes if not cannot_happen(han, fu, by)}
    common = {payments(base, by, rules, dealer=deals_last(question.final.me, rules)) for base in bases}
    least = tuple(map(int, right))
    need(least in common)
    return amounts(least, sorted(common, key=lambda it: (abs(sum(it) - sum(least)), it)), pool)


def _deal(ways: tuple[str, ...], pool: TilePool, *, counters: bool = False, deals: float = 0) -> NeedQuestion:
    """The asker is second. `deals` are the odds that they deal the last hand."""
    rules, rng, way = pool.rules, pool.rng, pool.pick(ways)
    dealer = pool.chance(deals)
    me = pool.pick([seat for seat in seats(rules.players) if deals_last(seat, rules) is dealer])
    sticks = rng.randint(0, 2) if counters else 0
    honba = rng.randint(1, 3) if counters else 0
    # Values lie further apart as they grow, so each is as likely on this scale.
    least, most = _WINS[rules.min_han]
    win = least * (most / least) ** rng.random() * (1.5 if dealer else 1)
    gap = int(round((win + honba * honba_value(rules)) * _SWING[way], -2)) + sticks * STICK
    mine = rules.starting_points + rng.randrange(-1_000, 6_000, 100)
    rest = rules.starting_points * rules.players - sticks * STICK - 2 * mine - gap
    third = rest // 200 * 100 + rng.randrange(0, 5_000, 100)
    behind = [third, rest - third] if rules.players == 4 else [rest]
    need(min(behind) > 0 and max(behind) < mine)
    scores = pool.shuffled([mine + gap, *behind])
    scores.insert(me - 1, mine)
    return NeedQuestion(FinalQuestion(tuple(scores), sticks, me, honba), way)


TRAPS = (
    Trap("gap_by_ron", Level.EASY, partial(_deal, ("ron",)), weight=0.6, cost=5),
    Trap("direct_hit", Level.EASY, partial(_deal, ("direct",)), cost=5),
    Trap("gap_by_tsumo", Level.MEDIUM, partial(_deal, ("tsumo",)), cost=5),
    Trap("sticks_count", Level.MEDIUM, partial(_deal, ("ron", "direct"), counters=True, deals=0.25), cost=5),
    Trap("tsumo_and_sticks", Level.HARD, partial(_deal, ("tsumo",), counters=True, deals=0.25), cost=5),
)

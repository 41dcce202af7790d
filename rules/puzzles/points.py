"""How many points?"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules.core.events import Act, By
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.puzzles import valued
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap, amounts
from rules.puzzles.winning import WinningHand, about_fu, ruled
from rules.rulings.questions import WinQuestion
from rules.scoring.adapter import Score, score
from rules.scoring.points import LIMIT_HAN, base_points, cannot_happen, payments

HOUSE_OPTIONS = ("kiriage", "open_tanyao")


def solve(question: WinQuestion, rules: Ruleset) -> Choice:
    _, value = ruled(question, rules)
    need(value.han < LIMIT_HAN["sanbaiman"])
    return choice(value.payments)


def offer(question: WinQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """Ten fu or a han miscounted, the dealer's rate, the other rule on kiriage, and then worse slips."""
    rules, dealer = pool.rules, question.seat is Seat.EAST
    ruling, value = ruled(question, rules)
    by = ruling.claim.win.by
    paid = partial(payments, by=by, rules=rules, dealer=dealer)
    kiriage = base_points(value.han, value.fu, replace(rules, kiriage=not rules.kiriage))
    usual = [*map(paid, miscounts(value, by, rules, (-1, 0, 1))), paid(value.base, dealer=not dealer)]
    worse = map(paid, miscounts(value, by, rules, (-2, 2, -3, 3, 4, 6)))
    # A mangan is the commonest value by far, so it is often a wrong choice too.
    mangan = [paid(base_points(LIMIT_HAN["mangan"], value.fu, rules))] * pool.chance(0.6)
    return amounts(value.payments, [paid(kiriage), *mangan, *pool.shuffled(usual), *worse], pool)


def miscounts(value: Score, by: By, rules: Ruleset, han_steps: tuple[int, ...]) -> list[int]:
    """The base points with these errors in the han or, for a step of 0, with one in the fu."""
    near_fu = (30, 20 if value.fu == 25 else 40) if value.fu < 30 else (value.fu - 10, value.fu + 10)
    sizes = [(value.han + step, fu) for step in han_steps for fu in ([value.fu] if step else near_fu)]
    possible = (size for size in sizes if size[0] > 0 and not cannot_happen(*size, by))
    return [base for han, fu in possible if (base := base_points(han, fu, rules)) != value.base]


def _everyday(by: By | None, pool: TilePool, *, dealer: bool = False) -> WinQuestion:
    hand = valued.everyday(pool)
    hand.by = by or hand.by
    return _ask(hand, dealer=dealer)


def _ask(hand: WinningHand, *, dealer: bool) -> WinQuestion:
    hand.seat = Seat.EAST if dealer else hand.pool.pick(seats(hand.pool.rules.players)[1:])
    need(not hand.has_double_wind)
    return hand.ask(dora=True)


def _near_mangan(pool: TilePool) -> WinQuestion:
    hand = valued.closed(pool, 0.1)
    value = score(replace(hand.win, riichi=Act.RIICHI), pool.rules)
    need(value and value.han >= 3)
    return hand.ask(dora=True)


def _with_fu(build: Callable[[TilePool], WinningHand]) -> Callable[[TilePool], WinQuestion]:
    return partial(about_fu, lambda pool: build(pool).ask(dora=True))


TRAPS = (
    Trap("everyday_ron", Level.EASY, partial(_everyday, By.RON)),
    Trap("everyday_tsumo", Level.EASY, partial(_everyday, By.TSUMO)),
    Trap("dealer_rate", Level.MEDIUM, partial(_everyday, None, dealer=True)),
    Trap("seven_pairs_fu", Level.MEDIUM, _with_fu(valued.seven_pairs), weight=0.4),
    Trap("triplet_fu", Level.MEDIUM, _with_fu(partial(valued.with_triplets, count=1))),
    Trap("near_mangan", Level.MEDIUM, _near_mangan, ("kiriage",)),
    Trap("two_triplets", Level.HARD, _with_fu(partial(valued.with_triplets, count=2))),
    Trap("kan_fu", Level.HARD, _with_fu(partial(valued.with_kan, odds_of_orphans=0.6))),
    Trap("big_hand", Level.HARD, lambda pool: _ask(valued.big(pool), dealer=pool.chance(0.25))),
)

"""Who pays what?"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import product

from rules.core.events import Act, By, Event
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.puzzles import hands, valued
from rules.puzzles.model import Choice, Level
from rules.puzzles.points import miscounts
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap
from rules.puzzles.winning import SIMPLES, WinningHand, about_fu, ruled
from rules.rulings.questions import WinQuestion
from rules.scoring.points import STICK, honba_value, payments, rounded_up

HOUSE_OPTIONS = ("kiriage", "open_tanyao")
Paid = Mapping[Seat, int]


def solve(question: WinQuestion, rules: Ruleset) -> Choice:
    """Each payer as `seat:points`."""
    ruling, score = ruled(question, rules)
    need(ruling.accounts.changes and bool(score.yakuman) == bool(question.liable))
    return _spelled({seat: -it for seat, it in (ruling.accounts.changes or {}).items() if it < 0})


def paid_in(choice: Choice) -> dict[Seat, int]:
    return {Seat[seat.upper()]: int(points) for seat, points in (part.split(":") for part in choice)}


def _spelled(paid: Paid) -> Choice:
    return tuple(f"{seat}:{points}" for seat, points in sorted(paid.items()))


def offer(question: WinQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """Two doubts that owe nothing to each other: the hand's value, and the honba or the dealer's rate."""
    rules, dealer, honba = pool.rules, question.seat is Seat.EAST, question.honba or 0
    ruling, score = ruled(question, rules)
    by, others = ruling.claim.win.by, [seat for seat in seats(rules.players) if seat is not question.seat]
    payers = [event.seat for event in question.events or () if event.seat] or others

    def paid(base: int, dealer: bool, each: int) -> Paid:
        shares = payments(base, by, rules, dealer=dealer)
        return {seat: points + honba * each for seat, points in zip(payers, shares, strict=True)}

    each = honba_value(rules) // len(payers)
    if question.liable:
        ways = _shared_out(paid(score.base, dealer, each), question.liable)
    else:
        slips = miscounts(score, by, rules, (-2, -1, 1, 2) if score.limit else (0,))
        wrong_base = pool.pick(slips or miscounts(score, by, rules, (-1, 1)))
        wrong_each = pool.pick((0, 100 if each > 100 else honba_value(rules), STICK if by is By.RON else 300))
        rates = [(dealer, each), (dealer, wrong_each) if honba else (not dealer, each)]
        ways = [paid(base, *rate) for base, rate in product((score.base, wrong_base), rates)]
    choices = list(dict.fromkeys(map(_spelled, ways)))
    need(len(choices) == len(ways))
    return pool.shuffled(choices) if question.liable else sorted(choices, key=_total)


def _total(choice: Choice) -> int:
    return sum(paid_in(choice).values())


def _shared_out(usual: Paid, liable: Seat) -> list[Paid]:
    """As usual, all by the feeder, or half by them and half as usual."""
    total = sum(usual.values())
    halves = {seat: rounded_up(points // 2, 100) for seat, points in usual.items()}
    return [usual, {liable: total}, halves | {liable: halves.get(liable, 0) + total // 2}]


def _ask(hand: WinningHand, honba: int) -> WinQuestion:
    need(not hand.has_double_wind)
    question, players = hand.ask(dora=True), hand.pool.rules.players
    discarder = hand.seat.after(players, hand.pool.rng.randrange(1, players))
    events = (Event(Act.DISCARD, discarder, question.tile),) if hand.by is By.RON else None
    return replace(question, events=events, honba=honba)


def _deal(build: Callable[[TilePool], WinningHand], by: By, most_honba: int, pool: TilePool) -> WinQuestion:
    hand = build(pool)
    hand.by = by
    if not most_honba and pool.aim((False, True)):  # only the dealer's rate is the higher of the two
        hand.seat = Seat.EAST
    return _ask(hand, pool.rng.randint(bool(most_honba), most_honba))


def _liability(pool: TilePool) -> WinQuestion:
    hand, players = WinningHand(pool), pool.rules.players
    for _ in hands.DRAGONS:
        hand.add_triplet(hands.DRAGONS, called=True)
    hand.set_pair(SIMPLES)
    hand.fill()
    question = _ask(hand, 0)
    return replace(question, liable=hand.seat.after(players, pool.rng.randrange(1, players)))


_TRIPLETS = partial(_deal, partial(valued.with_triplets, count=2), By.TSUMO, 5)
_KAN = partial(_deal, partial(valued.with_kan, odds_of_orphans=0.6), By.RON, 5)
TRAPS = (
    Trap("everyday_ron", Level.EASY, partial(_deal, valued.everyday, By.RON, 0), weight=0.4, cost=2),
    Trap("everyday_tsumo", Level.EASY, partial(_deal, valued.everyday, By.TSUMO, 0), cost=2),
    Trap("honba_by_ron", Level.MEDIUM, partial(_deal, valued.everyday, By.RON, 4), weight=0.6, cost=2),
    Trap("honba_by_tsumo", Level.MEDIUM, partial(_deal, valued.everyday, By.TSUMO, 4), cost=2),
    Trap("two_triplets", Level.HARD, partial(about_fu, _TRIPLETS), cost=2),
    Trap("kan_fu", Level.HARD, partial(about_fu, _KAN), cost=2),
    Trap("liability", Level.HARD, _liability, ("liability",), weight=0.22, group="three choices"),
)

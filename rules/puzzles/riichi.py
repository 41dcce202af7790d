"""Which discards allow riichi?"""

from collections.abc import Callable, Sequence
from functools import partial

from rules.hand import Hand
from rules.puzzles import hands, knots
from rules.puzzles.dealer import Dealer
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.trap import Trap, tile_choices
from rules.questions import Held, RiichiQuestion
from rules.readings import fifth_tile_waits, waits, waits_by_discard
from rules.riichi import rule_riichi
from rules.round import LIVE_WALL
from rules.ruleset import Ruleset
from rules.tiles import COPIES, Tile, Tiles, distinct, parse

HOUSE_OPTIONS = ("furiten_riichi",)
_SMALL: knots.Layouts = {(5,): 2, (7,): 1, (8,): 6, (10,): 1, (5, 5): 3}
_LARGE: knots.Layouts = {(7,): 1, (8,): 8, (10,): 3, (11,): 1}


def solve(question: RiichiQuestion, rules: Ruleset) -> Choice:
    return choice(rule_riichi(question, rules).discards)


def offer(question: RiichiQuestion, right: Choice, dealer: Dealer) -> list[Choice]:
    hand, rules, legal = question.hand.hand, dealer.rules, parse("".join(right))
    looks_ready = [tile for tile in distinct(hand.concealed) if _looks_ready(hand.minus(tile), rules)]
    near = hands.neighbours(looks_ready, 2)

    def unlikeliness(tile: Tile) -> tuple[bool, bool]:
        return tile not in looks_ready, tile not in near

    decoys = sorted(
        dealer.shuffled([t for t in distinct(hand.concealed) if t not in legal]), key=unlikeliness
    )
    return tile_choices(tuple(dealer.shuffled(legal)), decoys, dealer.rng, or_none=True)


def _looks_ready(hand: Hand, rules: Ruleset) -> bool:
    return bool(waits(hand, rules) or fifth_tile_waits(hand, rules))


def _drawn(dealer: Dealer, hand: Hand) -> Hand:
    """With one more tile, which mostly seems to fit, and never wins."""
    found = waits(hand, dealer.rules) + fifth_tile_waits(hand, dealer.rules)
    fitting = dealer.chance(0.7) and hands.look_alikes(dealer, hand, found)
    return hand.plus(dealer.pick(fitting or [t for t in hands.neighbours(hand.concealed) if t not in found]))


def _search(dealer: Dealer, build: Callable[[], Hand], counts: Sequence[int]) -> Hand:
    """A hand that has drawn. How many discards leave it ready is drawn first, or one could guess that."""
    count = dealer.pick(counts)
    return hands.search(
        lambda: _drawn(dealer, build()),
        lambda hand: min(len(waits_by_discard(hand, dealer.rules)), max(counts)) == count,
    )


def _simple(dealer: Dealer, *others: Tiles) -> Hand:
    return _search(dealer, knots.ready(dealer, _SMALL, *others), (1, 1, 1, 2, 2, 3, 3))


def _ask(
    dealer: Dealer, hand: Hand, *, points: int | None = None, wall: int | None = None, furiten: bool = False
) -> RiichiQuestion:
    rng, rules = dealer.rng, dealer.rules
    live = LIVE_WALL[rules.players]
    wall = live - rng.randint(5 * rules.players, 12 * rules.players) if wall is None else wall
    found = distinct(tile for tiles in waits_by_discard(hand, rules).values() for tile in tiles)
    laid = dealer.lay(hand)
    pond = list(dealer.pond((live - wall - 1) // rules.players, found + hand.concealed))
    if furiten:
        pond[rng.randrange(1, len(pond))] = dealer.take(dealer.pick(found), keeps_red=True)
    points = rng.randrange(8_000, 42_000, 100) if points is None else points
    return RiichiQuestion(Held(laid, laid.concealed[-1]), discards=tuple(pond), points=points, wall=wall)


def _spare_tile(dealer: Dealer) -> RiichiQuestion:
    return _ask(dealer, _simple(dealer))


def _open_hand(dealer: Dealer) -> RiichiQuestion:
    """A called set, or a closed kan, which only looks like one."""
    tile = dealer.pick(hands.HONOURS)
    hand = _simple(dealer, (tile,) * 3)
    if dealer.chance(0.7):
        return _ask(dealer, hands.with_kan(hand, tile, closed=dealer.chance(0.85)))
    spare = dealer.pick(list(waits_by_discard(hand, dealer.rules)))
    return _ask(dealer, hands.with_call(dealer, hand.minus(spare)).plus(spare))


def _second_discard(dealer: Dealer) -> RiichiQuestion:
    return _ask(dealer, _search(dealer, knots.ready(dealer, _SMALL), (2, 3, 4)))


def _short_wall(dealer: Dealer) -> RiichiQuestion:
    return _ask(dealer, _simple(dealer), wall=dealer.rng.randint(0, dealer.rules.players + 1))


def _few_points(dealer: Dealer) -> RiichiQuestion:
    return _ask(dealer, _simple(dealer), points=dealer.pick((400, 700, 900, 1000, 1000, 1100, 1300)))


def _furiten_riichi(dealer: Dealer) -> RiichiQuestion:
    return _ask(dealer, _simple(dealer), furiten=True)


def _hidden_discard(dealer: Dealer) -> RiichiQuestion:
    return _ask(dealer, _search(dealer, knots.ready(dealer, _LARGE), (2, 3, 3, 4, 4)))


def _pairs_or_runs(dealer: Dealer) -> RiichiQuestion:
    return _ask(dealer, _search(dealer, partial(hands.paired_runs, dealer), (2, 3, 4)))


def _fifth_tile(dealer: Dealer) -> RiichiQuestion:
    """One discard leaves no wait but the tile of the player's own kan."""
    build = knots.with_wait_melded(dealer, _SMALL, closed=True)
    hand = hands.search(build, lambda it: len(waits(Hand(it.concealed), dealer.rules)) == 1, COPIES)
    return _ask(dealer, _drawn(dealer, hand))


TRAPS = (
    Trap("spare_tile", Level.EASY, _spare_tile),
    Trap("open_hand", Level.EASY, _open_hand),
    Trap("second_discard", Level.MEDIUM, _second_discard),
    Trap("short_wall", Level.MEDIUM, _short_wall, ("riichi_min_wall",)),
    Trap("few_points", Level.MEDIUM, _few_points, ("riichi_min_points",)),
    Trap("furiten_riichi", Level.MEDIUM, _furiten_riichi),
    Trap("hidden_discard", Level.HARD, _hidden_discard),
    Trap("pairs_or_runs", Level.HARD, _pairs_or_runs, weight=0.15),
    Trap("fifth_tile", Level.HARD, _fifth_tile, ("fifth_tile",), weight=0.7),
)

"""Name all the waits."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.hand import Hand
from rules.puzzles import hands
from rules.puzzles.dealer import Dealer
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.trap import Trap, tile_choices
from rules.questions import Held, WaitsQuestion
from rules.readings import Shape, fifth_tile_waits, readings, waits
from rules.ruleset import Ruleset
from rules.tiles import COPIES, Tiles
from rules.waits import rule_waits

HOUSE_OPTIONS = ()
MANY = 4  # waits, or more


def solve(question: WaitsQuestion, rules: Ruleset) -> Choice:
    return choice(rule_waits(question, rules).waits)


def offer(question: WaitsQuestion, right: Choice, dealer: Dealer) -> list[Choice]:
    hand, rules = question.hand.hand, dealer.rules
    found = waits(hand, rules)
    obvious = {tile for it in readings(hand, rules) if it.shape is Shape.TWO_SIDED for tile in it.waits}
    hidden_first = sorted(dealer.shuffled(found), key=lambda tile: tile in obvious)
    decoys = dict.fromkeys((*fifth_tile_waits(hand, rules), *hands.look_alikes(dealer, hand, found)))
    return tile_choices(tuple(hidden_first), list(decoys), dealer.rng, or_none=False)


def _ask(
    dealer: Dealer,
    build: Callable[[], Hand],
    counts: Sequence[int],
    wanted: Callable[[Hand, Tiles], object],
    most: int = 3,
) -> WaitsQuestion:
    """The number of waits is drawn first, or the commonest would be a good guess."""
    count = dealer.pick(counts)

    def fits(hand: Hand) -> object:
        found = waits(hand, dealer.rules)
        return min(len(found), MANY) == count and wanted(hand, found)

    return WaitsQuestion(Held(dealer.lay(hands.search(build, fits, most))))


def _shapes(hand: Hand, rules: Ruleset) -> list[Shape]:
    return [reading.shape for reading in readings(hand, rules)]


def _by_triplet(hand: Hand, found: Tiles) -> bool:
    return not set(hands.neighbours(found, 2)).isdisjoint(hands.triplets(hand))


def _beside_run(dealer: Dealer) -> WaitsQuestion:
    def wanted(hand: Hand, found: Tiles) -> bool:
        return not _by_triplet(hand, found) and len(_shapes(hand, dealer.rules)) == 1

    return _ask(dealer, partial(hands.ready, dealer, (2, 2, 3)), (1, 1, 1, 2), wanted)


def _two_pairs(dealer: Dealer) -> WaitsQuestion:
    build = partial(hands.two_pairs, dealer, (1, 2, 2))
    return _ask(dealer, build, (2,), lambda hand, found: not _by_triplet(hand, found))


def _seven_pairs(dealer: Dealer) -> WaitsQuestion:
    return _ask(dealer, partial(hands.seven_pairs, dealer), (1,), lambda hand, found: not found[0].is_honour)


def _long_run(dealer: Dealer) -> WaitsQuestion:
    def wanted(hand: Hand, found: Tiles) -> bool:
        return not _by_triplet(hand, found) and len(_shapes(hand, dealer.rules)) > 1

    return _ask(dealer, partial(hands.ready, dealer, (2, 3, 3)), (2, 2, 3), wanted)


def _beside_triplet(dealer: Dealer) -> WaitsQuestion:
    return _ask(dealer, partial(hands.ready, dealer, (2, 3, 3)), (1, 2, 2, 2, 3), _by_triplet)


def _two_suits(dealer: Dealer) -> WaitsQuestion:
    build = partial(hands.two_pairs, dealer, (1, 2, 2, 3))
    return _ask(dealer, build, (3, MANY, MANY), lambda hand, found: found[0].suit != found[-1].suit)


def _hidden_wait(dealer: Dealer) -> WaitsQuestion:
    def wanted(hand: Hand, found: Tiles) -> bool:
        shapes = _shapes(hand, dealer.rules)
        return len(shapes) > 2 and len(set(shapes)) > 1

    return _ask(dealer, partial(hands.ready, dealer, (2, 3, 3, 3, 4)), (3, MANY, MANY), wanted)


def _fifth_tile(dealer: Dealer) -> WaitsQuestion:
    build = partial(hands.ready, dealer, (2, 3, 3))
    return _ask(dealer, build, (1, 2, 2, 3), lambda hand, found: fifth_tile_waits(hand, dealer.rules), COPIES)


def _pairs_or_runs(dealer: Dealer) -> WaitsQuestion:
    def wanted(hand: Hand, found: Tiles) -> bool:
        return Shape.SEVEN_PAIRS in _shapes(hand, dealer.rules)

    return _ask(dealer, partial(hands.paired_runs, dealer), (2, 2, 3), wanted)


TRAPS = (
    Trap("beside_run", Level.EASY, _beside_run),
    Trap("two_pairs", Level.EASY, _two_pairs),
    Trap("seven_pairs", Level.EASY, _seven_pairs),
    Trap("long_run", Level.MEDIUM, _long_run),
    Trap("beside_triplet", Level.MEDIUM, _beside_triplet),
    Trap("two_suits", Level.MEDIUM, _two_suits),
    Trap("hidden_wait", Level.HARD, _hidden_wait),
    Trap("fifth_tile", Level.HARD, _fifth_tile),
    Trap("pairs_or_runs", Level.HARD, _pairs_or_runs),
)

"""Which kans are legal in riichi?"""

from collections.abc import Callable
from dataclasses import replace

from rules.hand import Hand
from rules.kan import riichi_test, rule_kan
from rules.puzzles import hands, knots
from rules.puzzles.dealer import Dealer, need
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.trap import Trap, subsets
from rules.questions import Held, KanQuestion, Source
from rules.readings import waits
from rules.reasons import Reason
from rules.round import LIVE_WALL
from rules.ruleset import Ruleset
from rules.tiles import COPIES, Tile, Tiles, distinct

HOUSE_OPTIONS = ()
MOST_SEARCHES = 50  # the rarest hands take long to find, and another trap will do
# A trap is a kind of hand, whatever the table's own rules then make of it.
_STRICT = Ruleset(kan_in_riichi="readings")
_TWO_WAYS = ((0, 0, 0, 1, 2, 3, 3, 3), (0, 0, 0, 1, 1, 1, 2, 2, 2))  # 11123444 and 111222333, as steps
# Small knots leave room for three suits, as in most hands. Large ones have shapes enough for a rare trap.
_SMALL: knots.Layouts = {(5, 5): 7, (7,): 0.7, (8,): 7, (10,): 2, (2, 8): 2}
_LARGE: knots.Layouts = {(8,): 2.3, (10,): 1, (11,): 5, (8, 5): 6, (5, 8): 5, (2, 8): 3}


def solve(question: KanQuestion, rules: Ruleset) -> Choice:
    return choice(distinct(kan.tile for kan in rule_kan(question, rules).kans if kan.legal))


def offer(question: KanQuestion, right: Choice, dealer: Dealer) -> list[Choice]:
    hand = question.hand.hand
    if question.tile:
        hand = hand.plus(question.tile)
    size = COPIES if question.tile else 3
    tiles = [tile for tile in distinct(hand.concealed) if len(hand.copies(tile)) == size]
    need(len(tiles) in (1, 2))
    return subsets(tiles)


def _ask(dealer: Dealer, hand: Hand, tile: Tile | None = None, source: Source = Source.DRAW) -> KanQuestion:
    """Where riichi allows no kan at all, the question is whether the player is in it."""
    rules = dealer.rules
    return KanQuestion(
        Held(dealer.lay(hand)),
        tile=dealer.take(tile) if tile else None,
        riichi=rules.kan_in_riichi != "never" or dealer.chance(),
        from_=source,
        wall=dealer.rng.randint(8, LIVE_WALL[rules.players] - 6 * rules.players),
        kans=0,
    )


def _search(dealer: Dealer, layouts: knots.Layouts, wanted: Callable[[Hand, Tile], object]) -> Hand:
    def fits(hand: Hand) -> bool:
        return bool(waits(hand, _STRICT)) and any(wanted(hand, tile) for tile in hands.triplets(hand))

    most = knots.most_alike(dealer)
    return hands.search(knots.ready(dealer, layouts, most=most), fits, most, MOST_SEARCHES)


def _waits_without(hand: Hand, tile: Tile) -> Tiles:
    """A quick look at the waits after a kan, for choosing hands. The ruling has the last word."""
    return waits(Hand(tuple(held for held in hand.concealed if held is not tile)), _STRICT)


def _keeps_waits(hand: Hand, tile: Tile) -> bool:
    return waits(hand, _STRICT) == _waits_without(hand, tile)


def _touches(hand: Hand, tile: Tile) -> int:
    """How many other kinds within a run's reach the hand holds."""
    return sum(tile.shifted(step) in hand.concealed for step in (-2, -1, 1, 2))


def _in_the_wait(hand: Hand, tile: Tile) -> bool:
    return tile in hands.neighbours(waits(hand, _STRICT), 2)


def _fails(reason: Reason | None, hand: Hand, tile: Tile) -> bool:
    suspect = _keeps_waits(hand, tile) and _touches(hand, tile) > 1
    return suspect and riichi_test(hand, tile, _STRICT).failed is reason


def _triplet_in_wait(dealer: Dealer) -> KanQuestion:
    return _ask(dealer, _search(dealer, _SMALL, lambda hand, tile: _touches(hand, tile) in (1, 2)))


def _called_kan(dealer: Dealer) -> KanQuestion:
    hand = _search(dealer, _SMALL, _keeps_waits)
    tile = dealer.pick([tile for tile in hands.triplets(hand) if _keeps_waits(hand, tile)])
    return _ask(dealer, hand, tile, dealer.pick(list(Source)))


def _hidden_wait(dealer: Dealer) -> KanQuestion:
    return _ask(dealer, _search(dealer, _SMALL, lambda hand, tile: _touches(hand, tile) > 1))


def _undrawn_tile(dealer: Dealer) -> KanQuestion:
    """Four were held all along, one of them in a run, and the tile drawn could take its place there."""
    suit, other = hands.suits(dealer)[:2]
    at, step = dealer.pick([(at, step) for at in range(9) for step in (-1, 1) if 0 <= at + 3 * step < 9])
    tile, *run = (suit[at + step * count] for count in range(4))
    held, drawn = (tile, run[-1]) if dealer.chance(0.6) else (run[-1], tile)
    core = hands.less_one(dealer, hands.knot(dealer, other, dealer.pick((1, 2)), pair=dealer.chance()))
    hand = hands.filled(dealer, core, (tile,) * 3, (held, *run[:2]))
    found = waits(hand, dealer.rules)
    need(found and drawn not in found)
    return _ask(dealer, hand, drawn)


def _last_tiles(dealer: Dealer) -> KanQuestion:
    return replace(_called_kan(dealer), from_=Source.DRAW, wall=dealer.pick((0, 0, 1, 2)))


def _lost_wait(dealer: Dealer) -> KanQuestion:
    """The kan keeps the plain waits, and loses one that needs the triplet broken up."""

    def wanted(hand: Hand, tile: Tile) -> bool:
        before, after = waits(hand, _STRICT), _waits_without(hand, tile)
        return (
            bool(after) and len(before) == len(after) + 1 and tile not in before and _touches(hand, tile) > 1
        )

    return _ask(dealer, _search(dealer, _LARGE, wanted))


def _lost_pairs(dealer: Dealer) -> KanQuestion:
    """The kan keeps a wait for a run, and loses one for which the triplet was one of two pairs."""

    def wanted(hand: Hand, tile: Tile) -> bool:
        before, after = waits(hand, _STRICT), _waits_without(hand, tile)
        return bool(after and {*before} - {*after, tile}) and tile in before and _touches(hand, tile) > 1

    return _ask(dealer, _search(dealer, _LARGE, wanted))


def _lost_shape(dealer: Dealer) -> KanQuestion:
    def wanted(hand: Hand, tile: Tile) -> bool:
        return _in_the_wait(hand, tile) and _fails(Reason.SHAPE_LOST, hand, tile)

    return _ask(dealer, _search(dealer, _LARGE, wanted))


def _lost_reading(dealer: Dealer) -> KanQuestion:
    """Finished tiles that can be read in two ways, with the wait somewhere else."""
    steps = dealer.pick(_TWO_WAYS)
    suit, other = hands.suits(dealer)[:2]
    first = dealer.rng.randrange(len(suit) - steps[-1])
    finished = tuple(suit[first + step] for step in steps)
    pair = len(finished) % 3 == 0
    rest = hands.knot(dealer, other, 1 if pair else dealer.pick((1, 2, 2)), pair=pair)
    hand = hands.filled(dealer, finished + hands.less_one(dealer, rest))
    triplets = hands.triplets(hand)
    need(any(_fails(Reason.READING_LOST, hand, tile) for tile in triplets))
    return _ask(dealer, hand, dealer.pick(triplets) if len(triplets) > 2 else None)


def _tangled_triplet(dealer: Dealer) -> KanQuestion:
    def wanted(hand: Hand, tile: Tile) -> bool:
        return (_touches(hand, tile) > 2 or _in_the_wait(hand, tile)) and _fails(None, hand, tile)

    return _ask(dealer, _search(dealer, _LARGE, wanted))


_TEST = ("kan_in_riichi",)
TRAPS = (
    Trap("triplet_in_wait", Level.EASY, _triplet_in_wait, _TEST),
    Trap("called_kan", Level.EASY, _called_kan, _TEST),
    Trap("hidden_wait", Level.MEDIUM, _hidden_wait, _TEST),
    Trap("undrawn_tile", Level.MEDIUM, _undrawn_tile, _TEST),
    Trap("last_tiles", Level.MEDIUM, _last_tiles, _TEST),
    Trap("lost_wait", Level.HARD, _lost_wait, _TEST, weight=0.45),
    Trap("lost_pairs", Level.HARD, _lost_pairs, _TEST, weight=0.4),
    Trap("lost_shape", Level.HARD, _lost_shape, _TEST, weight=0.6),
    Trap("lost_reading", Level.HARD, _lost_reading, _TEST, weight=0.25),
    Trap("tangled_triplet", Level.HARD, _tangled_triplet, _TEST, weight=0.7),
)

"""Which discard leaves the most useful tiles?"""

from functools import lru_cache, partial

from rules.core.hand import GivenHand, Hand
from rules.core.readings import waits, waits_by_discard
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile, distinct
from rules.puzzles import clusters, hands
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import Misdeal, TilePool, need
from rules.puzzles.trap import Trap, placed
from rules.puzzles.winning import SIMPLES
from rules.rulings.questions import WaitsQuestion
from rules.rulings.waits import rule_waits

HOUSE_OPTIONS = ()
CLEAR_LEAD = 2  # tiles
FEWEST_CHOICES = 3
MOST_PONDS = 30
_SMALL: clusters.Layouts = {(5,): 0.3, (7,): 1, (8,): 6, (5, 5): 4}
_LARGE: clusters.Layouts = {(8,): 3, (10,): 4, (5, 8): 3}
Useful = dict[Tile, dict[Tile, int]]


@lru_cache(maxsize=2)
def useful_after(question: WaitsQuestion, rules: Ruleset) -> Useful:
    """For each discard that leaves the hand nearest to a win, its useful tiles. The best is first."""
    ruling = rule_waits(question, rules)
    need(not ruling.complete)
    useful = {
        it.discard.plain: it.left(it.waits) if it.waits else ruling.improving_tiles(it)
        for it in ruling.resting_hands
        if it.discard
    }
    return dict(sorted(useful.items(), key=lambda item: -sum(item[1].values())))


def _is_clear(counts: list[int]) -> bool:
    counts.sort(reverse=True)
    return len(counts) >= FEWEST_CHOICES and counts[0] - counts[1] >= CLEAR_LEAD


def solve(question: WaitsQuestion, rules: Ruleset) -> Choice:
    useful = useful_after(question, rules)
    need(_is_clear([sum(tiles.values()) for tiles in useful.values()]))
    return choice([*useful][:1])


def offer(question: WaitsQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """The runners-up. A discard that sets the hand back is never offered, as its count means less."""
    return placed(right, [choice([tile]) for tile in useful_after(question, pool.rules)][1:], pool)


def _ask(pool: TilePool, hand: Hand) -> WaitsQuestion:
    laid = pool.lay(hand)
    return WaitsQuestion(GivenHand(laid, laid.concealed[-1]))


def _with_draw(pool: TilePool, hand: Hand) -> Hand:
    return hand.plus(pool.pick(hands.neighbours([it for it in hand.concealed if it in SIMPLES])))


def _tenpai(layouts: clusters.Layouts, pool: TilePool) -> WaitsQuestion:
    def wanted(hand: Hand) -> bool:
        found = waits_by_discard(hand, pool.rules)
        return len(found) >= FEWEST_CHOICES and not any(tile in found[tile] for tile in found)

    build = clusters.ready(pool, layouts)
    return _ask(pool, hands.search(lambda: _with_draw(pool, build()), wanted))


def _one_away(pool: TilePool) -> WaitsQuestion:
    """One tile of a tenpai hand has gone astray, and no tile stands alone as the plain discard."""

    def build() -> Hand:
        ready = hands.ready(pool, (1, 2))
        need(waits(ready, pool.rules))
        return _with_draw(pool, _with_draw(pool, Hand(hands.less_one(pool, ready.concealed))))

    def wanted(hand: Hand) -> bool:
        held = hand.concealed
        alone = (it for it in held if sum(near in hands.neighbours([it], 2) for near in held) == 1)
        return not (waits_by_discard(hand, pool.rules) or any(alone))

    return _ask(pool, hands.search(build, wanted))


def _seen_tiles(pool: TilePool) -> WaitsQuestion:
    """Some useful tiles lie among the player's own discards."""
    bare = _one_away(pool)
    useful = useful_after(bare, pool.rules)
    wanted = distinct(tile for tiles in useful.values() for tile in tiles)
    earlier = pool.pond(pool.rng.randint(3, 5), wanted)
    for _ in range(MOST_PONDS):
        seen = pool.shuffled([tile for tile in wanted if pool.left[tile] > 1])[: pool.rng.randint(1, 4)]
        if _is_clear([sum(tiles.values()) - sum(it in tiles for it in seen) for tiles in useful.values()]):
            return WaitsQuestion(bare.hand, (*earlier, *(pool.take(tile, keeps_red=True) for tile in seen)))
    raise Misdeal


TRAPS = (
    Trap("widest_wait", Level.EASY, partial(_tenpai, _SMALL)),
    Trap("many_sided", Level.MEDIUM, partial(_tenpai, _LARGE)),
    Trap("one_away", Level.MEDIUM, _one_away, weight=0.6, cost=16),
    Trap("one_suit", Level.HARD, partial(_tenpai, {(11,): 1})),
    Trap("seen_tiles", Level.HARD, _seen_tiles, weight=1.5, cost=16),
)

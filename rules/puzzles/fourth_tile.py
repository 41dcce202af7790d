"""In riichi, may I kan this tile, and why not?"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules.core.readings import waits
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, Tile, distinct
from rules.puzzles import hands, kan
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import TilePool, need
from rules.puzzles.trap import Trap
from rules.rulings.kan import rule_kan
from rules.rulings.questions import KanQuestion, Source

HOUSE_OPTIONS = ("fifth_tile",)
BARRED = ("barred",)  # by anything but a change of waits


def lost_waits(question: KanQuestion, rules: Ruleset) -> list[Tile]:
    """Whatever else bars the kan. Its own tile comes last."""
    hand, tile = question.hand.hand.plain(), question.tile
    assert tile
    before = waits(hand, rules)
    whole = hand.plus(tile.plain)
    four, *more = (it for it in distinct(whole.concealed) if len(whole.copies(it)) == COPIES)
    need(not more)
    after = waits(whole.with_closed_kan(four), rules)
    need(set(after) <= set(before))
    return sorted(set(before) - set(after), key=lambda it: (it is four, it))


def solve(question: KanQuestion, rules: Ruleset) -> Choice:
    """Nothing if it is legal, or a wait that it loses, or BARRED."""
    reasons, lost = rule_kan(question, rules).reasons, lost_waits(question, rules)
    need(reasons == (Reason.WAITS_CHANGE,) if lost else Reason.WAITS_CHANGE not in reasons)
    return choice(lost[:1]) or (BARRED if reasons else ())


def offer(question: KanQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """Two tiles that may be lost waits. Any but the right one is kept, or was never a wait."""
    hand, lost = question.hand.hand.plain(), lost_waits(question, pool.rules)
    found = waits(hand, pool.rules)
    decoys = [it for it in (*pool.shuffled(found), *hands.look_alikes(pool, hand, found)) if it not in lost]
    tiles = [*lost[:1], *pool.shuffled(decoys[:3])][:2]
    need(len(tiles) == 2)
    return [(), *(choice([tile]) for tile in pool.shuffled(tiles)), BARRED]


def _fourth(deal: Callable[[TilePool], KanQuestion], pool: TilePool) -> KanQuestion:
    """The fourth tile has come, for the triplet that is most in doubt."""
    question = deal(pool)
    if question.tile:
        return question
    hand = question.hand.hand.plain()
    tile = max(pool.shuffled(hands.triplets(hand)), key=partial(kan.touches, hand))
    return replace(question, tile=pool.take(tile))


def _trap(
    name: str, level: Level, deal: Callable[[TilePool], KanQuestion], weight: float, places: tuple[int, ...]
) -> Trap:
    def arises(rules: Ruleset) -> bool:
        return rules.kan_in_riichi != "never"

    return Trap(name, level, partial(_fourth, deal), ("kan_in_riichi",), arises, weight, places=places)


def _called_kan(pool: TilePool) -> KanQuestion:
    return kan.quiet_kan(pool, Source.DISCARD if pool.chance(0.8) else Source.DRAW)


def _last_tiles(pool: TilePool) -> KanQuestion:
    return replace(kan.quiet_kan(pool, Source.DRAW), wall=pool.pick((0, 0, 0, 1, 2)))


_BY_WAITS, _BY_MORE = (1, 1, 1, 0), (1, 0, 0, 1)
TRAPS = (
    _trap("triplet_in_wait", Level.EASY, kan.triplet_in_wait, 3, _BY_WAITS),
    _trap("called_kan", Level.EASY, _called_kan, 1, _BY_MORE),
    _trap("hidden_wait", Level.MEDIUM, kan.hidden_wait, 3, _BY_WAITS),
    _trap("split_triplet", Level.MEDIUM, kan.deep_triplet, 0.6, _BY_WAITS),
    _trap("last_tiles", Level.MEDIUM, _last_tiles, 1.2, _BY_MORE),
    _trap("lost_wait", Level.HARD, kan.deep_triplet, 3, _BY_WAITS),
    _trap("undrawn_tile", Level.HARD, kan.undrawn_tile, 1, _BY_MORE),
    _trap("lost_reading", Level.HARD, kan.lost_reading, 0.3, _BY_MORE),
)

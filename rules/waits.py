"""What is this hand waiting on, or how far is it from ready?"""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.hand import Hand
from rules.questions import WaitsQuestion
from rules.readings import fifth_tile_waits, waits, waits_by_discard
from rules.ruleset import Ruleset
from rules.scoring import shanten_by_sets, shanten_of, shanten_without_sets
from rules.tiles import COPIES, Tile, Tiles, distinct, kinds_in_play


@dataclass(frozen=True, slots=True)
class Outlook:
    """A resting hand after `discard`, if it needed one. `discards` include that one."""

    hand: Hand
    discard: Tile | None
    discards: Tiles
    waits: Tiles

    @classmethod
    def after(cls, hand: Hand, discard: Tile | None, discards: Tiles, rules: Ruleset) -> "Outlook":
        if discard:
            hand, discards = hand.minus(discard), (*discards, discard)
        return cls(hand, discard, discards, waits(hand, rules))

    @property
    def furiten_by(self) -> Tiles:
        return tuple(tile for tile in distinct(self.discards) if tile in self.waits)

    @property
    def live_waits(self) -> Tiles:
        return tuple(tile for tile, count in self.left(self.waits).items() if count)

    def left(self, tiles: Tiles) -> dict[Tile, int]:
        """How many of each tile the player cannot see."""
        seen = [tile.plain for tile in self.hand.tiles + self.discards]
        return {tile: COPIES - seen.count(tile) for tile in tiles}


def best_first(outlooks: Iterable[Outlook]) -> list[Outlook]:
    """The ready ones: those that can ron first, then the widest."""
    ready = (outlook for outlook in outlooks if outlook.waits)
    return sorted(ready, key=lambda it: (bool(it.furiten_by), -sum(it.left(it.waits).values())))


def ready_outlooks(hand: Hand, discards: Tiles, rules: Ruleset) -> list[Outlook]:
    return best_first(Outlook.after(hand, tile, discards, rules) for tile in waits_by_discard(hand, rules))


def all_outlooks(hand: Hand, discards: Tiles, rules: Ruleset) -> list[Outlook]:
    choices = (None,) if hand.is_resting else distinct(hand.concealed)
    return [Outlook.after(hand, tile, discards, rules) for tile in choices]


def shanten(outlook: Outlook, rules: Ruleset) -> int:
    """A hand with no wait is a step from ready at best, whatever its shape."""
    return 0 if outlook.waits else max(1, shanten_of(outlook.hand, rules.players))


def improving_tiles(outlook: Outlook, rules: Ruleset) -> dict[Tile, int]:
    """The draws that bring a hand nearer to ready, with how many of each can be left."""
    now, hand = shanten(outlook, rules), outlook.hand
    nearby = {tile.plain for tile in hand.concealed}
    nearby.update(near for tile in hand.concealed for step in (-2, -1, 1, 2) if (near := tile.shifted(step)))

    # One tile gains one step at most, so sets that lag behind seven pairs cannot overtake them.
    by_sets = shanten_by_sets(hand, rules.players) <= now

    def improves(tile: Tile) -> bool:
        drawn = hand.plus(tile)
        nearer = shanten_without_sets(drawn) < now or (
            by_sets and shanten_by_sets(drawn, rules.players) < now
        )
        return nearer and (now > 1 or bool(waits_by_discard(drawn, rules)))

    left = {tile: count for tile, count in outlook.left(kinds_in_play(rules.players)).items() if count}
    # Tiles far from the hand are all alike, but for being orphans or not, so one answers for its sort.
    far = {tile.is_orphan: tile for tile in left if tile not in nearby and left[tile] == COPIES}
    far_helps = {orphan: improves(tile) for orphan, tile in far.items()}
    return {
        tile: count
        for tile, count in left.items()
        if (improves(tile) if tile in nearby or count < COPIES else far_helps[tile.is_orphan])
    }


@dataclass(frozen=True, slots=True)
class WaitsRuling:
    """`outlooks` are the resting hand, or the hand after each of its best discards."""

    shanten: int
    outlooks: list[Outlook]
    fifth_tiles: Tiles

    @property
    def waits(self) -> Tiles:
        return self.outlooks[0].waits

    @property
    def options(self) -> tuple[str, ...]:
        return ("fifth_tile",) if self.fifth_tiles else ()


def rule_waits(question: WaitsQuestion, rules: Ruleset) -> WaitsRuling:
    hand, discards = question.hand.hand, question.discards or ()
    hand.check(rules.players, *discards)
    if not hand.is_resting and (ready := ready_outlooks(hand, discards, rules)):
        return WaitsRuling(0, ready, fifth_tile_waits(ready[0].hand, rules))
    steps = [(shanten(outlook, rules), outlook) for outlook in all_outlooks(hand, discards, rules)]
    fewest = min(step for step, _ in steps)
    best = [outlook for step, outlook in steps if step == fewest]
    return WaitsRuling(fewest, best, distinct(t for it in best for t in fifth_tile_waits(it.hand, rules)))

"""What is this hand waiting on, or how far is it from ready?"""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.hand import Hand
from rules.questions import WaitsQuestion
from rules.readings import fifth_tile_waits, waits, waits_by_discard
from rules.ruleset import Ruleset
from rules.shanten import distance
from rules.tiles import COPIES, Tile, Tiles, distinct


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
    def was_complete(self) -> bool:
        """Whether the hand was a winning shape before the discard."""
        return bool(self.discard and self.discard.plain in self.waits)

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


def improving_tiles(outlook: Outlook, rules: Ruleset) -> dict[Tile, int]:
    """The draws that bring a hand nearer to ready, with how many of each can be left."""
    left = outlook.left(distance(outlook.hand, rules).wanted)
    return {tile: count for tile, count in left.items() if count}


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
    outlooks = all_outlooks(hand, discards, rules)
    steps = [(0 if it.waits else distance(it.hand, rules).shanten, it) for it in outlooks]
    fewest = min(step for step, _ in steps)
    best = [outlook for step, outlook in steps if step == fewest]
    return WaitsRuling(fewest, best, distinct(t for it in best for t in fifth_tile_waits(it.hand, rules)))

"""What is this hand waiting on, or how far is it from ready?"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.core.events import Act, By
from rules.core.hand import RESTING_SIZE, Hand
from rules.core.readings import Reading, fifth_tile_waits, readings, waits, waits_by_discard
from rules.core.ruleset import Ruleset
from rules.core.shanten import distance, nearest_discards
from rules.core.tiles import COPIES, Tile, Tiles, distinct
from rules.round.claim import Claim, judge
from rules.round.furiten import Furiten
from rules.rulings.questions import WaitsQuestion
from rules.scoring.adapter import Win


@dataclass(frozen=True, slots=True)
class RestingHand:
    """A resting hand after `discard`, if it needed one. `discards` include that one."""

    hand: Hand
    discard: Tile | None
    discards: Tiles
    waits: Tiles

    @classmethod
    def after(cls, hand: Hand, discard: Tile | None, discards: Tiles, rules: Ruleset) -> "RestingHand":
        if discard:
            hand, discards = hand.minus(discard), (*discards, discard)
        return cls(hand, discard, discards, waits(hand, rules))

    @property
    def furiten_by(self) -> Tiles:
        return distinct([tile for tile in self.discards if tile.plain in self.waits])

    @property
    def was_complete(self) -> bool:
        """Whether the hand was a winning shape before the discard."""
        return bool(self.discard and self.discard.plain in self.waits)

    @property
    def live_waits(self) -> Tiles:
        return tuple(tile for tile, count in self.left(self.waits).items() if count)

    def claim_on(self, tile: Tile, by: By, rules: Ruleset, *, riichi: bool = False) -> Claim:
        """A win on one wait, from the default seat and with no dora."""
        win = Win(self.hand, tile, by, riichi=Act.RIICHI if riichi else None)
        return judge(win, Furiten(self.waits, self.furiten_by), rules)

    def left(self, tiles: Tiles) -> dict[Tile, int]:
        """How many of each tile the player cannot see."""
        seen = [tile.plain for tile in self.hand.tiles + self.discards]
        return {tile: COPIES - seen.count(tile) for tile in tiles}


def best_first(resting_hands: Iterable[RestingHand]) -> list[RestingHand]:
    """The ready ones: those that can ron first, then the widest."""
    if len(ready := [resting for resting in resting_hands if resting.waits]) < 2:
        return ready
    return sorted(ready, key=lambda it: (bool(it.furiten_by), -sum(it.left(it.waits).values())))


def ready_hands(hand: Hand, discards: Tiles, rules: Ruleset) -> list[RestingHand]:
    choices = (None,) if hand.is_resting else waits_by_discard(hand, rules)
    return best_first(RestingHand.after(hand, tile, discards, rules) for tile in choices)


def all_resting_hands(hand: Hand, discards: Tiles, rules: Ruleset) -> list[RestingHand]:
    choices = (None,) if hand.is_resting else distinct(hand.concealed)
    return [RestingHand.after(hand, tile, discards, rules) for tile in choices]


def possible_waits(hand: Hand, rules: Ruleset) -> set[Tile]:
    """With a tile too many, the waits after any discard. A hand of a size that cannot be has none."""
    if hand.size > RESTING_SIZE + 1 or len(hand.concealed) % 3 == 0:
        return set()
    return {tile for resting in all_resting_hands(hand, (), rules) for tile in resting.waits}


@dataclass(frozen=True, slots=True)
class WaitsRuling:
    """`resting_hands` are the resting hand, or the hand after each of its best discards."""

    shanten: int
    resting_hands: list[RestingHand]
    fifth_tiles: Tiles
    rules: Ruleset
    wanted: dict[RestingHand, Tiles] = field(default_factory=dict)  # by those that are not ready

    @property
    def complete(self) -> bool:
        return any(it.was_complete for it in self.resting_hands)

    def readings(self, resting: RestingHand) -> list[Reading]:
        return readings(resting.hand, self.rules)

    def values(self, resting: RestingHand) -> dict[Tile, dict[By, Claim]]:
        return {
            tile: {by: resting.claim_on(tile, by, self.rules) for by in By} for tile in resting.live_waits
        }

    def improving_tiles(self, resting: RestingHand) -> dict[Tile, int]:
        """The draws that bring a hand nearer to tenpai, with how many of each can be left."""
        left = resting.left(self.wanted[resting])
        return {tile: count for tile, count in left.items() if count}

    @property
    def waits(self) -> Tiles:
        return self.resting_hands[0].waits

    @property
    def options(self) -> tuple[str, ...]:
        return ("fifth_tile",) if self.fifth_tiles else ()


def rule_waits(question: WaitsQuestion, rules: Ruleset) -> WaitsRuling:
    hand, discards = question.hand.hand, question.discards or ()
    hand.check(rules.players, *discards)
    if ready := ready_hands(hand, discards, rules):
        return WaitsRuling(0, ready, fifth_tile_waits(ready[0].hand, rules), rules)
    nearest = {None: distance(hand, rules)} if hand.is_resting else nearest_discards(hand, rules)
    wanted = {RestingHand.after(hand, tile, discards, rules): it.wanted for tile, it in nearest.items()}
    fifth = distinct(tile for it in wanted for tile in fifth_tile_waits(it.hand, rules))
    return WaitsRuling(min(nearest.values()).shanten, list(wanted), fifth, rules, wanted)

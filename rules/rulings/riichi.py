"""May I declare riichi?"""

from dataclasses import dataclass, replace

from rules.core.errors import Impossible
from rules.core.events import By
from rules.core.readings import Reading, fifth_tile_waits, readings
from rules.core.reasons import Reason, Reasons, those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile, Tiles, distinct
from rules.round.claim import Claim
from rules.round.conduct import too_late_for_riichi, wall_needed
from rules.rulings.kan import kans_after_riichi
from rules.rulings.questions import RiichiQuestion
from rules.rulings.waits import RestingHand, all_resting_hands, best_first

_DECIDED_BY = {
    Reason.FIFTH_TILE: "fifth_tile",
    Reason.POINTS: "riichi_min_points",
    Reason.WALL: "riichi_min_wall",
    Reason.FURITEN: "furiten_riichi",
}


@dataclass(frozen=True, slots=True)
class RiichiRuling:
    """`ready` holds the discards asked about that leave the hand ready, and `allowed` the legal ones."""

    reasons: Reasons
    ready: list[RestingHand]
    allowed: list[RestingHand]
    fifth_tiles: Tiles
    near_misses: dict[Tile, Tiles]  # discards that leave only a fifth tile to wait on
    question: RiichiQuestion
    rules: Ruleset

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def discards(self) -> Tiles:
        return distinct(resting.discard for resting in self.allowed if resting.discard)

    @property
    def wall_needed(self) -> int:
        return wall_needed(self.rules)

    @property
    def discards_instead(self) -> Tiles:
        """Those that would allow riichi, whichever was asked about."""
        return rule_riichi(replace(self.question, discard=None), self.rules).discards

    @property
    def readings(self) -> list[Reading]:
        """Of the hand after its best discard, as are the values and the kans."""
        return readings(self.ready[0].hand, self.rules) if self.ready else []

    @property
    def values(self) -> dict[Tile, tuple[Claim, Claim]]:
        """Each wait's win with riichi and without: by ron, or in furiten by tsumo."""
        best = self.allowed[0]
        by = By.TSUMO if best.furiten_by else By.RON
        return {
            tile: (best.claim_on(tile, by, self.rules, riichi=True), best.claim_on(tile, by, self.rules))
            for tile in best.live_waits
        }

    @property
    def later_kans(self) -> dict[Tile, bool]:
        """Whether each triplet could be made a kan in riichi, should its fourth tile be drawn."""
        best = self.allowed[0]
        tests = kans_after_riichi(best.hand, self.rules) if self.question.wall != 0 else {}
        return {tile: not test.failed for tile, test in tests.items() if tile not in distinct(best.discards)}

    @property
    def options(self) -> tuple[str, ...]:
        furiten = (Reason.FURITEN,) if any(resting.furiten_by for resting in self.ready) else ()
        fifth = (Reason.FIFTH_TILE,) if self.near_misses else ()
        return tuple({_DECIDED_BY[it]: None for it in self.reasons + furiten + fifth if it in _DECIDED_BY})


def _cannot_pay(points: int, rules: Ruleset) -> bool:
    return rules.riichi_min_points != "none" and points < rules.riichi_min_points


def rule_riichi(question: RiichiQuestion, rules: Ruleset) -> RiichiRuling:
    """A resting hand is taken as the one left after the discard."""
    hand, discards, points, wall = question.hand.hand, question.discards or (), question.points, question.wall
    hand.check(rules.players, *discards)
    if question.discard and hand.is_resting:
        raise Impossible("discard_needs_draw", count=hand.size)
    if question.discard:
        asked = [RestingHand.after(hand, question.discard, discards, rules)]
    else:
        asked = all_resting_hands(hand, discards, rules)
    ready = best_first(asked)
    fifths = {it.discard: fifth_tile_waits(it.hand, rules) for it in asked if not it.waits}
    fifth = () if ready else distinct(tile for tiles in fifths.values() for tile in tiles)
    allowed = [it for it in ready if not (it.furiten_by and rules.furiten_riichi == "forbidden")]
    reasons = those_that_hold(
        {
            Reason.OPEN_HAND: not hand.is_closed,
            Reason.NOT_TENPAI: not ready and not fifth,
            Reason.FIFTH_TILE: fifth,
            Reason.POINTS: points is not None and _cannot_pay(points, rules),
            Reason.WALL: too_late_for_riichi(wall, rules),
            Reason.FURITEN: ready and not allowed,
        }
    )
    near_misses = {discard: tiles for discard, tiles in fifths.items() if discard and tiles}
    return RiichiRuling(reasons, ready, [] if reasons else allowed, fifth, near_misses, question, rules)

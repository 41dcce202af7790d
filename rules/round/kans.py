"""What can bar a kan: the state of the table, and the tests of a kan in riichi."""

from dataclasses import dataclass

from rules.core.hand import Hand
from rules.core.readings import Reading, all_readings, readings, waits
from rules.core.reasons import Reason, Reasons, those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile, Tiles

MOST_KANS = 4


def table_obstacles(*, after_call: bool, wall: int | None, kans: int) -> Reasons:
    """What bars any kan, whatever the hand. `after_call` is for a turn that began with a chi or a pon."""
    return those_that_hold(
        {Reason.AFTER_CALL: after_call, Reason.WALL: wall == 0, Reason.FOUR_KANS: kans >= MOST_KANS}
    )


def riichi_obstacles(rules: Ruleset, *, of_drawn_tile: bool) -> Reasons:
    """What bars a closed kan in riichi before the hand is even looked at."""
    return those_that_hold(
        {Reason.NOT_DRAWN_TILE: not of_drawn_tile, Reason.BANNED: rules.kan_in_riichi == "never"}
    )


def four_kans_shared(in_all: int, by_one_player: int) -> bool:
    """The table that `four_kans_abort` is about: four kans, and not all one player's."""
    return in_all >= MOST_KANS > by_one_player


@dataclass(frozen=True, slots=True)
class RiichiTest:
    """What a closed kan would do to a riichi hand. `lost` are the readings that the failed test is about."""

    failed: Reason | None
    before: Tiles
    after: Tiles
    readings: list[Reading]
    lost: list[Reading]


def riichi_test(hand: Hand, tile: Tile, rules: Ruleset) -> RiichiTest:
    """Try the ruleset's tests in order, on a resting hand that holds three of `tile`."""
    test, triplet = rules.kan_in_riichi, (tile.plain,) * 3
    before, after = waits(hand, rules), waits(hand.plus(tile).with_closed_kan(tile), rules)
    real = readings(hand, rules)
    broken = [reading for reading in real if triplet not in reading.groups]
    kept_parts = {reading.part for reading in real if triplet in reading.groups}
    counted = all_readings(hand) if test == "readings_with_fifth" else real

    if test == "never":
        return RiichiTest(Reason.BANNED, before, after, real, [])
    if before != after:
        lost = [reading for reading in broken if not set(reading.waits) <= set(after)]
        return RiichiTest(Reason.WAITS_CHANGE, before, after, real, lost)
    if test != "waits" and (lost := [reading for reading in broken if reading.part not in kept_parts]):
        return RiichiTest(Reason.SHAPE_LOST, before, after, real, lost)
    if test not in ("waits", "shapes") and (lost := [r for r in counted if triplet not in r.groups]):
        return RiichiTest(Reason.READING_LOST, before, after, counted, lost)
    return RiichiTest(None, before, after, real, [])

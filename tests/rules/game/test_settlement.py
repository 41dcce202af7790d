"""Points are never made or lost, under any rules, in one hand or over a whole game."""

from random import Random

import pytest

from config.presets import PRESETS
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.game.progress import Cause, Position, sequel
from rules.game.results import results
from rules.game.settlement import Liability, Winner, settle_abort, settle_chombo, settle_draw, settle_wins
from rules.scoring.points import STICK, YAKUMAN_BASE, base_points
from tests.rulesets import random_rules

EAST, SOUTH, WEST, NORTH = Seat


def some(rng, everyone, least=0):
    return rng.sample(everyone, rng.randint(least, len(everyone)))


def winner(rng, rules, seat, sticks):
    if rng.random() < 0.9:
        return Winner(seat, base_points(rng.randint(1, 8), rng.choice((25, 30, 40, 70, 110)), rules), sticks)
    others = [it for it in seats(rules.players) if it is not seat]
    fed = tuple(Liability(it, rng.choice((13, 26, None))) for it in some(rng, others)[:2])
    return Winner(seat, YAKUMAN_BASE * rng.randint(1, 3), sticks, fed)


def any_settlement(rng, rules, honba, sticks):
    everyone = list(seats(rules.players))
    match rng.choice(["ron", "ron", "tsumo", "tsumo", "draw", "nagashi", "abort", "chombo"]):
        case "ron" | "tsumo" as by:
            rng.shuffle(everyone)
            discarder, *claimants = everyone[: rng.choice((2, 2, 2, 3, 4)) if by == "ron" else 2]
            taken = [rng.randint(0, sticks), 0, 0]
            winners = [winner(rng, rules, seat, count) for seat, count in zip(claimants, taken, strict=False)]
            return settle_wins(rules, winners, discarder if by == "ron" else None, honba, sticks)
        case "abort":
            return settle_abort(rules, honba, sticks)
        case "chombo":
            return settle_chombo(rules, some(rng, everyone, 1), honba, sticks, some(rng, everyone)[:sticks])
        case ending:
            nagashi = some(rng, everyone, 1) if ending == "nagashi" else ()
            return settle_draw(rules, some(rng, everyone), honba, sticks, nagashi)


@pytest.mark.parametrize("seed", range(10))
def test_points_are_never_made_or_lost(seed):
    rng = Random(seed)
    for _ in range(30):
        rules = random_rules(rng).rules
        scores, sticks, at = [rules.starting_points] * rules.players, 0, Position(EAST, 1)
        while at:
            for player in some(rng, range(rules.players))[:2]:
                scores[player] -= STICK
                sticks += 1
            settled = any_settlement(rng, rules, at.honba, sticks)
            assert all(
                it.points > 0 and it.points % 100 == 0 and it.payer is not it.payee for it in settled.payments
            )
            scores = [
                it + settled.changes[at.seat_of(player, rules.players)] for player, it in enumerate(scores)
            ]
            sticks = settled.sticks_left
            assert sum(scores) + sticks * STICK == rules.starting_points * rules.players
            at = sequel(rules, at, settled, scores).next
        lost = sticks if rules.leftover_sticks == "nobody" else 0
        assert sum(result.total for result in results(rules, scores, sticks)) == -lost


@pytest.mark.parametrize(
    ("preset", "discarder", "changes"),
    [
        ("tenhou", None, [0, 64300, -64300, 0]),
        ("mahjongsoul", None, [-16000, 64300, -40300, -8000]),
        ("wrc2025", None, [-16100, 64300, -40100, -8100]),
        ("tenhou", NORTH, [0, 64300, -32300, -32000]),
        ("wrc2025", NORTH, [0, 64300, -16000, -48300]),
        ("wrc2025", WEST, [0, 64300, -64300, 0]),
    ],
)
def test_liability_for_one_of_two_yakuman(preset, discarder, changes):
    fed = Winner(SOUTH, 2 * YAKUMAN_BASE, liabilities=(Liability(WEST, 13),))
    assert [*settle_wins(PRESETS[preset].rules, [fed], discarder, honba=1).changes.values()] == changes


DEALER_WINS = settle_wins(Ruleset(), [Winner(EAST, 240)], SOUTH)
OTHER_WINS = settle_wins(Ruleset(), [Winner(WEST, 240)], SOUTH)
LEVEL, AHEAD = [25000] * 4, [20000, 20000, 20000, 40000]


@pytest.mark.parametrize(
    ("changes", "played", "settled", "scores", "following", "cause"),
    [
        ({}, Position(EAST, 4), OTHER_WINS, AHEAD, Position(SOUTH, 1), None),
        ({"length": "east"}, Position(EAST, 4), OTHER_WINS, AHEAD, None, Cause.LAST_HAND),
        ({}, Position(SOUTH, 4), OTHER_WINS, LEVEL, Position(WEST, 1), Cause.BELOW_TARGET),
        ({"target_points": "none"}, Position(SOUTH, 4), OTHER_WINS, LEVEL, None, Cause.LAST_HAND),
        ({}, Position(WEST, 2), OTHER_WINS, AHEAD, None, Cause.TARGET_REACHED),
        ({}, Position(WEST, 4), OTHER_WINS, LEVEL, None, Cause.EXTRA_ROUND_OVER),
        ({}, Position(SOUTH, 4), DEALER_WINS, AHEAD, None, Cause.DEALER_STOPS),
        ({}, Position(SOUTH, 4), DEALER_WINS, AHEAD[::-1], Position(SOUTH, 4, 1), Cause.DEALER_PLAYS_ON),
        ({}, Position(SOUTH, 4), settle_abort(Ruleset()), AHEAD, Position(SOUTH, 4, 1), Cause.VOID),
        ({}, Position(EAST, 1), OTHER_WINS, [0, 50000, 25000, 25000], Position(EAST, 2), None),
        ({"bust": "at_zero"}, Position(EAST, 1), OTHER_WINS, [0, 50000, 25000, 25000], None, Cause.BUST),
    ],
)
def test_what_follows_a_hand(changes, played, settled, scores, following, cause):
    found = sequel(Ruleset(**changes), played, settled, scores)
    assert (found.next, found.cause) == (following, cause)

import random

import pytest

from rules.hand import Hand
from rules.ruleset import Ruleset
from rules.tiles import KINDS, mpsz
from rules.waits import Outlook, all_outlooks, improving_tiles, shanten

RULES = Ruleset()


def outlook(hand, rules=RULES):
    return Outlook.after(hand, None, (), rules)


@pytest.mark.parametrize(
    ("hand", "improving"),
    [
        ("123m456p78s1122z5z", "69s12z"),
        ("1133m5577p99s123z", "123z"),
        ("119m19p19s12345z5m", "67z"),
    ],
)
def test_improving_tiles(hand, improving):
    assert mpsz(improving_tiles(outlook(Hand.parse(hand)), RULES)) == improving


@pytest.mark.parametrize(
    "pool", [KINDS, KINDS[:9], KINDS[5:14] + KINDS[27:29]], ids=["mixed", "one suit", "narrow"]
)
def test_a_tile_improves_exactly_when_some_discard_then_lowers_the_shanten(pool):
    rng = random.Random(3)
    for _ in range(12):
        hand = Hand(tuple(rng.sample(pool * 4, rng.choice([7, 13, 13]))))
        if not (now := shanten(outlook(hand), RULES)):
            continue
        draws = (tile for tile in KINDS if len(hand.copies(tile)) < 4)
        after = {
            tile: min(shanten(it, RULES) for it in all_outlooks(hand.plus(tile), (), RULES)) for tile in draws
        }
        assert set(improving_tiles(outlook(hand), RULES)) == {
            t for t, steps in after.items() if steps < now
        }, hand

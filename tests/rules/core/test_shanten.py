import random

import pytest
from mahjong.shanten import Shanten

from rules.core.hand import Hand, Meld
from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.core.shanten import distance, nearest_discards
from rules.core.tiles import KINDS, ORPHANS, kinds_in_play, mpsz

RULES = Ruleset()
WITH_MELDS = Ruleset(fifth_tile="concealed_and_melds")
POOLS = {
    "mixed": (KINDS, 4),
    "one suit": (KINDS[:9], 4),
    "narrow": (KINDS[5:14] + KINDS[27:29], 4),
    "orphans": (ORPHANS + KINDS[1:3], 4),
    "three players": (kinds_in_play(3), 3),
}
CROWDED = KINDS[:4] + KINDS[27:29]


def hands(kinds, count):
    rng = random.Random(3)
    return [Hand(tuple(rng.sample(kinds * 4, rng.choice([4, 7, 10, 13, 13, 13])))) for _ in range(count)]


@pytest.mark.parametrize(
    ("hand", "rules", "shanten", "wanted"),
    [
        ("123m456p78s1122z5z", RULES, 1, "69s12z"),
        ("1133m5577p99s123z", RULES, 1, "123z"),
        ("119m19p19s12345z5m", RULES, 1, "67z"),
        ("1111m222233334z", RULES, 2, "23m4z"),
        ("12m456p789s15z [3333m]", RULES, 1, "3m15z"),
        # The edge wait is dead, so a lone tile has to become a triplet.
        ("12m456p789s15z [3333m]", WITH_MELDS, 2, "12m15z"),
        ("11m9m111222333z5z", Ruleset(players=3), 1, "19m5z"),
    ],
)
def test_distance(hand, rules, shanten, wanted):
    found = distance(Hand.parse(hand), rules)
    assert (found.shanten, mpsz(found.wanted)) == (shanten, wanted)


@pytest.mark.parametrize("pool", POOLS)
def test_shanten_agrees_with_the_mahjong_package(pool):
    kinds, players = POOLS[pool]
    for hand in hands(kinds, 400):
        counts = [len(hand.copies(tile)) for tile in KINDS]
        theirs = Shanten.calculate_shanten(counts, is_three_player=players == 3)
        assert distance(hand, Ruleset(players=players)).shanten == theirs, hand


@pytest.mark.parametrize("rules", [RULES, WITH_MELDS])
def test_shanten_is_zero_exactly_when_there_is_a_wait(rules):
    pon = Meld((KINDS[2],) * 3)
    ponned = [
        it.with_meld(pon) for it in hands(CROWDED, 600) if it.size < 13 and len(it.copies(pon.kind)) < 2
    ]
    for hand in hands(CROWDED, 300) + ponned:
        shanten, wanted = distance(hand, rules)
        assert waits(hand, rules) == (() if shanten else wanted), hand


@pytest.mark.parametrize("pool", POOLS)
def test_a_tile_is_wanted_exactly_when_some_discard_then_lowers_the_shanten(pool):
    kinds, players = POOLS[pool]
    rules = Ruleset(players=players)
    for hand in hands(kinds, 6):
        now, wanted = distance(hand, rules)
        drawn = {tile: hand.plus(tile) for tile in kinds_in_play(players) if len(hand.copies(tile)) < 4}
        after = {
            tile: min(distance(it.minus(discard), rules).shanten for discard in set(it.concealed))
            for tile, it in drawn.items()
        }
        assert not now or wanted == tuple(tile for tile in after if after[tile] < now), hand


@pytest.mark.parametrize("rules", [RULES, WITH_MELDS])
@pytest.mark.parametrize("kinds", [KINDS, KINDS[:9], ORPHANS + KINDS[1:3], CROWDED])
def test_the_nearest_discards_are_those_found_one_by_one(kinds, rules):
    rng, pon = random.Random(5), Meld((kinds[2],) * 3)
    for _ in range(25):
        melds, rest = ((pon,), [*(it for it in kinds * 4 if it is not pon.kind), pon.kind])
        hand = Hand(tuple(rng.sample(rest, rng.choice([5, 8, 11]))), melds)
        hand = hand if rng.random() < 0.4 else Hand(tuple(rng.sample(kinds * 4, 14)))
        each = {tile: distance(hand.minus(tile), rules) for tile in hand.concealed}
        if least := min(it.shanten for it in each.values()):
            assert nearest_discards(hand, rules) == {t: it for t, it in each.items() if it.shanten == least}

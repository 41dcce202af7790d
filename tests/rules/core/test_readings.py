import random
from collections import Counter
from itertools import product

import pytest
from mahjong.agari import Agari

from rules.core.hand import Hand
from rules.core.readings import Shape, readings, waits
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import KINDS, mpsz
from rules.rulings.kan import kans_after_riichi
from tests.hands import mixed_hands

RULES = Ruleset()


@pytest.fixture(scope="module")
def one_suit_hands():
    counts = (counts for counts in product(range(5), repeat=9) if sum(counts) == 13)
    return [Hand(tuple(tile for tile, n in zip(KINDS, c, strict=False) for _ in range(n))) for c in counts]


def their_waits(hand, candidates):
    counts = [0] * 34
    for tile in hand.concealed:
        counts[tile.index] += 1
    found = []
    for tile in candidates:
        counts[tile.index] += 1
        if counts[tile.index] <= 4 and Agari.is_agari(counts):
            found.append(tile)
        counts[tile.index] -= 1
    return tuple(found)


def test_the_one_suit_counts(one_suit_hands):
    ready = [hand for hand in one_suit_hands if waits(hand, RULES)]
    verdicts = Counter(test.failed for hand in ready for test in kans_after_riichi(hand, RULES).values())
    assert (len(one_suit_hands), len(ready)) == (93_600, 40_196)
    assert verdicts == {
        Reason.WAITS_CHANGE: 25_185,
        Reason.SHAPE_LOST: 3_339,
        Reason.READING_LOST: 1_620,
        None: 27_549,
    }


def test_waits_agree_with_mahjong_on_every_one_suit_hand(one_suit_hands):
    assert [str(it) for it in one_suit_hands if waits(it, RULES) != their_waits(it, KINDS[:9])] == []


def test_waits_agree_with_mahjong_on_mixed_hands():
    hands = mixed_hands(random.Random(1), 6000)
    assert [str(hand) for hand in hands if waits(hand, RULES) != their_waits(hand, KINDS)] == []
    assert 2000 < sum(bool(waits(hand, RULES)) for hand in hands) < 5000


def test_readings_use_every_tile_and_give_exactly_the_waits():
    for hand in mixed_hands(random.Random(2), 2000):
        found = readings(hand, RULES)
        assert {tile for reading in found for tile in reading.waits} == set(waits(hand, RULES))
        for reading in found:
            assert Hand(reading.part + sum(reading.groups, ())) == hand.plain()


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("34m11z", {(Shape.TWO_SIDED, "34m", "25m")}),
        ("89m11z", {(Shape.EDGE, "89m", "7m")}),
        ("13m11z", {(Shape.CLOSED, "13m", "2m")}),
        ("99s11z", {(Shape.TWO_PAIRS, "99s11z", "9s1z")}),
        ("1112p", {(Shape.PAIR, "2p", "2p"), (Shape.EDGE, "12p", "3p")}),
        ("1122m3344p5566s7z", {(Shape.SEVEN_PAIRS, "7z", "7z")}),
        ("119m19p19s123456z", {(Shape.THIRTEEN_ORPHANS, "119m19p19s123456z", "7z")}),
        ("112233m445566p7z", {(Shape.SEVEN_PAIRS, "7z", "7z"), (Shape.PAIR, "7z", "7z")}),
    ],
)
def test_wait_shapes(hand, expected):
    assert {(it.shape, mpsz(it.part), mpsz(it.waits)) for it in readings(Hand.parse(hand), RULES)} == expected

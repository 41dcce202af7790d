import random
from itertools import combinations

from bot.handbook.worked import can_combine, ordinary_yaku
from config.presets import GENERAL
from rules.scoring.adapter import score
from tests.rules.scoring.test_missed import some_win

# The random hands are given these whether or not they could have them.
BY_CIRCUMSTANCE = {"ippatsu", "rinshan", "chankan"}


def test_no_hand_scores_two_yaku_that_are_said_never_to_combine():
    rng, known, seen = random.Random(3), ordinary_yaku().keys() - BY_CIRCUMSTANCE, set()
    for _ in range(3000):
        if value := score(some_win(rng), GENERAL.rules):
            seen |= set(combinations(sorted(known & value.yaku.keys()), 2))
    assert len(seen) > 130
    assert [pair for pair in seen if not can_combine(*pair, GENERAL.rules)] == []

"""A few hands of the differential run, and proof that it can fail."""

import pytest

from tests.differential import causes
from tests.differential.run import TABLES, run


def test_both_engines_agree_with_us_at_every_table():
    tally = run(range(20 * len(TABLES)))
    assert tally.unexplained == []
    assert len(tally.hands) == len(TABLES)
    for rare in (
        "ron in furiten: discard",
        "ron in furiten: temporary",
        "ron in furiten: riichi",
        "kan in riichi: legal",
        "kan in riichi: waits_change",
        "ron on an added kan: legal",
        "wins valued",
        "settled: exhaustive",
        "next hand: the dealer stays",
    ):
        assert tally.met[rare], rare


@pytest.mark.parametrize(
    ("change", "topic"),
    [
        ({"riichi_min_points": 1100}, "riichi"),
        ({"kan_in_riichi": "never"}, "kan"),
        ({"temporary_furiten_ends": "any_call"}, "ron"),
        ({"riichi_skipped_win": "no_win"}, "tsumo"),
        ({"red_fives": False}, "value"),
        ({"open_kan_dora": "at_once"}, "indicators"),
        ({"multiple_ron": "head_bump"}, "winners"),
        ({"four_kans_abort": False}, "ending"),
        ({"noten_payments": False}, "payments"),
        ({"dealer_repeats": "win"}, "next hand"),
    ],
)
def test_a_changed_rule_is_found_out(change, topic):
    found = (line for seed in range(200) for line in run([seed], **change).unexplained)
    assert any(f": {topic}: " in line for line in found)


@pytest.mark.parametrize(
    ("seed", "cause"),
    [
        (82, causes.noten_payments_of_3000_with_three),
        (552, causes.noten_for_a_fifth_tile_in_a_meld),
        (587, causes.last_dealt_tile_wins),
        (386, causes.call_after_fourth_kan),
        (1161, causes.fifth_tile_in_a_meld),
        (3208, causes.passed_tile_without_yaku),
        (9327, causes.counted_before_real_yakuman),
        (14503, causes.indicator_before_robbery),
    ],
)
def test_a_known_difference_is_put_down_to_its_cause(seed, cause):
    tally = run([seed])
    assert ({found for _, found in tally.explained}, tally.unexplained) == ({cause}, [])

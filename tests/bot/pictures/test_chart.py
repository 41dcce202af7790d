from io import BytesIO

import pytest
from PIL import Image

from bot.pictures.chart import BAR_LENGTH, MARGIN, PITCH, accuracy_chart
from bot.pictures.sheet import colour


def test_each_bar_is_as_long_as_its_share():
    bars = [(7, 10), (10, 10), (0, 4), (0, 0), (1, 3), (45, 52), (29, 100), (1, 2)]
    chart = Image.open(BytesIO(accuracy_chart(bars)))
    middles = [MARGIN + PITCH * at + PITCH // 2 for at in range(len(bars))]
    filled = [chart.crop((0, y, chart.width, y + 1)).histogram()[colour("bar")] for y in middles]
    assert [length / BAR_LENGTH for length in filled] == pytest.approx(
        [0.7, 1, 0, 0, 0.33, 0.87, 0.29, 0.5], abs=0.02
    )


def test_a_topic_never_answered_is_not_shown_as_all_wrong():
    assert accuracy_chart([(0, 0)]) != accuracy_chart([(0, 5)])


@pytest.mark.parametrize("bars", [[(1, 1)] * 9, [(3, 2)], [(-1, 2)]])
def test_impossible_bars_are_refused(bars):
    with pytest.raises(ValueError, match="at most 8 bars"):
        accuracy_chart(bars)

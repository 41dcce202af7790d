import pytest

from bot.parsing.options import print_command, read_command
from bot.service.confirmation import with_tile_corrected
from config.presets import GENERAL
from rules.core.tiles import parse


@pytest.mark.parametrize(
    ("option", "tiles", "changed"),
    [
        ("hand", "4m5m", "hand:35m234678p99s777z tile:5m discards:2m"),
        ("tile", "5m2m", "hand:34m234678p99s777z tile:2m discards:2m"),
        ("discards", "2m5m", "hand:34m234678p99s777z tile:5m discards:5m"),
        ("discards", "2m3m", "hand:34m234678p99s777z tile:5m"),  # so furiten is left open
    ],
)
def test_a_misread_tile_is_replaced(option, tiles, changed):
    asked = read_command("/win hand:34m234678p99s777z tile:5m discards:2m", GENERAL)
    assert print_command(with_tile_corrected(asked, option, *parse(tiles))) == f"/win {changed} rules:general"

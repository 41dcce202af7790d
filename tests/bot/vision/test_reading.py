import random
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from bot.vision import read_picture
from rules.core.errors import Unreadable
from rules.core.tiles import KINDS, Tile, mpsz
from tests.bot.vision.scenes import saved, scene, screenshot

HAND = "2355m406p234789s"


def written(tiles):
    return mpsz(seen.tile for seen in tiles)


def test_a_whole_table_is_read():
    table = read_picture(screenshot(HAND, drawn="1m", discards="19m1234z9p2s", riichi_at=6, dora="3p7z"))
    assert (written(table.concealed), table.drawn.tile, table.melds) == (HAND, Tile.M1, ())
    assert (written(table.discards), table.riichi, written(table.dora)) == ("19m1234z9p2s", True, "3p7z")
    assert table.sure and table.discards_sure and table.dora_sure


def test_what_is_not_in_view_is_not_seen():
    table = read_picture(screenshot(HAND))
    assert table.sure
    assert (table.drawn, table.discards, table.riichi, table.offered, table.dora) == (None,) * 5
    assert not table.discards_sure and not table.dora_sure


def test_a_pond_with_no_sideways_tile_means_no_riichi():
    assert read_picture(screenshot(HAND, discards="19m12z")).riichi is False


def test_the_marked_discard_is_offered():
    assert read_picture(screenshot(HAND, discards="19m12z", offered="4m")).offered.tile is Tile.M4


def test_calls_and_closed_kans():
    table = read_picture(screenshot("2355m", calls=("312s", "7777z"), closed_kans=("9999p",)))
    melds = [(written(meld.tiles), meld.closed) for meld in table.melds]
    assert (written(table.held), melds) == ("2355m", [("312s", False), ("7777z", False), ("9999p", True)])
    assert table.sure


def test_a_closed_kan_of_fives_may_hide_a_red_one():
    table = read_picture(screenshot("2355m234789s", closed_kans=("5555p",)))
    (doubted,) = (seen for seen in table.melds[0].tiles if not seen.sure)
    assert {doubted.tile, *doubted.alternatives} == {Tile.P0, Tile.P5}


@pytest.mark.parametrize("seed", range(10))
def test_random_hands(seed):
    wall = random.Random(seed).sample(KINDS * 4, 26)
    hand, pond = mpsz(sorted(wall[:13])), mpsz(wall[13 : 14 + seed])
    table = read_picture(screenshot(hand, discards=pond))
    assert (written(table.held), written(table.discards)) == (hand, pond)


@pytest.mark.parametrize("degrees", [7, -25, 90, 180, 270])
def test_tilted_or_upside_down(degrees):
    picture = scene(HAND).rotate(degrees, Image.Resampling.BILINEAR, expand=True)
    assert written(read_picture(saved(picture, "JPEG")).held) == HAND


def test_a_crop_of_the_hand():
    assert written(read_picture(saved(scene(HAND).crop((145, 605, 940, 710)))).held) == HAND


def test_a_small_window_on_a_desktop():
    desktop = Image.new("RGB", (2560, 1440), "white")
    desktop.paste(scene(HAND, discards="19m12z").resize((960, 540)), (1400, 200))
    table = read_picture(saved(desktop, "JPEG"))
    assert (written(table.held), written(table.discards)) == (HAND, "19m12z")


@pytest.mark.parametrize("hand", ["2355m406p23478s", "2355m406p234789s11z", "22222m46p234789s"])
def test_an_impossible_hand_is_never_sure(hand):
    assert not read_picture(screenshot(hand)).sure


def test_a_smudged_tile_is_doubted_and_has_other_readings():
    table = read_picture(screenshot(HAND, smudged=1))
    assert [seen.sure for seen in table.concealed] == [at != 1 for at in range(13)]
    assert len(table.concealed[1].alternatives) == 3 and not table.sure


@pytest.mark.parametrize("place", range(1, 13))
def test_a_hidden_tile_is_never_sure(place):
    picture = scene(HAND + "1z")
    ImageDraw.Draw(picture).rectangle((150 + 60 * place, 590, 210 + 60 * place, 710), "#203050")
    assert not read_picture(saved(picture, "JPEG")).sure


@pytest.mark.parametrize("box", [(0, 0, 950, 720), (0, 0, 960, 720), (190, 0, 1280, 720)])
def test_a_hand_that_is_cut_off_is_never_sure_and_wrong(box):
    table = read_picture(saved(scene(HAND + "1z").crop(box), "JPEG"))
    assert not table.sure or written(table.held) == HAND + "1z"


@pytest.mark.parametrize("size", [(1, 1), (800, 600), (5000, 2), (2, 5000)])
def test_a_picture_of_nothing_has_no_hand(size):
    with pytest.raises(Unreadable, match="picture_no_hand"):
        read_picture(saved(Image.effect_noise(size, 60)))


def test_a_result_screen_wins_over_the_dimmed_table():
    picture = scene("111999m111999p1z").point(lambda level: level // 3)
    picture.paste(scene(HAND).crop((140, 600, 940, 715)), (240, 200))
    assert written(read_picture(saved(picture, "JPEG")).held) == HAND


def test_two_hands_alike_are_never_sure():
    picture = scene("111999m111999p1z")
    picture.paste(scene(HAND).crop((140, 600, 940, 715)), (140, 380))
    assert not read_picture(saved(picture, "JPEG")).sure


def test_a_tile_laid_on_top_is_the_drawn_one_but_not_sure():
    picture = scene(HAND)
    tile = scene("1z").crop((150, 615, 210, 705)).rotate(90, expand=True)
    picture.paste(tile, (500, 556))
    table = read_picture(saved(picture, "JPEG"))
    assert (written(table.concealed), table.drawn.tile, table.sure) == (HAND, Tile.Z1, False)


def test_a_few_tiles_are_no_hand():
    with pytest.raises(Unreadable, match="picture_no_hand"):
        read_picture(screenshot("123m"))


def test_the_networks_wait_for_the_first_picture():
    check = "import sys, bot.vision; sys.exit('numpy' in sys.modules or 'onnxruntime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0

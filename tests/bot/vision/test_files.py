import random
from contextlib import suppress

import pytest
from PIL import ExifTags, Image

from bot.vision import MOST_BYTES, read_picture
from rules.core.errors import InputError, TooLong, Unreadable
from rules.core.tiles import mpsz
from tests.bot.vision.scenes import saved, scene

HAND = "2356m468p234789s"


def held(data):
    return mpsz(seen.tile for seen in read_picture(data).held)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "P"), ("PNG", "L"), ("PNG", "LA"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGBA")],
)
def test_formats(kind, mode):
    assert held(saved(scene(HAND).convert(mode), kind)) == HAND


def test_sixteen_bit_grey():
    deep = scene(HAND).convert("L").convert("I").point(lambda level: level * 257).convert("I;16")
    assert held(saved(deep)) == HAND


def test_what_is_transparent_is_not_read():
    picture = scene(HAND, drawn="1z").convert("RGBA")
    alpha = Image.new("L", picture.size)
    alpha.paste(255, (150, 600, 930, 710))
    picture.putalpha(alpha)
    assert held(saved(picture)) == HAND


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_exif_rotation_decides_whose_hand_is_at_the_bottom(kind):
    picture, exif = scene(HAND), Image.Exif()
    picture.paste(scene("111999m111999p1z").crop((0, 600, 1280, 720)).rotate(180), (0, 0))
    exif[ExifTags.Base.Orientation] = 3
    assert held(saved(picture.rotate(180), kind, exif=exif)) == HAND


def test_a_large_photo():
    assert held(saved(scene(HAND).resize((5120, 2880), Image.Resampling.NEAREST), "JPEG")) == HAND


def test_webp_has_a_lower_limit_and_says_so():
    with pytest.raises(TooLong) as refusal:
        read_picture(saved(Image.new("RGB", (4000, 3300)), "WEBP", method=0))
    assert refusal.value.details["megapixels"] == 13


def test_too_many_bytes():
    with pytest.raises(TooLong, match="picture_too_large"):
        read_picture(bytes(MOST_BYTES + 1))


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [7100, 10_000, 14_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    with pytest.raises(TooLong, match="picture_too_large"):
        read_picture(saved(Image.new("1", (side, side)))[:200])


@pytest.mark.parametrize(
    "data", [b"", b"2355m678p", b"\0\0\0\x18ftypmp42" + bytes(99), b"GIF89a" + bytes(99)]
)
def test_other_files(data):
    with pytest.raises(Unreadable, match="picture_unknown_format"):
        read_picture(data)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_file_that_is_cut_short(kind):
    data = saved(scene(HAND), kind)
    with pytest.raises(Unreadable, match="picture_damaged"):
        read_picture(data[: len(data) // 2])


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_damage_gives_a_message_or_no_wrong_hand(kind):
    rng, exif = random.Random(1), Image.Exif()
    exif[ExifTags.Base.Orientation] = 1
    whole = saved(scene(HAND).crop((140, 600, 940, 715)).reduce(2), kind, exif=exif)
    for _ in range(25):
        data = bytearray(whole)
        data[rng.randrange(rng.choice([100, len(data)]))] = rng.randrange(256)
        with suppress(InputError):
            assert not read_picture(bytes(data)).sure or held(bytes(data)) == HAND

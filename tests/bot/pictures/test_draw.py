from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.pictures.draw import MARGIN, MIN_WIDTH, alt_text, draw
from bot.pictures.layout import LINE_WIDTH, wrap
from bot.pictures.lettering import has_letters_for
from bot.pictures.model import Face, Look, Row, Sign
from config.messages import Language, catalogue
from rules.core.tiles import Seat, Tile, parse


def groups(text):
    return [tuple(map(Face, parse(group))) for group in text.split()]


def row(*items, struck=False):
    return Row(items, "", struck)


def picture(*rows):
    return Image.open(BytesIO(draw(rows)))


HAND = groups("123m 406p 789s 111z 55z")


def test_everything_a_row_can_hold_looks_different():
    faces = [Face(*face) for face in product([*Tile, None], Look, (False, True))]
    faces += [Face(Tile.M1, count=count) for count in range(5)]
    items = [*((face,) for face in faces), *Sign, *Seat]
    assert len({draw([row(item)]) for item in items}) == len(items)


@pytest.mark.parametrize("five", [Tile.M0, Tile.P0, Tile.S0])
def test_a_red_five_differs_in_grey_too(five):
    red, plain = (picture(row((Face(tile),))).convert("L") for tile in (five, five.plain))
    assert sum(ImageChops.difference(red, plain).histogram()[100:]) > 100


@pytest.mark.parametrize(
    ("items", "sprites_a_line"),
    [
        ([*HAND, Sign.ARROW, *groups("25p"), Sign.YES], [18]),
        ([*HAND, Sign.ARROW, *groups("12345p"), Sign.YES], [14, 7]),
        ([*groups("19m19p19s1234567z"), Sign.ARROW, *groups("19m19p19s1234567z")], [13, 14]),
        (groups("1111m 2222m 3333m 4444m 5555p"), [16, 4]),
        ([Seat.EAST, *groups("123456789m123456789p123456789s123z")], [19, 12]),
        ([Seat.EAST, *groups("123456789m123p"), Seat.SOUTH, *groups("123456789s")], [13, 10]),
    ],
)
def test_a_long_row_wraps_at_a_sign_a_group_or_a_sixth_discard(items, sprites_a_line):
    assert [len(line) for line in wrap(row(*items))] == sprites_a_line


FACES = st.builds(Face, st.sampled_from([*Tile, None]), sideways=st.booleans())
ITEMS = st.lists(FACES, max_size=30).map(tuple) | st.sampled_from([*Sign, *Seat])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(ITEMS, max_size=12))
def test_any_row_keeps_every_sprite_and_fits_a_phone(items):
    sprites = sum(len(item) if isinstance(item, tuple) else 1 for item in items)
    assert sum(map(len, wrap(row(*items)))) == sprites
    assert MIN_WIDTH <= picture(row(*items)).width <= LINE_WIDTH + 2 * MARGIN


def test_a_picture_is_an_opaque_palette_png():
    drawn = picture(row(*HAND))
    assert (drawn.format, drawn.mode, drawn.has_transparency_data) == ("PNG", "P", False)


def test_a_strike_crosses_the_whole_row_and_hides_little_of_it():
    plain, struck = (picture(row(*HAND, struck=struck)).convert("RGB") for struck in (False, True))
    left, top, right, bottom = ImageChops.difference(plain, struck).getbbox()
    assert right - left >= plain.width - 2 * MARGIN
    assert bottom - top < plain.height / 10


def test_threads_draw_the_same_pictures():
    pages = [[row(*HAND, (Face(tile),), struck=tile.is_honour)] for tile in Tile]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(draw, pages)) == list(map(draw, pages))


def test_alt_text_has_a_line_a_row_within_discords_limit():
    assert alt_text([Row((), "123m"), Row((), ""), Row((), "听 2p")]) == "123m\n听 2p"
    assert alt_text([Row((), "東" * 1024)]) == "東" * 1024
    assert alt_text([Row((), "東" * 1025)]) == "東" * 1023 + "…"


@pytest.mark.parametrize("language", Language)
def test_the_sheet_has_the_letters_of_every_label(language):
    """If not, draw it again: see "Tile art" in docs/architecture.md."""
    labels = (
        text for key, text in catalogue(language).items() if key.startswith(("label.", "seat.", "yaku."))
    )
    assert [text for text in labels if not has_letters_for(text)] == []

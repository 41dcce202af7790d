"""A story drawn as a table."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.answers.table_picture import table_row
from bot.parsing.options import read_question
from bot.pictures.draw import draw
from bot.pictures.lettering import has_letters_for
from bot.pictures.model import Look
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.tiles import KINDS, Seat
from rules.rulings.questions import TableQuestion
from rules.rulings.table import rule_table

ENGLISH = Phrasebook(Language.ENGLISH)
CALLS = "east 1z, south riichi 5m, north pons, north 3p, east chis, east 9s, south 2p, west kakan 7z, west 4s"


def row_of(events, me=None, rules="general", say=ENGLISH):
    asked = read_question(TableQuestion, {"events": events, "rules": rules}, GENERAL)
    return table_row(say, rule_table(asked.question, asked.house.rules).table, me)


def seen(faces):
    return " ".join(
        f"{it.tile or '?'}{'-' * it.sideways}{f'#{it.order}' if it.order else ''}" for it in faces
    )


def test_each_tile_lies_where_it_was_played_with_its_number():
    east, south, west, north = row_of(CALLS + ", south rons").table.places
    assert [seen(it.pond) for it in (east, south, west, north)] == [
        "1z#1 9s#6",
        "5m-#2 2p-#7",
        "4s#9",
        "3p#4",
    ]
    assert [seen(*it.sets) for it in (east, west, north)] == ["3p-#5 ? ?", "7z 7z 7z 7z-#8", "5m 5m-#3 5m"]
    assert (south.pond[0].look, west.pond[0].look) == (Look.FADED, Look.FOCUS)
    assert (south.states, south.stick, north.stick) == (("riichi", "ron"), True, False)


def test_a_pon_grows_into_its_kan():
    west = row_of("north 7z, west pons, west 1p, west kakan 7z").table.places[2]
    assert [seen(it) for it in west.sets] == ["7z 7z 7z-#2 7z-#4"]


def test_the_asker_sits_nearest_among_three():
    places = row_of("east kita, east 1z, south 5p, west ankan 3s", Seat.SOUTH, "tenhou3").table.places
    assert [it.name for it in places] == ["You (South)", "West", "East"]
    assert [seen(*it.sets) for it in places[1:]] == ["? 3s#4 3s ?", "4z#1"]


def test_a_turn_that_nobody_told_leaves_no_tile():
    assert [seen(it.pond) for it in row_of("east 1z, north 2z").table.places] == ["1z#1", "", "", "2z#2"]


def test_tiles_stay_readable_on_a_phone_to_the_end_of_the_wall():
    tiles = Random(1).sample(KINDS * 4, 69)
    row = row_of("start, " + ", ".join(f"{Seat.EAST.after(4, at)} {it}" for at, it in enumerate(tiles)))
    assert 48 * 390 / Image.open(BytesIO(draw([row]))).width >= 22
    assert max(face.order or 0 for place in row.table.places for face in place.pond) == 12


@pytest.mark.parametrize("language", Language)
def test_every_word_has_its_letters(language):
    row = row_of(CALLS + ", south rons", Seat.WEST, say=Phrasebook(language))
    words = [word for it in row.table.places for word in (it.name, it.wind, *it.states)]
    assert has_letters_for("".join([row.label, *words]))

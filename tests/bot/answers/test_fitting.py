import pytest

from bot.answers import referee
from bot.answers.fitting import ROOM, fitted, height
from bot.parsing.options import read_command
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL

TALL = (
    "/win hand:19m19p19s1234567z tile:1m by:ron rules:mahjongsoul",
    "/table sticks:1 events:east riichi 1z, south riichi 2z, wall ends, east noten",
    "/table sticks:1 events:east riichi 1z, south discards 5m, east rons, west rons",
    "/furiten hand:345678m22p56s555z events:east discards 4s, north pons 1z",
)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("command", TALL)
def test_a_tall_answer_fits_a_phone_and_loses_nothing(command, language):
    whole = referee.answer(read_command(command, GENERAL), Phrasebook(language))
    short = fitted(whole, "")
    assert height(short) <= ROOM
    assert (short.above_picture, short.notes) == (whole.above_picture, whole.notes)
    kept = "\n".join([short.text, *short.details])
    assert all(line in kept for line in (whole.other_rules, *whole.advice, *whole.sources))

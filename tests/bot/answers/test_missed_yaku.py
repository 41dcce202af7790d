import random

import pytest

from bot.answers.answer import Answer, Mark
from bot.answers.missed_yaku import add_near_misses, lead_with_yaku
from bot.parsing.options import read_question
from bot.pictures.model import Look
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.tiles import mpsz
from rules.rulings.asked_yaku import rule_on_yaku
from rules.rulings.questions import WinQuestion
from rules.scoring.conditions import YAKU
from rules.scoring.missed import near_misses
from tests.rules.scoring.test_missed import HOUSE, some_win, win_of

QUESTION = read_question(
    WinQuestion, {"hand": "123456m789p2355s", "by": "ron", "seat": "south", "round": "east"}, GENERAL
).question


@pytest.mark.parametrize("language", Language)
def test_every_yaku_is_explained_for_any_hand(language):
    rng, say = random.Random(language), Phrasebook(language)
    for yaku in [*YAKU] * 4:
        win, answer = some_win(rng), Answer(Mark.YES, "won")
        lead_with_yaku(
            answer, rule_on_yaku([yaku], QUESTION, win, rng.choice([GENERAL.rules, HOUSE])), win, say
        )
        assert (answer.mark is Mark.NO) == ("won" not in answer.verdict) == bool(answer.fields["missed"])
        for row in answer.rows:
            drawn = sorted(face.tile for group in row.items for face in group)
            assert drawn == sorted(win.hand.plus(win.tile).tiles)


def test_every_condition_has_a_sentence():
    names = {f"missed.needs.{condition.name}" for conditions in YAKU.values() for condition in conditions}
    assert names <= Phrasebook(Language.ENGLISH).sentences.keys()


def test_the_picture_marks_only_the_tiles_at_fault():
    answer = Answer(Mark.NO, "no yaku")
    near = near_misses(win_of("234m067p5578s (345s)", "9s"), GENERAL.rules)
    add_near_misses(answer, near, Phrasebook(Language.ENGLISH))
    faces = [face for group in answer.rows[0].items for face in group]
    assert mpsz(face.tile for face in faces if face.look is Look.BAD) == "9s"
    assert mpsz(face.tile for face in faces) == "234m067p55789345s"

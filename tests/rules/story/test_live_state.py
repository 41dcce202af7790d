"""Following one history for each live state answers as following them all does."""

import random

from bot.service.dispatch import reply_to
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.errors import InputError
from rules.story import forks

SAY = Phrasebook(Language.ENGLISH)
OTHERS = ("east", "west", "north")
# Each waits on 2m and 5m, and some could make a liable yakuman.
HANDS = ("34m234678p99s777z", "34m234678p99s555s", "34m99s556677z111p", "34m55667z99s (111p) 7z")
TILES = ("2m", "5m", "1z", "2z", "3z", "5z", "6z", "7z", "9p", "1s", "3m", "8p")
RULES = ("general", "ema2025", "wrc2025", "riichicity", "general temporary_furiten_ends=own_draw")


def story(rng):
    def move(tile):
        seat = rng.choice(OTHERS)
        calls = [f"{seat} pons {tile}"] * 5 + [f"{seat} kans {tile}"] * 3 + [f"{seat} chis 3s"]
        others = [f"{seat} {tile}", f"{seat} riichi {tile}", f"{seat} draws {tile}", f"{seat} kakan {tile}"]
        mine = [f"me draws {tile}, me discards {tile}", f"me draws {tile}, me riichi {tile}", "pass"]
        return rng.choice([*calls, *others, *mine, "me pons 5z, me discards 9s", f"me draws {tile}"])

    seat, last = rng.choice(OTHERS), rng.choice(["2m", "5m"])
    shown = f"{seat} shows 34m123567789p22s"
    endings = [f"{seat} {last}", f"me draws {last}", f"{seat} rons {last}", f"{seat} tsumo", "wall ends"]
    endings += [f"{seat} rons {last}, {shown}", f"wall ends, {shown}", f"wall ends, {seat} nagashi"]
    return ", ".join([*map(move, rng.sample(TILES, rng.randint(2, 4))), rng.choice(endings)])


def question(rng):
    command = rng.choice(["/table", *(f"/{it} hand:{rng.choice(HANDS)}" for it in ("win", "furiten"))])
    return f"{command} events:{story(rng)} rules:{rng.choice(RULES)}"


def reply(text):
    try:
        it = reply_to(text, GENERAL, SAY)
    except InputError as error:
        return SAY.error(error)
    return it.fields, it.text


def test_histories_with_one_live_state_end_alike(monkeypatch):
    rng = random.Random(6)
    questions = [question(rng) for _ in range(300)]
    merged = list(map(reply, questions))
    monkeypatch.setattr(forks, "live_state", lambda table, ahead: None)
    for text, answer in zip(questions, merged, strict=True):
        assert reply(text) == answer, text
    assert sum("command" in it[0] for it in merged) > 100

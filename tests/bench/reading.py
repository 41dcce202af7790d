"""How long the two readers take over ordinary questions and over 6,000 characters of nonsense."""

import random
import statistics
import string
import time
from contextlib import suppress

from bot.parsing.lexicon import LONGEST_TEXT
from bot.parsing.options import read_question
from bot.parsing.plain import read_plain
from bot.parsing.plain.sentence import sentence_of
from bot.parsing.plain.words import MOST_WORDS
from config.presets import GENERAL
from rules.core.errors import InputError
from rules.rulings.questions import FuritenQuestion, TableQuestion, WaitsQuestion

HAND = "34m234678p99s777z"
READERS = {
    "hand": lambda text: read_question(WaitsQuestion, {"hand": text}, GENERAL),
    "events": lambda text: read_question(TableQuestion, {"events": text}, GENERAL),
    "rules": lambda text: read_question(FuritenQuestion, {"hand": "1m", "rules": text}, GENERAL),
    "plain": lambda text: sentence_of.cache_clear() or read_plain(text, GENERAL),
}


def texts():
    chance = random.Random(1)

    def filled(pieces):
        return "".join(chance.choices(pieces, k=LONGEST_TEXT))[: LONGEST_TEXT - 2]

    words = "can I riichi kan ron not west discards drew the with 5m 900 points , ? furiten and"
    return {
        "a hand": HAND,
        "a question": f"I discarded 2m and toimen just threw 5m, can I ron with {HAND}?",
        "digits": filled(string.digits),
        "letters": filled(string.ascii_lowercase),
        "honour letters": filled("ESWNPFC"),
        "printable": filled(string.printable),
        "unknown words": filled(["lorem ", "ipsum ", "dolor ", "sit ", "amet "]),
        "tiles": filled([f"{digit}{suit}" for digit in range(1, 8) for suit in "mpsz"]),
        "Unicode tiles": filled([chr(point) for point in range(0x1F000, 0x1F022)]),
        "emoji": filled([f"<:t{number}_{number % 9 + 1}m:1>" for number in range(400)]),
        "brackets": filled("([]) 1m"),
        "numerals": filled("一二三四五六七八九"),
        "Chinese": filled([chr(point) for point in range(0x4E00, 0x9FA5)]),
        "known Chinese": filled("我摸打吃碰杠了的东南西北万一五，"),
        "kana": filled([chr(point) for point in range(0x3041, 0x3094)]),
        "our words": filled([f"{word} " for word in words.split()]),
        "most words read": HAND
        + " "
        + " ".join(chance.choices(words.replace(", ?", "").split(), k=MOST_WORDS - 80)),
        "moves": filled(["west 4s, ", "me draws 1z, ", "north pons, "]),
        "changes": filled(["kiriage=true ", "red_fives=false "]),
    }


def milliseconds(read, text):
    times = []
    for _ in range(7):
        start = time.process_time()
        with suppress(InputError):
            read(text)
        times.append(time.process_time() - start)
    return statistics.median(times) * 1000


def main():
    print(f"{'CPU ms, median of 7':22}" + "".join(f"{name:>8}" for name in READERS))
    for kind, text in texts().items():
        print(f"{kind:22}" + "".join(f"{milliseconds(read, text):8.2f}" for read in READERS.values()))


if __name__ == "__main__":
    main()

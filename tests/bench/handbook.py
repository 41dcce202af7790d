"""Questions with no hand: finding the topic, its entry with the picture, autocomplete and /compare."""

import time
from pathlib import Path
from statistics import median, quantiles

from bot.cli.process.startup import warm_up
from bot.handbook.names import entries_like
from bot.parsing.language import detect_language
from bot.pictures.draw import draw
from bot.service.dispatch import reply_to
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL, PRESETS

CASES = Path(__file__).parent.parent / "cases" / "handbook.cases"


def entry_with_picture(question):
    say = Phrasebook(detect_language(question) or Language.ENGLISH)
    if rows := getattr(reply_to(question, GENERAL, say), "rows", None):
        draw(rows)


def comparison(command):
    reply_to(command, GENERAL, Phrasebook(Language.ENGLISH))


def milliseconds(work, text):
    start = time.process_time()
    work(text)
    return 1000 * (time.process_time() - start)


def main():
    warm_up()
    lines = CASES.read_text(encoding="utf-8").splitlines()
    questions = [line.split(" => ")[0] for line in lines if ' => {"topic"' in line]
    jobs = {
        "question to entry": (entry_with_picture, questions),
        "autocomplete": (entries_like, [text[:end] for text in questions for end in (1, 3, 8)]),
        "/compare": (comparison, [f"/compare other:{one} rules:{two}" for one in PRESETS for two in PRESETS]),
    }
    print(f"{'CPU ms':20}{'median':>8}{'p99':>8}{'worst':>8}")
    for name, (work, texts) in jobs.items():
        times = [milliseconds(work, text) for text in texts]
        print(f"{name:20}{median(times):8.1f}{quantiles(times, n=100)[98]:8.1f}{max(times):8.1f}")


if __name__ == "__main__":
    main()

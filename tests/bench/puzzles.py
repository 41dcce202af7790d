"""Making a puzzle of each kind and level across the presets, and then posing and drawing it."""

import random
import sys
import time
from itertools import cycle, islice
from statistics import median, quantiles

from bot.pictures.draw import draw
from bot.puzzles import make_puzzle, pose
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import PRESETS
from rules.puzzles import Kind, Level

ROUNDS = 400


def main(*kinds):
    rng, say = random.Random(), Phrasebook(Language.ENGLISH)
    print(f"{'ms of CPU':20}{'made: median':>14}{'99%':>7}{'worst':>7}{'posed and drawn: 99%':>22}")
    for kind in map(Kind, kinds or Kind):
        for level in Level:
            made, shown = [], []
            for preset in islice(cycle(PRESETS.values()), ROUNDS):
                start = time.process_time()
                puzzle = make_puzzle(kind, level, preset.rules, rng)
                middle = time.process_time()
                draw(pose(puzzle, say).rows)
                made.append(1000 * (middle - start))
                shown.append(1000 * (time.process_time() - middle))
            slow_made, slow_shown = (quantiles(taken, n=100)[98] for taken in (made, shown))
            print(f"{kind:12}{level:8}{median(made):14.1f}{slow_made:7.1f}{max(made):7.1f}{slow_shown:22.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])

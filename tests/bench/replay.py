"""Whole games, made up afresh for the run, from the file's bytes to the list of moments."""

import random
import time
from statistics import median

from bot.cli.process.startup import warm_up
from bot.replay import wording
from bot.replay.answers import answer_for
from cogs.referee.rulings import render
from tests.logs import SAY, formats, played, reviewed

GAMES = 10


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def list_moments(data):
    review = reviewed(data, "ema2025")
    return [wording.describe(review, moment, SAY) for moment in review.moments]


def open_moment(review, moment):
    return render(answer_for(review, moment, SAY), SAY)


def main():
    games = [played(random.randrange(10**6)) for _ in range(GAMES)]
    logs = [*map(formats, games)]
    warm_up()  # Last, or a garbage collection that walks the made-up games would be timed as the bot's work.
    times = {}
    for files in logs:
        for name, data in files.items():
            times.setdefault(f"review a game, {name}", []).append(milliseconds(list_moments, data))
        review = reviewed(files["mjlog"])
        opened = (milliseconds(open_moment, review, moment) for moment in review.moments)
        times.setdefault("open a moment, with picture", []).extend(opened)
    hands = sorted(len(game.rounds) for game in games)
    print(f"{GAMES} games of {hands[0]} to {hands[-1]} hands")
    print(f"{'ms of CPU':30}{'median':>8}{'worst':>8}")
    for name, taken in times.items():
        print(f"{name:30}{median(taken):8.1f}{max(taken):8.1f}")


if __name__ == "__main__":
    main()

"""Each rules command from its typed text to its words and PNG, on hands made up afresh for the run."""

import random
import time
from statistics import median, quantiles

from bot.cli.process.startup import warm_up
from bot.parsing.options import read_question, split_command
from bot.text.phrasebook import Phrasebook
from cogs.referee.rulings import rule_on
from config.messages import Language
from config.presets import GENERAL
from rules.core.errors import InputError
from rules.core.hand import Hand
from rules.core.readings import waits
from rules.core.tiles import KINDS, Seat, mpsz
from rules.rulings.questions import QUESTIONS
from tests.hands import complete_tiles

ROUNDS = 300
SUIT = KINDS[9:18]


def split_hand(rng, kinds):
    *resting, last = complete_tiles(rng, kinds)
    return Hand(tuple(resting)), last


def unseen(rng, hand, count):
    """Tiles from the rest of the set that do not win."""
    winning = waits(hand, GENERAL.rules)
    rest = [tile for tile in KINDS if tile not in winning for _ in range(4 - len(hand.copies(tile)))]
    return rng.sample(rest, count)


def turns(rng, hand, draws):
    """So many draws and discards from the start of a hand, every one told."""
    moves = ["start"]
    for turn, tile in enumerate(unseen(rng, hand, draws)):
        seat = Seat.EAST.after(4, turn)
        moves += [f"{seat} draws {tile}", f"{seat} discards {tile}"]
    return ", ".join(moves)


def questions(rng, kinds):
    hand, last = split_hand(rng, kinds)
    spare, *discards = unseen(rng, hand, 13)
    triplet = max(hand.concealed, key=lambda tile: len(hand.copies(tile)) % 4)
    return {
        "/waits, 13 tiles": f"/waits hand:{hand} discards:{mpsz(discards)}",
        "/waits, 14 tiles": f"/waits hand:{hand.plus(last)}",
        "/riichi": f"/riichi hand:{hand.plus(rng.choice([spare, last]))} discards:{mpsz(discards)}",
        "/kan": f"/kan hand:{hand} tile:{triplet} riichi:true",
        "/furiten": f"/furiten hand:{hand} discards:{mpsz([*discards, last])}",
        "/win": f"/win hand:{hand} tile:{last} riichi:{rng.random() < 0.5} dora:{spare}",
    }


def not_ready(rng, kinds):
    tiles = rng.sample(kinds * 4, 14)
    return {f"/waits, any {size} tiles": f"/waits hand:{mpsz(tiles[:size])}" for size in (13, 14)}


def told(rng, draws):
    hand, last = split_hand(rng, KINDS)
    events = turns(rng, hand, draws - 1)
    mover = Seat.EAST.after(4, draws - 1)
    final = f"{mover} {'draws' if mover is Seat.SOUTH else 'discards'} {last}"
    return {
        "/furiten": f"/furiten hand:{hand} events:{events}, {final}",
        "/win": f"/win hand:{hand} events:{events}, {final}",
        "/table": f"/table events:{events}, {final}",
    }


def without_tiles(rng):
    yaku = rng.sample(["riichi", "tanyao", "pinfu", "iipeikou", "sanshoku", "tsumo"], rng.randint(1, 4))
    scores = [100 * rng.randint(20, 320) for _ in range(3)]
    final = f"/final scores:{' '.join(map(str, [*scores, 100_000 - sum(scores)]))}"
    return {
        "/points, han and fu": f"/points han:{rng.randint(1, 13)} fu:{rng.randint(21, 110)}",
        "/points, yaku": f"/points yaku:{' '.join(yaku)} dora {rng.randint(0, 4)}",
        "/points, the table": f"/points dealer:{rng.random() < 0.5}",
        "/final": final,
        "/final, what I need": f"{final} me:{rng.choice(list(Seat))}",
    }


def with_gaps(rng):
    """Three calls on tiles that nobody is said to have discarded, so that there are many histories."""
    hand, last = split_hand(rng, KINDS)
    free = [tile for tile in KINDS if not hand.copies(tile) and tile is not last.plain]
    callers = rng.choices([Seat.EAST, Seat.WEST, Seat.NORTH], k=3)
    calls = zip(callers, rng.choices(["pons", "pons", "kans"], k=3), rng.sample(free, 3), strict=True)
    events = ", ".join(f"{seat} {call} {tile}" for seat, call, tile in calls) + f", east {last}"
    return {f"/{it}": f"/{it} hand:{hand} events:{events}" for it in ("furiten", "win")} | {
        "/table": f"/table events:{events}"
    }


def measure(label, make):
    rng, times = random.Random(), {}
    for _ in range(ROUNDS):
        say = Phrasebook(rng.choice(list(Language)))
        for name, text in make(rng).items():
            start = time.process_time()
            try:
                command, options = split_command(text)
                rule_on(read_question(QUESTIONS[command], options, GENERAL), say)
            except InputError:
                continue
            times.setdefault(name, []).append((time.process_time() - start) * 1000)
    for name, taken in times.items():
        print(f"{name:24}{label:12}{median(taken):8.1f}{quantiles(taken, n=100)[98]:8.1f}{len(taken):8}")
    return {name: median(taken) for name, taken in times.items()}


def main():
    warm_up()
    print(f"{'CPU ms, picture included':36}{'median':>8}{'99%':>8}{'asked':>8}")
    for make in (questions, not_ready):
        for label, kinds in (("mixed", KINDS), ("one suit", SUIT)):
            measure(label, lambda rng, make=make, kinds=kinds: make(rng, kinds))
    measure("", without_tiles)
    measure("3 gaps", with_gaps)
    short, full = (measure(f"{draws} draws", lambda rng, n=draws: told(rng, n)) for draws in (7, 70))
    print("70 draws against 7: " + ", ".join(f"{name} {full[name] / short[name]:.1f}x" for name in full))


if __name__ == "__main__":
    main()

"""Waits on unseen hands, beside three other engines. Each gets the hands in its own form, made beforehand."""

import random
import time
from importlib import import_module

from jansou.analysis.waits import waits_counts
from mahjong.agari import Agari
from riichienv._riichienv import HandEvaluator

from rules.core.ruleset import Ruleset
from rules.core.tiles import KINDS
from tests.hands import mixed_hands, ready_hand

HANDS = 5000


def counts_of(hand):
    return [len(hand.copies(tile)) for tile in KINDS]


def ids_of(hand):
    return [tile.index * 4 + hand.concealed[:at].count(tile) for at, tile in enumerate(hand.concealed)]


def mahjong_waits(counts):
    """The package has no function for waits; trying each tile is what its users do."""
    found = []
    for index in range(len(KINDS)):
        if counts[index] < 4:
            counts[index] += 1
            if Agari.is_agari(counts):
                found.append(index)
            counts[index] -= 1
    return found


def microseconds(find, inputs):
    start = time.process_time()
    for one in inputs:
        find(one)
    return (time.process_time() - start) / len(inputs) * 1e6


def main():
    start = time.process_time()
    waits, rules = import_module("rules.core.readings").waits, Ruleset()
    print(f"Building the fixed table of finished suits, once: {(time.process_time() - start) * 1000:.0f} ms")
    engines = {
        "shinpan": (lambda hand: hand, lambda hand: waits(hand, rules)),
        "mahjong": (counts_of, mahjong_waits),
        "jansou": (counts_of, lambda counts: waits_counts(counts, ())),
        "riichienv": (ids_of, lambda ids: HandEvaluator(ids).get_waits()),
    }
    rng = random.Random()
    samples = {
        "mixed": list(set(mixed_hands(rng, HANDS))),
        "one suit": list({ready_hand(rng, KINDS[9:18]) for _ in range(HANDS)}),
    }
    print(f"{'µs a hand':20}{'cold':>8}{'warm':>8}{'cold, as fast as mahjong':>26}")
    for sample, hands in samples.items():
        times = {}
        for name, (prepare, find) in engines.items():
            inputs = [prepare(hand) for hand in hands]
            times[name] = microseconds(find, inputs), microseconds(find, inputs)
        for name, (cold, warm) in times.items():
            print(f"{sample:10}{name:10}{cold:8.1f}{warm:8.1f}{times['mahjong'][0] / cold:25.1f}x")


if __name__ == "__main__":
    main()

"""Play seeded hands, compare them, and add up what was met."""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from config.presets import PRESETS
from tests.differential import in_jansou, in_riichienv
from tests.differential.agent import Agent
from tests.differential.causes import cause_of
from tests.differential.compare import Comparison
from tests.differential.deals import deal

ENGINES = {"jansou": in_jansou.play, "riichienv": in_riichienv.play}
TABLES = [
    (engine, name) for engine in ENGINES for name in ("tenhou", "mahjongsoul", "tenhou3", "mahjongsoul3")
]


@dataclass
class Tally:
    hands: Counter = field(default_factory=Counter)
    met: Counter = field(default_factory=Counter)
    explained: Counter = field(default_factory=Counter)
    unexplained: list[str] = field(default_factory=list)

    def __iadd__(self, other):
        self.hands += other.hands
        self.met += other.met
        self.explained += other.explained
        self.unexplained += other.unexplained
        return self


def run(seeds, **changes):
    """`changes` are made to our rules alone."""
    tally = Tally()
    for seed in seeds:
        try:
            _play(seed, changes, tally)
        except Exception as error:
            error.add_note(f"in the hand with seed {seed}")
            raise
    return tally


def _play(seed, changes, tally):
    engine, name = TABLES[seed % len(TABLES)]
    rng, rules = Random(seed), replace(PRESETS[name].rules, **changes)
    record = ENGINES[engine](name, deal(rng, rules.players), Agent(rng, rules.players))
    comparison = Comparison(record, rules)
    for difference in comparison.differences():
        if cause := cause_of(engine, difference, comparison):
            tally.explained[engine, cause] += 1
        else:
            tally.unexplained.append(f"seed {seed}, {engine}, {name}: {_describe(difference, comparison)}")
    tally.hands[f"{engine}, {name}"] += 1
    tally.met.update(comparison.met)


def _describe(difference, comparison):
    player, last = difference.player, comparison.table.history[-1]
    holding = f"; {player.seat} holds {player.hand}" if player else ""
    return (
        f"{difference.topic}: ours {difference.ours}, theirs {difference.theirs}"
        f"{holding}; at step {comparison.step}, {last.seat} {last.act} {last.tile}"
    )

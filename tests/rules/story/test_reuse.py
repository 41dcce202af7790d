import random

from config.presets import PRESETS, HouseRules
from rules.core.errors import InputError
from rules.core.reuse import reusing
from rules.rulings.questions import TableQuestion
from rules.rulings.table import rule_table
from tests.rules.round.test_round import any_rules, told


def outcome(question, rules, penalties):
    try:
        it = rule_table(question, rules, penalties)
    except InputError as error:
        return error.key
    return it.ending, it.fouls, it.ippatsu, it.sticks_left, it.table.kan_indicators, it.table.offer_passed


def test_a_reused_play_rules_as_a_fresh_one_does():
    rng = random.Random(4)
    for _ in range(150):
        question = TableQuestion(told(rng))
        terms = [(any_rules(rng), HouseRules(it).penalties) for it in rng.sample([*PRESETS.values()], 6)]
        fresh = [outcome(question, *it) for it in terms]
        with reusing():
            assert [outcome(question, *it) for it in terms] == fresh

import random

from rules.errors import InputError
from rules.moves import complete_closed_kan
from rules.questions import TableQuestion
from rules.round import Round
from rules.table import rule_table, settle
from rules.telling import play
from tests.rules.test_round import any_rules, told


def outcome(make):
    try:
        it = make()
    except InputError as error:
        return error.key
    return it.ending, it.fouls, it.ippatsu, it.sticks_left, it.table.kan_indicators, it.table.offer_passed


def afresh(question, rules):
    table = play(Round(rules), question.events)
    complete_closed_kan(table)
    return settle(table, {})


def test_a_reused_play_rules_as_a_fresh_one_does():
    rng = random.Random(4)
    for _ in range(150):
        question = TableQuestion(told(rng))
        for rules in [any_rules(rng) for _ in range(6)]:
            fresh = outcome(lambda q=question, r=rules: afresh(q, r))
            assert outcome(lambda q=question, r=rules: rule_table(q, r)) == fresh

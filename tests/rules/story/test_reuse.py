import random

from rules.core.errors import InputError
from rules.round.reducer import complete_closed_kan
from rules.round.state import Round
from rules.rulings.questions import TableQuestion
from rules.rulings.table import rule_table, ruling_on
from rules.story.histories import rule_on_histories
from rules.story.telling import play
from tests.rules.round.test_round import any_rules, told


def outcome(make):
    try:
        it = make()
    except InputError as error:
        return error.key
    return it.ending, it.fouls, it.ippatsu, it.sticks_left, it.table.kan_indicators, it.table.offer_passed


def afresh(question, rules):
    def rule(history):
        table = play(Round(rules), history.events)
        complete_closed_kan(table)
        return ruling_on(table, {})

    return rule_on_histories(question, rule)


def test_a_reused_play_rules_as_a_fresh_one_does():
    rng = random.Random(4)
    for _ in range(150):
        question = TableQuestion(told(rng))
        for rules in [any_rules(rng) for _ in range(6)]:
            fresh = outcome(lambda q=question, r=rules: afresh(q, r))
            assert outcome(lambda q=question, r=rules: rule_table(q, r)) == fresh

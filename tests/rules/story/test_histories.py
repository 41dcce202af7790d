"""However a hand is told, the ruling is the same, or there is a question back that leads to it."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.parsing.asked import Asked
from bot.parsing.options import print_command, read_command
from config.presets import PRESETS, HouseRules
from rules.core.errors import Ambiguous
from rules.core.events import Act, Event
from rules.core.hand import GivenHand
from rules.core.reasons import Reason
from rules.core.tiles import Seat
from rules.rulings.accounts import settle_round
from rules.rulings.furiten import rule_furiten
from rules.rulings.questions import FuritenQuestion, TableQuestion, WinQuestion
from rules.rulings.table import rule_table
from rules.rulings.win import rule_win
from rules.story.undecided import Undecided
from tests.rules.story.simulation import as_told, ends_in_a_call, in_full, play_hand

HOUSES = [HouseRules(PRESETS[name]) for name in ("general", "ema2025", "wrc2025")]
SEEDS = range(250)


def hands():
    for seed in SEEDS:
        rng = random.Random(seed)
        house = rng.choice(HOUSES)
        yield rng, house, play_hand(rng, house.rules)


def at_the_table(question, house):
    it = rule_table(question, house.rules, house.penalties)
    fouls = [(foul.seat, foul.offence, penalty) for foul, penalty in it.fouls]
    state = (it.riichi, it.ippatsu, not it.ending and it.sideways_next, it.table.kan_indicators)
    return it.ending, set(it.winners), fouls, it.sticks_won, it.sticks_left, it.accounts.next_honba, state


def as_a_win(question, house):
    it = rule_win(question, house.rules, house.penalties)
    return it.reasons, it.points, it.total, it.liable


def as_furiten(question, house):
    it = rule_furiten(question, house.rules).furiten
    return it.kinds, it.waits


def reachable(rule, question, house):
    """The rulings to which the buttons lead. Each button's command reads back as its question."""
    try:
        return [rule(question, house)]
    except Undecided as asked:
        assert 0 < len(asked.ways) <= 5
        for way in asked.ways:
            assert way.question != question
            again = read_command(print_command(Asked(way.question, house)), house).question
            assert [(it.act, it.seat) for it in again.events] == [
                (it.act, it.seat) for it in way.question.events
            ]
        return [ruling for way in asked.ways for ruling in reachable(rule, way.question, house)]


def questions(command, rng, played):
    """The question with every event, and as somebody might tell it."""
    table, last = played.table, played.turns[-1]
    if command == "table":
        shows = tuple(Event(Act.SHOW, seat, shown=table.players[seat].hand) for seat in table.claims)
        return [
            TableQuestion(it + shows, sticks=1, honba=1) for it in (in_full(played), as_told(rng, played))
        ]
    me = rng.choice(table.claims or [seat for seat in Seat if seat is not last.move.seat])
    if table.aborted or ends_in_a_call(played):
        return None
    kind, hand = {"win": WinQuestion, "furiten": FuritenQuestion}[command], GivenHand(played.dealt[me])
    return [kind(hand, events=it, seat=me) for it in (in_full(played), as_told(rng, played, me))]


@pytest.mark.parametrize(
    ("command", "rule"), [("table", at_the_table), ("win", as_a_win), ("furiten", as_furiten)]
)
def test_what_is_left_out_or_reordered_changes_no_ruling(command, rule):
    outcomes = Counter()
    for rng, house, played in hands():
        if not (both := questions(command, rng, played)):
            continue
        truth, printed = rule(both[0], house), print_command(Asked(both[1], house))
        try:
            assert rule(both[1], house) == truth, printed
            outcomes["ruled"] += 1
        except Undecided:
            assert truth in reachable(rule, both[1], house), printed
            outcomes["asked"] += 1
    assert outcomes["ruled"] > 3 * outcomes["asked"] > 0


def test_the_three_commands_and_a_log_see_one_result():
    seen = Counter()
    for _, house, played in hands():
        rules, table, events = house.rules, played.table, in_full(played)
        if not table.claims or table.fouls:
            continue
        shows = tuple(Event(Act.SHOW, seat, shown=table.players[seat].hand) for seat in table.claims)
        ruling = rule_table(TableQuestion(events + shows), rules)
        outcome, accounts = settle_round(table)
        assert (outcome.winners, accounts.changes) == (ruling.winners, ruling.accounts.changes)
        for seat in table.claims:
            question = WinQuestion(GivenHand(played.dealt[seat]), events=events + shows, seat=seat)
            win = rule_win(question, rules)
            assert win.legal == (seat in ruling.winners)
            assert not win.legal or win.accounts.changes == accounts.changes
            furiten = rule_furiten(FuritenQuestion(question.hand, events=events, seat=seat), rules).furiten
            assert bool(furiten.kinds) == (Reason.FURITEN in win.reasons)
            seen.update(win.reasons or ["legal"])
    assert seen.keys() >= {"legal", Reason.FURITEN, Reason.NO_YAKU}


def test_a_story_with_too_many_histories_is_asked_about_one_point_at_a_time():
    kans = [(Event(Act.OPEN_KAN, seat), Event(Act.DISCARD, seat)) for seat in [Seat.EAST] * 12]
    question = TableQuestion(tuple(event for kan in kans for event in kan))
    with pytest.raises(Ambiguous) as asked:
        rule_table(question, replace(HOUSES[0].rules, four_kans_abort=False))
    assert [way.label for way in asked.value.ways] == ["way.open_kan", "way.closed_kan"]

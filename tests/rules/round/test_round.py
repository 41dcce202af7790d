"""Properties of the reducer over seeded tellings."""

import random
from dataclasses import replace

import pytest

from rules.core.errors import InputError
from rules.core.events import Act, Event
from rules.core.hand import GivenHand
from rules.core.readings import waits
from rules.core.reasons import Reason
from rules.core.ruleset import OPTIONS, Ruleset
from rules.core.tiles import KINDS, Seat
from rules.round.furiten import Kind
from rules.round.state import Round
from rules.rulings.furiten import rule_furiten
from rules.rulings.questions import FuritenQuestion, TableQuestion, WinQuestion
from rules.rulings.table import rule_table
from rules.rulings.win import rule_win
from rules.story.telling import play
from tests.hands import ready_hand

ACTS = [Act.DISCARD] * 8 + [Act.RIICHI] * 3 + [Act.PON, Act.OPEN_KAN, Act.CLOSED_KAN, Act.ADDED_KAN]


def any_rules(rng):
    options = [option for option in OPTIONS.values() if option.name != "players"]
    return Ruleset(**{option.name: rng.choice(list(option.values.values())) for option in options})


def possible(make, count=400):
    """The results of those seeded attempts that describe a real table."""
    found = []
    for seed in range(count):
        try:
            found.append(make(random.Random(seed)))
        except InputError:
            continue
    assert len(found) > count / 4
    return found


def told(rng, seats=tuple(Seat), tiles=KINDS):
    return tuple(
        Event(rng.choice(ACTS), rng.choice(seats), rng.choice(tiles)) for _ in range(rng.randint(1, 6))
    )


def test_filled_in_turns_make_a_history_that_the_bare_reducer_accepts():
    for table in possible(lambda rng: play(Round(any_rules(rng)), told(rng))):
        again = play(Round(table.rules), tuple(replace(event, filled=False) for event in table.history))
        assert [(it.act, it.seat) for it in again.history] == [(it.act, it.seat) for it in table.history]


def test_sticks_are_neither_made_nor_lost():
    def ruling(rng):
        events = (*told(rng), *(Event(Act.RON, seat) for seat in rng.sample(list(Seat), rng.randint(0, 2))))
        return rule_table(TableQuestion(events, sticks=2), replace(any_rules(rng), stick_paid="on_pass"))

    for it in possible(ruling):
        paid = 0 if it.penalised and not it.winners else len(it.riichi)
        assert sum(it.sticks_won.values()) + it.sticks_left == 2 + paid


def test_a_ron_is_barred_for_furiten_exactly_when_the_player_is_furiten():
    def both(rng):
        hand, rules = ready_hand(rng), any_rules(rng)
        winning = waits(hand, rules) or KINDS
        others = (Seat.EAST, Seat.WEST, Seat.NORTH)
        events = (*told(rng, others, KINDS + winning * 8), Event(Act.DISCARD, rng.choice(others), winning[0]))
        facts = {"events": events, "riichi": rng.random() < 0.3, "discards": tuple(rng.sample(KINDS, 3))}
        win = rule_win(WinQuestion(GivenHand(hand), **facts), rules)
        return rule_furiten(FuritenQuestion(GivenHand(hand), **facts), rules).furiten.kinds, win.reasons

    results = possible(both)
    assert all(bool(kinds) == (Reason.FURITEN in reasons) for kinds, reasons in results)
    assert {kind for kinds, _ in results for kind in kinds} == set(Kind)


def test_a_ron_is_ruled_alike_however_it_is_told_and_whether_the_hand_is_held_or_shown():
    def verdicts(rng):
        hand, rules = ready_hand(rng), any_rules(rng)
        winning, me = waits(hand, rules) or KINDS, Seat.SOUTH
        maker, *others = rng.sample((Seat.EAST, Seat.WEST, Seat.NORTH), 3)
        tile, act = winning[0], rng.choice((Act.DISCARD, Act.RIICHI, Act.ADDED_KAN))
        before = (Event(Act.RIICHI, me), *told(rng, others, KINDS + winning * 4))
        offer, ron, show = Event(act, maker, tile), Event(Act.RON, me), Event(Act.SHOW, me, shown=hand)
        unnamed, passes = replace(offer, tile=None), [Event(Act.PASS, seat) for seat in others]
        endings = [
            (offer, ron, show),
            (offer, *passes, ron, show),
            (offer, ron, *passes, show),
            (unnamed, replace(ron, tile=tile), show),
        ]
        held = [rule_win(WinQuestion(GivenHand(hand), events=before + it), rules).legal for it in endings]
        endings.append((unnamed, ron, replace(show, tile=tile, shown=hand.plus(tile))))
        return {*held, *(me in rule_table(TableQuestion(before + it), rules).winners for it in endings)}

    assert {tuple(found) for found in possible(verdicts)} == {(True,), (False,)}


@pytest.mark.parametrize(("players", "draws"), [(4, 70), (3, 55)])
def test_the_wall_runs_out_after_its_last_draw(players, draws):
    turns = [Event(Act.DISCARD, Seat.EAST.after(players, turn)) for turn in range(draws)]
    table = play(Round(Ruleset(players=players)), (Event(Act.START), *turns))
    assert (table.wall, table.ending) == (0, None)
    assert play(table, (Event(Act.PASS),)).ending == "exhaustive"


def test_a_kita_turns_the_indicator_that_an_open_kan_left_due_and_none_of_its_own():
    kan = (Event(Act.DISCARD, Seat.EAST, KINDS[0]), Event(Act.OPEN_KAN, Seat.WEST))
    kita, draw = Event(Act.KITA, Seat.WEST), Event(Act.DRAW, Seat.WEST)

    def showing(*then):
        return play(Round(Ruleset(players=3)), (*kan, *then)).kan_indicators

    assert showing(draw) == 0
    assert showing(kita, Event(Act.RON, Seat.EAST)) == 0
    assert showing(kita, draw) == 1
    assert showing(kita, kita, draw) == 1

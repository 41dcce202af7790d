from itertools import cycle

import pytest

from rules.core.events import Act, Event
from rules.core.ruleset import Ruleset
from rules.core.tiles import ORPHANS, Seat
from rules.rulings.questions import TableQuestion
from rules.rulings.table import rule_table


@pytest.mark.parametrize(("forgotten", "ending"), [(None, "nagashi"), (5, "exhaustive")])
def test_only_a_pond_that_is_told_whole_is_a_nagashi_without_being_claimed(forgotten, ending):
    orphans, movers = cycle(ORPHANS), [Seat.EAST.after(4, turn) for turn in range(70)]
    turns = [
        Event(Act.DISCARD, seat, next(orphans) if seat is Seat.SOUTH and turn != forgotten else None)
        for turn, seat in enumerate(movers)
    ]
    assert rule_table(TableQuestion((Event(Act.START), *turns, Event(Act.PASS))), Ruleset()).ending == ending

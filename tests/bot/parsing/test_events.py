import random

from bot.parsing.events import print_events, read_events
from bot.parsing.tiles import Scripts
from rules.core.events import Act, Event
from rules.core.hand import Hand
from rules.core.tiles import KINDS, Seat

BARE = (Act.IN_RIICHI, Act.TENPAI, Act.NOTEN, Act.NAGASHI, Act.NINE_TERMINALS, Act.PASS, Act.RON)
WITH_A_TILE = (Act.DISCARD, Act.RIICHI, Act.PON, Act.RON)


def any_event(rng):
    seat = rng.choice(list(Seat))
    return rng.choice(
        [
            Event(rng.choice(BARE), seat),
            Event(rng.choice(BARE), seat),
            Event(rng.choice(WITH_A_TILE), seat, rng.choice(KINDS)),
            Event(Act.SHOW, seat, shown=Hand.parse("34m234678p99s777z")),
            Event(Act.WALL_ENDS),
        ]
    )


def test_states_answers_and_declarations_print_and_read_back_equal():
    for seed in range(500):
        rng = random.Random(seed)
        events, me = tuple(any_event(rng) for _ in range(5)), rng.choice(list(Seat))
        printed = print_events(events, me)
        assert read_events(printed, Scripts(), me, 4) == events, printed

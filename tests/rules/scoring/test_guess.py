"""A guess at a win's value is right only if it names that value."""

import random

from rules.core.events import By
from rules.core.hand import GivenHand, Hand
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat
from rules.rulings.questions import WinQuestion
from rules.rulings.win import rule_win
from tests.hands import complete_tiles


def test_only_the_hands_own_figures_are_a_right_guess():
    rng = random.Random(1)
    for _ in range(200):
        tile, *tiles = complete_tiles(rng)
        told = {"by": rng.choice(list(By)), "seat": rng.choice(list(Seat)), "round": Seat.EAST}

        def ruling(*guess, tiles=tuple(tiles), tile=tile, told=told):
            question = WinQuestion(GivenHand(Hand(tiles)), tile, riichi=True, guess=guess, **told)
            return rule_win(question, Ruleset())

        score = ruling().claim.score
        assert ruling(score.points).guess_holds == ruling(*score.payments).guess_holds == "yes"
        assert ruling(score.points + 100).guess_holds == "no"
        assert ruling(score.points - 100).guess_holds == "more"
        assert ruling("mangan").guess_holds == {"mangan": "yes", "": "no"}.get(score.limit, "more")

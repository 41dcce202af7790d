"""Whether the answer that a moment opens says what the moment says."""

from bot.answers import referee
from bot.parsing.options import print_command, read_command
from bot.replay.answers import answer_for
from config.presets import GENERAL
from tests.logs import SAY


def _expected(moment):
    seat, topic = str(moment.seats[0]), moment.topic
    if topic in ("passed_win", "robbed_kan"):
        return {"legal": True, "points": moment.points}
    if topic == "multiple_ron":
        sticks = {str(taker): count for taker, count in moment.sticks}
        return {"winners": [*map(str, moment.seats[:-1])], "sticks_won": sticks, "fouls": []}
    return {
        "furiten_riichi": {"legal": True, "furiten": True},
        "kan_declined": {"legal": True},
        "kan_in_riichi": {"legal": True},
        "kan_required_here": {"required": True},
        "pass_not_here": {"command": "furiten"},
        "ippatsu_lost": {"ippatsu": []},
        "foul": {"fouls": [seat]},
        **{abort: {"ending": abort} for abort in ("triple_ron", "four_riichi", "four_kans")},
        **{ending: {"ending": ending} for ending in ("four_winds", "nine_terminals", "nagashi")},
        "liability": {"legal": True, "liable": str(moment.seats[-1])},
    }.get(topic, {"legal": False, "reasons": list(moment.reasons)})


def check_answers(review):
    """Also that the question which JSON gives for it, asked as a command, comes to the same."""
    for moment in review.moments:
        answer = answer_for(review, moment, SAY)
        assert not answer.follow_ups and "showed" not in "".join([answer.text, *answer.details])
        if not (asked := review.asked(moment)):
            assert moment.topic in ("other_abort", "extra_round", "game_end")
            continue
        expected, printed = _expected(moment), print_command(asked)
        assert {name: answer.fields[name] for name in expected} == expected, printed
        if moment.topic == "furiten":
            told = [
                kind
                for kind in ("discard", "temporary", "riichi")
                if f"{kind} furiten:" in answer.text.lower()
            ]
            assert told == [cause.kind for cause in moment.causes], printed
        if moment.topic == "pass_not_here":
            assert "riichi" in answer.fields["furiten"], printed
        again = referee.answer(read_command(printed, GENERAL), SAY).fields
        assert {name: again[name] for name in expected} == expected, printed

"""Whether the answer that a moment opens says what the moment says."""

from bot.answers import referee
from bot.parsing.options import print_command, read_question, split_command
from bot.replay import wording
from config.presets import GENERAL
from rules.rulings.questions import QUESTIONS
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
        "ippatsu_lost": {"ippatsu": [], "ending": None},
        "foul": {"fouls": [seat]},
        **{abort: {"ending": abort} for abort in ("triple_ron", "four_riichi", "four_kans")},
    }.get(topic, {"legal": False, "reasons": list(moment.reasons)})


def check_answers(review):
    """Also that the printed command, on which the buttons rely, asks the same."""
    for moment in review.moments:
        answer = wording.answer_for(review, moment, SAY)
        if not (asked := review.asked(moment)):
            assert moment.topic in ("nine_terminals", "four_winds", "other_abort")
            continue
        expected, printed = _expected(moment), print_command(asked)
        assert {name: answer.fields[name] for name in expected} == expected, printed
        assert not answer.follow_ups, printed
        if moment.topic == "furiten":
            told = [
                kind
                for kind in ("discard", "temporary", "riichi")
                if f"{kind} furiten:" in answer.text.lower()
            ]
            assert told == [cause.kind for cause in moment.causes], printed
        if moment.topic == "ippatsu_lost":
            assert str(moment.seats[0]) in answer.fields["riichi"], printed
        if moment.topic == "pass_not_here":
            assert "riichi" in answer.fields["furiten"], printed
        command, options = split_command(printed)
        again = read_question(QUESTIONS[command], options, GENERAL)
        assert referee.answer(again, SAY).fields == answer.fields, printed

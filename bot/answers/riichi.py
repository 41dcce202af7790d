"""The answer to /riichi."""

from dataclasses import replace

from bot.answers import rows
from bot.answers.answer import Answer, FollowUp, Mark
from bot.answers.common import (
    MOST_BUTTONS,
    Summary,
    fifth_tile_line,
    furiten_rows,
    hand_notes,
    spelled,
    value_lines,
    worth,
)
from bot.answers.waits import waits_line
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.events import By
from rules.core.readings import readings
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import distinct
from rules.round.conduct import wall_needed
from rules.rulings.kan import kans_after_riichi
from rules.rulings.other_wins import claim_on
from rules.rulings.questions import RiichiQuestion
from rules.rulings.riichi import RiichiRuling, rule_riichi
from rules.rulings.waits import RestingHand


def rule(question: RiichiQuestion, house: HouseRules) -> RiichiRuling:
    return rule_riichi(question, house.rules)


def summary(ruling: RiichiRuling, house: HouseRules, say: Phrasebook) -> Summary:
    verdict = {"legal": say("summary.allowed" if ruling.legal else "summary.not_allowed")}
    return verdict | ({"discards": say("summary.discards", tiles=ruling.discards)} if ruling.discards else {})


def explain(question: RiichiQuestion, ruling: RiichiRuling, house: HouseRules, say: Phrasebook) -> Answer:
    hand, rules = question.hand.hand, house.rules
    answer = (_allowed if ruling.legal else _refused)(question, ruling, rules, say)
    answer.rows.insert(0, rows.hand_row(say, hand))
    answer.rows += [rows.wanted_row(say, it.discard, it.left(it.waits)) for it in ruling.ready]
    if ruling.ready:
        best = ruling.ready[0]
        answer.rows += furiten_rows(say, best)
        answer.rows += [rows.reading_row(say, best.hand, reading) for reading in readings(best.hand, rules)]
    if any(it.was_complete for it in ruling.ready):
        answer.reasons.insert(0, say("waits.complete"))
    answer.notes += hand_notes(say, hand) + ([say("riichi.after_discard")] if hand.is_resting else [])
    answer.details.append(say("riichi.conditions"))
    answer.fields = {
        "legal": ruling.legal,
        "reasons": spelled(ruling.reasons),
        "discards": spelled(ruling.discards),
    }
    if question.discard or hand.is_resting:
        answer.fields["waits"] = spelled(tile for it in ruling.ready for tile in it.waits)
        answer.fields["furiten"] = any(it.furiten_by for it in ruling.ready)
    return answer


def _allowed(question: RiichiQuestion, ruling: RiichiRuling, rules: Ruleset, say: Phrasebook) -> Answer:
    best = ruling.allowed[0]
    verdict = say("riichi.yes_with" if ruling.discards else "riichi.yes", discards=ruling.discards)
    answer = Answer(Mark.YES, verdict, [waits_line(say, resting) for resting in ruling.ready])
    answer.reasons += [
        say("riichi.fifth_after", discard=it, tiles=on) for it, on in ruling.near_misses.items()
    ]
    if not best.live_waits:
        answer.mark = Mark.CATCH
    if best.furiten_by:
        answer.mark, answer.verdict = Mark.CATCH, say("riichi.yes_furiten", verdict=verdict)
    if any(resting.furiten_by for resting in ruling.ready):
        answer.reasons.append(say(f"riichi.furiten.{rules.furiten_riichi}"))
    if len(ruling.allowed) > 1:
        answer.advice.append(say("riichi.for_discard", tile=best.discard))
        answer.follow_ups = [
            FollowUp(say("ask.discard", tile=resting.discard), {"discard": str(resting.discard)})
            for resting in ruling.allowed[:MOST_BUTTONS]
        ]
    if not best.hand.is_shape:
        answer.advice += _values(best, rules, say)
        answer.notes.append(say("riichi.values_assume"))
    answer.advice += _kans_afterwards(best, rules, say) if question.wall != 0 else []
    given = {
        "discards": best.furiten_by or question.discards,
        "points": question.points,
        "wall": question.wall,
    }
    if assumed := [say(f"assumed.{name}") for name, value in given.items() if value is None]:
        answer.notes.append(say("note.assumed", facts=assumed))
    return answer


def _values(resting: RestingHand, rules: Ruleset, say: Phrasebook) -> list[str]:
    by = By.TSUMO if resting.furiten_by else By.RON
    quiet = {tile: claim_on(resting, tile, by, rules) for tile in resting.live_waits}
    phrases = {
        tile: say(
            f"riichi.value.{by}",
            declared=worth(say, claim_on(resting, tile, by, rules, riichi=True)),
            quiet=worth(say, claim),
        )
        for tile, claim in quiet.items()
    }
    lines = value_lines(say, resting, phrases)
    yakuless = [tile for tile, claim in quiet.items() if not claim.score]
    return lines + ([say("riichi.only_yaku", tiles=yakuless)] if yakuless else [])


def _kans_afterwards(resting: RestingHand, rules: Ruleset, say: Phrasebook) -> list[str]:
    tests = {
        tile: test
        for tile, test in kans_after_riichi(resting.hand, rules).items()
        if tile not in distinct(resting.discards)
    }
    legal = [tile for tile, test in tests.items() if not test.failed]
    illegal = [tile for tile in tests if tile not in legal]
    key = "riichi.kans.both" if legal and illegal else "riichi.kans.legal" if legal else "riichi.kans.illegal"
    return [say(key, legal=legal, illegal=illegal)] if tests else []


def _refused(question: RiichiQuestion, ruling: RiichiRuling, rules: Ruleset, say: Phrasebook) -> Answer:
    hand, discard = question.hand.hand, question.discard
    not_ready = "not_tenpai_after" if discard else "not_tenpai_now" if hand.is_resting else "not_tenpai"
    lines = {
        Reason.OPEN_HAND: say(
            "reason.open_hand", melds=[str(meld) for meld in hand.melds if not meld.closed]
        ),
        Reason.NOT_TENPAI: say(f"reason.{not_ready}", tile=discard),
        Reason.FIFTH_TILE: fifth_tile_line(say, ruling.fifth_tiles),
        Reason.POINTS: say("reason.points", points=question.points, needed=rules.riichi_min_points),
        Reason.WALL: say("reason.riichi_wall", count=question.wall, needed=wall_needed(rules)),
        Reason.FURITEN: say("riichi.furiten.forbidden"),
    }
    verdict = say("riichi.no_with", tile=discard) if discard else say("riichi.no")
    answer = Answer(Mark.NO, verdict, [lines[reason] for reason in ruling.reasons])
    if Reason.FURITEN in ruling.reasons:
        answer.reasons += [waits_line(say, resting) for resting in ruling.ready]
    if discard and (instead := rule_riichi(replace(question, discard=None), rules).discards):
        answer.advice.append(say("riichi.instead", discards=instead))
    elif ruling.ready:
        answer.advice.append(say("riichi.stay_ready"))
    return answer

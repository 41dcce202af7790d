"""The answer to /riichi."""

from bot.answers import rows
from bot.answers.answer import Answer, FollowUp, Mark
from bot.answers.common import (
    MOST_BUTTONS,
    MOST_LISTED,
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
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile
from rules.rulings.questions import RiichiQuestion
from rules.rulings.riichi import RiichiRuling, rule_riichi


def rule(question: RiichiQuestion, house: HouseRules) -> RiichiRuling:
    return rule_riichi(question, house.rules)


def summary(ruling: RiichiRuling, house: HouseRules, say: Phrasebook) -> Summary:
    verdict = {"legal": say("summary.allowed" if ruling.legal else "summary.not_allowed")}
    return verdict | ({"discards": say("summary.discards", tiles=ruling.discards)} if ruling.discards else {})


def explain(question: RiichiQuestion, ruling: RiichiRuling, house: HouseRules, say: Phrasebook) -> Answer:
    hand, rules = question.hand.hand, house.rules
    answer = (_allowed if ruling.legal else _refused)(question, ruling, rules, say)
    answer.rows.insert(0, rows.hand_row(say, hand))
    answer.rows += furiten_rows(say, ruling.ready[0]) if ruling.ready else []
    answer.rows += [rows.wanted_row(say, it.discard, it.left(it.waits)) for it in ruling.ready]
    answer.rows += [rows.reading_row(say, ruling.ready[0].hand, reading) for reading in ruling.readings]
    if any(it.was_complete for it in ruling.ready):
        if ruling.legal and not question.discard:
            answer.mark, answer.verdict = Mark.CATCH, say("riichi.yes_complete")
            answer.reasons.insert(0, say("waits.ask_win"))
        else:
            answer.reasons.insert(0, say("waits.complete"))
    answer.notes += hand_notes(say, hand) + ([say("riichi.after_discard")] if hand.is_resting else [])
    answer.details.insert(0, say("riichi.conditions"))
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
    lines = [waits_line(say, resting) for resting in ruling.ready]
    listed = 1 if best.was_complete else MOST_LISTED
    answer = Answer(Mark.YES, verdict, lines[:listed], details=lines[listed:])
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
        answer.advice += _values(ruling, say)
        answer.notes.append(say("riichi.values_assume"))
    answer.advice += _later_kans(ruling.later_kans, say)
    given = {
        "discards": best.furiten_by or question.discards,
        "points": question.points,
        "wall": question.wall,
    }
    if assumed := [say(f"assumed.{name}") for name, value in given.items() if value is None]:
        answer.notes.append(say("note.assumed", facts=assumed))
    return answer


def _values(ruling: RiichiRuling, say: Phrasebook) -> list[str]:
    values = ruling.values
    phrases = {
        tile: say(f"riichi.value.{quiet.win.by}", declared=worth(say, declared), quiet=worth(say, quiet))
        for tile, (declared, quiet) in values.items()
    }
    yakuless = [tile for tile, (_, quiet) in values.items() if not quiet.score]
    lines = value_lines(say, ruling.allowed[0], phrases)
    return lines + ([say("riichi.only_yaku", tiles=yakuless)] if yakuless else [])


def _later_kans(allowed: dict[Tile, bool], say: Phrasebook) -> list[str]:
    legal = [tile for tile in allowed if allowed[tile]]
    illegal = [tile for tile in allowed if not allowed[tile]]
    key = "riichi.kans.both" if legal and illegal else "riichi.kans.legal" if legal else "riichi.kans.illegal"
    return [say(key, legal=legal, illegal=illegal)] if allowed else []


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
        Reason.WALL: say("reason.riichi_wall", count=question.wall, needed=ruling.wall_needed),
        Reason.FURITEN: say("riichi.furiten.forbidden"),
    }
    verdict = say("riichi.no_with", tile=discard) if discard else say("riichi.no")
    answer = Answer(Mark.NO, verdict, [lines[reason] for reason in ruling.reasons])
    if Reason.FURITEN in ruling.reasons:
        answer.reasons += [waits_line(say, resting) for resting in ruling.ready]
    if discard and (instead := ruling.discards_instead):
        answer.advice.append(say("riichi.instead", discards=instead))
    elif ruling.ready:
        answer.advice.append(say("riichi.stay_ready"))
    return answer

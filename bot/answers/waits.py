"""The answer to /waits."""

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
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.events import By
from rules.core.tiles import Tile, mpsz
from rules.round.claim import Claim
from rules.rulings.questions import WaitsQuestion
from rules.rulings.waits import RestingHand, WaitsRuling, rule_waits

# So much fits a phone. Further discards wait behind their buttons.
MOST_VALUED_WAITS = 4


def rule(question: WaitsQuestion, house: HouseRules) -> WaitsRuling:
    return rule_waits(question, house.rules)


def summary(ruling: WaitsRuling, house: HouseRules, say: Phrasebook) -> Summary:
    return {"waits": say("summary.waits", waits=ruling.waits) if ruling.waits else say("summary.not_ready")}


def explain(question: WaitsQuestion, ruling: WaitsRuling, house: HouseRules, say: Phrasebook) -> Answer:
    hand = question.hand.hand
    answer = (_tenpai if ruling.waits else _not_tenpai)(ruling, say)
    answer.rows.insert(0, rows.hand_row(say, hand))
    if ruling.fifth_tiles:
        answer.reasons.insert(0, fifth_tile_line(say, ruling.fifth_tiles))
    answer.details.insert(0, say("waits.rule"))
    answer.notes += hand_notes(say, hand)
    answer.fields |= {"waits": spelled(ruling.waits), "shanten": ruling.shanten}
    return answer


def _tenpai(ruling: WaitsRuling, say: Phrasebook) -> Answer:
    best, *others = choices = ruling.resting_hands
    if ruling.complete:
        answer = Answer(Mark.YES, say("waits.already_complete"), [say("waits.ask_win")])
        answer.details += [say("waits.if_you_discard"), *(waits_line(say, it) for it in choices)]
    else:
        answer = _choices(ruling, say)
    found = ruling.readings(best)
    answer.details += [say("waits.split_is"), say("waits.readings", count=len(found), hand=best.hand)]
    answer.details += [f"- {rows.describe_reading(say, reading)}" for reading in found]
    if others and not ruling.complete:
        answer.follow_ups = [_after_discard(say, resting) for resting in choices[:MOST_BUTTONS]]
    answer.fields["discards"] = {str(it.discard): spelled(it.waits) for it in choices if it.discard}
    return answer


def _choices(ruling: WaitsRuling, say: Phrasebook) -> Answer:
    best, *_ = choices = ruling.resting_hands
    key = "waits.ready_after" if best.discard else "waits.ready"
    verdict = say(key, waits=best.waits, discards=[it.discard for it in choices])
    answer = Answer(Mark.CATCH if best.furiten_by or not best.live_waits else Mark.YES, verdict)
    valued = 0
    for resting in choices[:MOST_LISTED]:
        answer.reasons.append(waits_line(say, resting))
        valued += len(resting.waits)
        if not resting.hand.is_shape and (resting is best or valued <= MOST_VALUED_WAITS):
            _add_values(answer, resting, ruling.values(resting), say)
    answer.details += [waits_line(say, resting) for resting in choices[MOST_LISTED:]]
    answer.rows += furiten_rows(say, best)
    answer.rows += [rows.wanted_row(say, it.discard, it.left(it.waits)) for it in choices if it.discard]
    answer.rows += [rows.reading_row(say, best.hand, reading) for reading in ruling.readings(best)]
    if not best.hand.is_shape:
        answer.notes.append(say("waits.values_assume"))
    return answer


def waits_line(say: Phrasebook, resting: RestingHand) -> str:
    """The waits with the number left of each, after the discard if there is one."""
    left = [say("waits.left", tile=tile, count=count) for tile, count in resting.left(resting.waits).items()]
    line = say("waits.after" if resting.discard else "waits.can_be_left", discard=resting.discard, left=left)
    return say("waits.furiten", line=line, tiles=resting.furiten_by) if resting.furiten_by else line


def _add_values(
    answer: Answer, resting: RestingHand, values: dict[Tile, dict[By, Claim]], say: Phrasebook
) -> None:
    phrases = {
        tile: say("waits.value", ron=worth(say, value[By.RON]), tsumo=worth(say, value[By.TSUMO]))
        for tile, value in values.items()
    }
    answer.reasons += value_lines(say, resting, phrases)
    if answer.advice or all(value[By.RON].score for value in values.values()):
        return
    answer.advice.append(say("waits.riichi_gives_yaku" if resting.hand.is_closed else "waits.needs_yaku"))
    if not resting.discard and not any(value[By.RON].score for value in values.values()):
        answer.mark = Mark.CATCH


def _after_discard(say: Phrasebook, resting: RestingHand) -> FollowUp:
    options = {"hand": str(resting.hand), "discards": mpsz(resting.discards)}
    return FollowUp(say("ask.discard", tile=resting.discard), options)


def _not_tenpai(ruling: WaitsRuling, say: Phrasebook) -> Answer:
    answer = Answer(Mark.NO, say("waits.not_ready", count=ruling.shanten))
    helps = [(resting, ruling.improving_tiles(resting)) for resting in ruling.resting_hands]
    helps.sort(key=lambda it: -sum(it[1].values()))
    for at, (resting, left) in enumerate(helps):
        key = "waits.improves_after" if resting.discard else "waits.improves"
        line = say(key, discard=resting.discard, tiles=left, count=sum(left.values()))
        (answer.reasons if at < MOST_LISTED else answer.details).append(line)
        if left:
            answer.rows.append(rows.wanted_row(say, resting.discard, left, "draws"))
    answer.fields["improving"] = spelled(helps[0][1])
    return answer

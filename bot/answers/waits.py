"""The answer to /waits."""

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
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.readings import readings
from rules.core.ruleset import Ruleset
from rules.core.tiles import mpsz
from rules.rulings.other_wins import wait_values
from rules.rulings.questions import WaitsQuestion
from rules.rulings.waits import RestingHand, WaitsRuling, improving_tiles, rule_waits

# Past so many waits in all, the value of each further discard waits behind its button.
MOST_VALUED_WAITS = 6
MOST_LISTED_DISCARDS = 4


def rule(question: WaitsQuestion, house: HouseRules) -> WaitsRuling:
    return rule_waits(question, house.rules)


def summary(ruling: WaitsRuling, house: HouseRules, say: Phrasebook) -> Summary:
    return {"waits": say("summary.waits", waits=ruling.waits) if ruling.waits else say("summary.not_ready")}


def explain(question: WaitsQuestion, ruling: WaitsRuling, house: HouseRules, say: Phrasebook) -> Answer:
    hand = question.hand.hand
    answer = (_ready if ruling.waits else _not_ready)(ruling, house.rules, say)
    answer.rows.insert(0, rows.hand_row(say, hand))
    if ruling.fifth_tiles:
        answer.reasons.insert(0, fifth_tile_line(say, ruling.fifth_tiles))
    if any(it.was_complete for it in ruling.resting_hands):
        answer.reasons.insert(0, say("waits.complete"))
    answer.notes += hand_notes(say, hand)
    answer.fields |= {"waits": spelled(ruling.waits), "shanten": ruling.shanten}
    return answer


def _ready(ruling: WaitsRuling, rules: Ruleset, say: Phrasebook) -> Answer:
    best, *others = ruling.resting_hands
    if best.discard:
        verdict = say("waits.ready_after", discards=[it.discard for it in ruling.resting_hands])
    else:
        verdict = say("waits.ready", waits=best.waits)
    answer = Answer(Mark.CATCH if best.furiten_by or not best.live_waits else Mark.YES, verdict)
    valued = 0
    for resting in ruling.resting_hands:
        left = resting.left(resting.waits)
        answer.reasons.append(waits_line(say, resting))
        valued += len(left)
        if not resting.hand.is_shape and (resting is best or valued <= MOST_VALUED_WAITS):
            _add_values(answer, resting, rules, say)
        if resting.discard:
            answer.rows.append(rows.wanted_row(say, resting.discard, left))
    answer.rows += furiten_rows(say, best)
    for resting in ruling.resting_hands:
        found = readings(resting.hand, rules)
        answer.rows += [rows.reading_row(say, resting.hand, reading) for reading in found]
        if resting is best:
            answer.details += [say("waits.readings", count=len(found), hand=resting.hand)]
            answer.details += [f"- {rows.describe_reading(say, reading)}" for reading in found]
    if others:
        answer.follow_ups = [_after_discard(say, resting) for resting in ruling.resting_hands[:MOST_BUTTONS]]
    if not best.hand.is_shape:
        answer.notes.append(say("waits.values_assume"))
    answer.fields["discards"] = {
        str(it.discard): spelled(it.waits) for it in ruling.resting_hands if it.discard
    }
    return answer


def waits_line(say: Phrasebook, resting: RestingHand) -> str:
    """The waits with the number left of each, after the discard if there is one."""
    left = [say("waits.left", tile=tile, count=count) for tile, count in resting.left(resting.waits).items()]
    line = say("waits.after" if resting.discard else "waits.can_be_left", discard=resting.discard, left=left)
    return say("waits.furiten", line=line, tiles=resting.furiten_by) if resting.furiten_by else line


def _add_values(answer: Answer, resting: RestingHand, rules: Ruleset, say: Phrasebook) -> None:
    values = wait_values(resting, rules)
    phrases = {
        tile: say("waits.value", ron=worth(say, value.ron), tsumo=worth(say, value.tsumo))
        for tile, value in values.items()
    }
    answer.reasons += value_lines(say, resting, phrases)
    if answer.advice or all(value.ron.score for value in values.values()):
        return
    answer.advice.append(say("waits.riichi_gives_yaku" if resting.hand.is_closed else "waits.needs_yaku"))
    if not resting.discard and not any(value.ron.score for value in values.values()):
        answer.mark = Mark.CATCH


def _after_discard(say: Phrasebook, resting: RestingHand) -> FollowUp:
    options = {"hand": str(resting.hand), "discards": mpsz(resting.discards)}
    return FollowUp(say("ask.discard", tile=resting.discard), options)


def _not_ready(ruling: WaitsRuling, rules: Ruleset, say: Phrasebook) -> Answer:
    answer = Answer(Mark.NO, say("waits.not_ready", count=ruling.shanten))
    helps = [(resting, improving_tiles(resting, rules)) for resting in ruling.resting_hands]
    helps.sort(key=lambda it: -sum(it[1].values()))
    for at, (resting, left) in enumerate(helps):
        key = "waits.improves_after" if resting.discard else "waits.improves"
        line = say(key, discard=resting.discard, tiles=left, count=sum(left.values()))
        (answer.reasons if at < MOST_LISTED_DISCARDS else answer.details).append(line)
        if left:
            answer.rows.append(rows.wanted_row(say, resting.discard, left, "draws"))
    answer.fields["improving"] = spelled(helps[0][1])
    return answer

"""The answer to /waits."""

from bot.answers import rows
from bot.answers.answer import Answer, FollowUp, Mark
from bot.answers.common import (
    MOST_BUTTONS,
    Gist,
    fifth_tile_line,
    furiten_rows,
    hand_notes,
    spelled,
    value_lines,
    worth,
)
from bot.words import Words
from config.presets import HouseRules
from rules.questions import WaitsQuestion
from rules.readings import readings
from rules.ruleset import Ruleset
from rules.tiles import mpsz
from rules.values import wait_values
from rules.waits import Outlook, WaitsRuling, improving_tiles, rule_waits

# Past so many waits in all, the value of each further discard waits behind its button.
MOST_VALUED_WAITS = 6
MOST_LISTED_DISCARDS = 4


def rule(question: WaitsQuestion, house: HouseRules) -> WaitsRuling:
    return rule_waits(question, house.rules)


def gist(ruling: WaitsRuling, house: HouseRules, say: Words) -> Gist:
    return {"waits": say("gist.waits", waits=ruling.waits) if ruling.waits else say("gist.not_ready")}


def explain(question: WaitsQuestion, ruling: WaitsRuling, house: HouseRules, say: Words) -> Answer:
    hand = question.hand.hand
    answer = (_ready if ruling.waits else _not_ready)(ruling, house.rules, say)
    answer.rows.insert(0, rows.hand_row(say, hand))
    if ruling.fifth_tiles:
        answer.reasons.insert(0, fifth_tile_line(say, ruling.fifth_tiles))
    if any(it.was_complete for it in ruling.outlooks):
        answer.reasons.insert(0, say("waits.complete"))
    answer.notes += hand_notes(say, hand)
    answer.fields |= {"waits": spelled(ruling.waits), "shanten": ruling.shanten}
    return answer


def _ready(ruling: WaitsRuling, rules: Ruleset, say: Words) -> Answer:
    best, *others = ruling.outlooks
    if best.discard:
        verdict = say("waits.ready_after", discards=[it.discard for it in ruling.outlooks])
    else:
        verdict = say("waits.ready", waits=best.waits)
    answer = Answer(Mark.CATCH if best.furiten_by or not best.live_waits else Mark.YES, verdict)
    valued = 0
    for outlook in ruling.outlooks:
        left = outlook.left(outlook.waits)
        answer.reasons.append(waits_line(say, outlook))
        valued += len(left)
        if not outlook.hand.is_shape and (outlook is best or valued <= MOST_VALUED_WAITS):
            _add_values(answer, outlook, rules, say)
        if outlook.discard:
            answer.rows.append(rows.wanted_row(say, outlook.discard, left))
    answer.rows += furiten_rows(say, best)
    for outlook in ruling.outlooks:
        found = readings(outlook.hand, rules)
        answer.rows += [rows.reading_row(say, outlook.hand, reading) for reading in found]
        if outlook is best:
            answer.details += [say("waits.readings", count=len(found), hand=outlook.hand)]
            answer.details += [f"- {rows.describe_reading(say, reading)}" for reading in found]
    if others:
        answer.follow_ups = [_after_discard(say, outlook) for outlook in ruling.outlooks[:MOST_BUTTONS]]
    if not best.hand.is_shape:
        answer.notes.append(say("waits.values_assume"))
    answer.fields["discards"] = {str(it.discard): spelled(it.waits) for it in ruling.outlooks if it.discard}
    return answer


def waits_line(say: Words, outlook: Outlook) -> str:
    """The waits with the number left of each, after the discard if there is one."""
    left = [say("waits.left", tile=tile, count=count) for tile, count in outlook.left(outlook.waits).items()]
    line = say("waits.after" if outlook.discard else "waits.can_be_left", discard=outlook.discard, left=left)
    return say("waits.furiten", line=line, tiles=outlook.furiten_by) if outlook.furiten_by else line


def _add_values(answer: Answer, outlook: Outlook, rules: Ruleset, say: Words) -> None:
    values = wait_values(outlook, rules)
    phrases = {
        tile: say("waits.value", ron=worth(say, value.ron), tsumo=worth(say, value.tsumo))
        for tile, value in values.items()
    }
    answer.reasons += value_lines(say, outlook, phrases)
    if answer.advice or all(value.ron.score for value in values.values()):
        return
    answer.advice.append(say("waits.riichi_gives_yaku" if outlook.hand.is_closed else "waits.needs_yaku"))
    if not outlook.discard and not any(value.ron.score for value in values.values()):
        answer.mark = Mark.CATCH


def _after_discard(say: Words, outlook: Outlook) -> FollowUp:
    options = {"hand": str(outlook.hand), "discards": mpsz(outlook.discards)}
    return FollowUp(say("ask.discard", tile=outlook.discard), options)


def _not_ready(ruling: WaitsRuling, rules: Ruleset, say: Words) -> Answer:
    answer = Answer(Mark.NO, say("waits.not_ready", count=ruling.shanten))
    helps = [(outlook, improving_tiles(outlook, rules)) for outlook in ruling.outlooks]
    helps.sort(key=lambda it: -sum(it[1].values()))
    for at, (outlook, left) in enumerate(helps):
        key = "waits.improves_after" if outlook.discard else "waits.improves"
        line = say(key, discard=outlook.discard, tiles=left, count=sum(left.values()))
        (answer.reasons if at < MOST_LISTED_DISCARDS else answer.details).append(line)
        if left:
            answer.rows.append(rows.wanted_row(say, outlook.discard, left))
    answer.fields["improving"] = spelled(helps[0][1])
    return answer

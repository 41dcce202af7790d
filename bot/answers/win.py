"""The answer to /win."""

from dataclasses import replace

from bot.answers import rows, value
from bot.answers.answer import Answer, FollowUp, Mark
from bot.answers.common import Summary, ask_about_discards, ask_about_riichi, spelled
from bot.answers.fouls import own_foul_lines
from bot.answers.furiten import causes, discards_unknown, furiten_rows
from bot.answers.timeline import shortened, timeline
from bot.answers.timing import timing_lines
from bot.pictures.model import Look
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.events import Act, By
from rules.core.readings import is_thirteen_orphans, readings
from rules.core.reasons import STAND_ALONE, Reason, those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat
from rules.round.claim import Claim, judge_at
from rules.rulings.extras import overruled
from rules.rulings.other_wins import holds_winds, ordinary, winds_with_yaku
from rules.rulings.questions import Extra, WinQuestion
from rules.rulings.win import WinRuling, rule_win
from rules.scoring.adapter import Win

_WORTH_ADVICE = frozenset({Reason.FURITEN, Reason.NO_YAKU, Reason.TSUMO_ONLY})


def rule(question: WinQuestion, house: HouseRules) -> WinRuling:
    return rule_win(question, house.rules, house.penalties)


def summary(ruling: WinRuling, house: HouseRules, say: Phrasebook) -> Summary:
    if not ruling.legal:
        return {"win": say("summary.no_win")}
    points = f"summary.points_by.{ruling.claim.win.by}" if ruling.either_way else "summary.points"
    return {"win": say(points, points=ruling.points), "total": say("summary.total", points=ruling.total)}


def explain(question: WinQuestion, ruling: WinRuling, house: HouseRules, say: Phrasebook) -> Answer:
    win, rules = ruling.claim.win, house.rules
    answer = (_allowed if ruling.legal else _refused)(question, ruling, rules, say)
    answer.rows = [rows.hand_row(say, win.hand, win.tile, Look.GOOD if ruling.legal else Look.BAD)]
    if Reason.FURITEN in ruling.reasons:
        answer.rows += furiten_rows(say, ruling.claim.furiten, ruling.player)
    found = readings(win.hand, rules)
    answer.rows += [rows.reading_row(say, win.hand, it) for it in found if win.tile.plain in it.waits] or [
        rows.reading_row(say, win.hand, reading) for reading in found
    ]
    if winds := _wind_lines(question, ruling, rules, say):
        answer.mark, answer.reasons = Mark.CATCH, winds + answer.reasons
        if not ruling.legal:
            answer.verdict = say("win.depends_on_wind")
    untrue = overruled(replace(win, ippatsu=win.ippatsu or not rules.ippatsu), question.extra or ())
    answer.reasons += [say("win.overruled", extra=extra) for extra in untrue]
    if untrue and ruling.legal:
        answer.mark = Mark.CATCH
    answer.details = _checklist(ruling, say)
    if question.events:
        account = timeline(say, ruling.table.history, win.seat, {})
        answer.details += account
        if any(it.filled and it.seat is win.seat and it.act is Act.DISCARD for it in ruling.table.history):
            answer.advice += shortened(say, account)
    answer.notes += _notes(question, win, rules, say)
    score = ruling.claim.score if ruling.legal else None
    answer.fields = {
        "legal": ruling.legal,
        "reasons": spelled(ruling.reasons),
        "by": win.by,
        "han": score.han if score else 0,
        "fu": score.fu if score else 0,
        "yaku": score.yaku if score else {},
        "ippatsu": win.ippatsu and rules.ippatsu,
        "points": ruling.points,
        "total": ruling.total,
    }
    return answer


def _instead(ruling: WinRuling, win: Win) -> Claim:
    return judge_at(ruling.table, ruling.player, win)


def _allowed(question: WinQuestion, ruling: WinRuling, rules: Ruleset, say: Phrasebook) -> Answer:
    win, score, waits = ruling.claim.win, ruling.claim.score, ruling.claim.furiten.waits
    assert score
    won = say(f"win.yes.{win.by}", tile=win.tile, size=value.size(say, score), points=score.points)
    answer = Answer(Mark.YES, won, [*timing_lines(ruling, say), *value.breakdown(say, score)])
    offer = ruling.table.offer
    payer = offer.seat if offer and not ruling.table.history[offer.step].filled else None
    answer.advice.append(value.payments(say, win, score, ruling.honba, payer))
    if ruling.total != ruling.points:
        counters = {"value.honba": ruling.honba, "value.sticks": ruling.sticks}
        extras = [say(key, points=points) for key, points in counters.items() if points]
        answer.advice.append(say("value.total", extras=extras, total=ruling.total))
    if win.by is By.RON:
        unknown = discards_unknown(question.discards, ruling.table) and not win.first_turn
        _ask_about_furiten(answer, question, ruling, unknown, say)
        if unknown:
            unless = "win.unless_discarded" if ruling.player.missed else "win.unless"
            answer.mark, answer.verdict = Mark.CATCH, say(unless, waits=waits)
            answer.reasons.insert(0, won)
    if doubts := _discard_doubts(ruling, rules, say):
        answer.mark, answer.reasons = Mark.CATCH, doubts + answer.reasons
    if ruling.either_way:
        _add_other_way(answer, question, ruling, rules, say)
    return answer


def _discard_doubts(ruling: WinRuling, rules: Ruleset, say: Phrasebook) -> list[str]:
    """A list of discards does not say whether the wait among them came before the riichi or after it."""
    riichi, tiles = ruling.player.riichi, ruling.claim.furiten.discarded
    if not (riichi and tiles) or riichi.discards_made:
        return []
    doubts = {
        "win.unless_furiten_riichi": rules.furiten_riichi == "forbidden",
        "win.unless_skipped": rules.riichi_skipped_win != "furiten",
    }
    return [say(key, tiles=tiles) for key in those_that_hold(doubts)]


def _ask_about_furiten(
    answer: Answer, question: WinQuestion, ruling: WinRuling, ask_discards: bool, say: Phrasebook
) -> None:
    """Buttons for what was not told: the player's discards, and whether a winning tile went by."""
    extras = question.extra or ()
    ask_passed = not question.events and Extra.NONE_PASSED not in extras
    passed, none_passed = ({"extra": ", ".join((*extras, it))} for it in (Extra.PASSED, Extra.NONE_PASSED))
    if ask_passed:
        answer.follow_ups = [FollowUp(say("ask.passed"), passed)]
    if ask_discards:
        discarded = ask_about_discards(say, ruling.claim.furiten.waits, ruling.table.sightings)
        neither = FollowUp(say("ask.neither"), {"discards": "none"} | (none_passed if ask_passed else {}))
        answer.follow_ups = [*discarded, *answer.follow_ups, neither]
    elif ask_passed:
        answer.notes.append(say("note.assumed", facts=[say("assumed.none_passed")]))


def _add_other_way(
    answer: Answer, question: WinQuestion, ruling: WinRuling, rules: Ruleset, say: Phrasebook
) -> None:
    win = ruling.claim.win
    other = _instead(ruling, replace(win, by=By.TSUMO if win.by is By.RON else By.RON))
    if other.legal and other.score:
        answer.advice.append(
            say("win.by_tsumo", size=value.size(say, other.score), points=other.score.points)
        )
    else:
        answer.mark = Mark.CATCH
        by_ron = replace(ruling, claim=other, reasons=other.reasons)
        answer.advice += [say("win.not_by_ron"), *_obstacles(by_ron, rules, say)]
        answer.advice += _wind_lines(question, by_ron, rules, say)
        _add_riichi_advice(answer, question, by_ron, say)


def _refused(question: WinQuestion, ruling: WinRuling, rules: Ruleset, say: Phrasebook) -> Answer:
    win = ruling.claim.win
    verdict = say("win.no.either" if ruling.either_way else f"win.no.{win.by}", tile=win.tile)
    answer = Answer(Mark.NO, verdict, _obstacles(ruling, rules, say))
    if win.hand.is_shape or ruling.fouls or _WORTH_ADVICE.isdisjoint(ruling.reasons):
        return answer
    tsumo = _instead(ruling, ordinary(win, win.tile, By.TSUMO))
    if win.by is By.RON and tsumo.legal and tsumo.score:
        answer.advice.append(say("win.tsumo_would", tile=win.tile, points=tsumo.score.points))
    if Reason.NO_YAKU in ruling.reasons:
        _add_yaku_advice(answer, question, ruling, say)
    return answer


def _add_riichi_advice(answer: Answer, question: WinQuestion, ruling: WinRuling, say: Phrasebook) -> None:
    """If riichi is all that the win lacks, say so, and ask about it unless the question told."""
    win = ruling.claim.win
    if not win.hand.is_closed or win.first_turn or ruling.reasons != (Reason.NO_YAKU,):
        return
    if score := _instead(ruling, replace(win, riichi=Act.RIICHI)).score:
        answer.advice.append(say("win.riichi_would", points=score.points))
        if question.riichi is None and not question.events:
            answer.follow_ups = ask_about_riichi(say)


def _add_yaku_advice(answer: Answer, question: WinQuestion, ruling: WinRuling, say: Phrasebook) -> None:
    win = ruling.claim.win
    _add_riichi_advice(answer, question, ruling, say)
    if answer.follow_ups:
        answer.mark, answer.verdict = Mark.CATCH, say("win.only_in_riichi", tile=win.tile)
    others = [tile for tile in ruling.claim.furiten.waits if tile is not win.tile.plain]
    if better := [tile for tile in others if _instead(ruling, ordinary(win, tile, win.by)).score]:
        answer.advice.append(say("win.other_wait", tiles=better))
    if win.by is By.RON and ruling.reasons == (Reason.NO_YAKU,):
        answer.advice.append(say("win.passing_is_furiten"))


def _obstacles(ruling: WinRuling, rules: Ruleset, say: Phrasebook) -> list[str]:
    claim, lines = ruling.claim, []
    waits, hand = claim.furiten.waits, claim.win.hand
    for reason in ruling.reasons:
        match reason:
            case Reason.FURITEN:
                lines += [
                    *causes(say, claim.furiten, ruling.player, rules),
                    say("reason.furiten", waits=waits),
                ]
            case Reason.NOT_COMPLETE:
                lines.append(say("reason.not_complete" if waits else "reason.not_ready", waits=waits))
            case Reason.CLOSED_KAN:
                almost = rules.kokushi_robs_closed_kan or is_thirteen_orphans(hand)
                key = "orphans_only" if rules.kokushi_robs_closed_kan else "not_even" if almost else "never"
                lines.append(say(f"reason.closed_kan.{key}"))
            case Reason.SKIPPED_WIN:
                lines.append(say(f"reason.skipped_win.{rules.riichi_skipped_win}"))
            case Reason.NO_YAKU:
                lines.append(say("reason.no_yaku" if hand.is_closed else "reason.no_yaku_open"))
            case Reason.FOUL:
                lines += own_foul_lines(say, ruling.fouls)
            case _:
                lines.append(say(f"reason.{reason}"))
    return lines


def _wind_lines(question: WinQuestion, ruling: WinRuling, rules: Ruleset, say: Phrasebook) -> list[str]:
    """Where the seat or round was not given and decides whether there is a yaku, give both answers."""
    win = ruling.claim.win
    if (question.seat and question.round) or not holds_winds(win) or set(ruling.reasons) - {Reason.NO_YAKU}:
        return []
    seats, rounds = winds_with_yaku(win, rules)
    lines = []
    if not question.seat and 0 < len(seats) < rules.players:
        lines.append(say("win.yaku_in_seat", seats=seats, wind=say(f"round.{win.round}")))
    if not question.round and len(rounds) == 1:
        lines.append(say("win.yaku_in_round", wind=say(f"round.{rounds[0]}")))
    return lines


def _checklist(ruling: WinRuling, say: Phrasebook) -> list[str]:
    claim = ruling.claim
    ron = claim.win.by is By.RON
    checks = {"complete": Reason.NOT_COMPLETE not in claim.reasons}
    if STAND_ALONE.isdisjoint(claim.reasons):
        if ron:
            checks["discards"] = not claim.furiten.discarded
            checks["passed"] = not (claim.furiten.temporary or claim.furiten.riichi)
        checks["yaku"] = Reason.NO_YAKU not in claim.reasons
    return [
        say("win.checks"),
        *(say(f"win.check.{name}.{'ok' if ok else 'fails'}") for name, ok in checks.items()),
    ]


def _notes(question: WinQuestion, win: Win, rules: Ruleset, say: Phrasebook) -> list[str]:
    held = question.hand
    told = any(event.tile for event in question.events or ())
    notes = {
        "note.last_typed": not (held.hand.is_resting or held.apart or question.tile or told),
        "note.shape": win.hand.is_shape,
        "note.default_seat": not question.seat and win.seat is not Seat.EAST,
        "note.default_round": not question.round and holds_winds(win),
        "note.ura_needs_riichi": question.ura and not win.riichi,
        "note.indicator_not_yet": len(win.dora) < len(question.dora or ()),
        "note.discarder_not_in_riichi": (
            rules.open_riichi
            and win.riichi is Act.OPEN_RIICHI
            and win.by is By.RON
            and not win.from_riichi_player
        ),
    }
    return [say(key, tile=win.tile) for key, holds in notes.items() if holds]

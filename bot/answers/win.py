"""The answer to /win."""

from bot.answers import rows, value
from bot.answers.answer import Answer, FollowUp, Mark
from bot.answers.common import Summary, ask_about_discards, ask_about_riichi, spelled
from bot.answers.fouls import own_foul_lines
from bot.answers.furiten import causes, discards_unknown, furiten_rows
from bot.answers.missed_yaku import add_near_misses, lead_with_yaku
from bot.answers.payments import (
    liability_line,
    next_hand_line,
    payment_lines,
    spelled_changes,
    stick_count_lines,
)
from bot.answers.sizes import lead_with_guess
from bot.answers.timeline import filled_in_note, outranked_lines, shortened, timeline
from bot.answers.timing import timing_lines
from bot.pictures.model import Look, Row
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.events import Act, By
from rules.core.reasons import STAND_ALONE, Reason
from rules.core.tiles import Seat
from rules.round.claim import Claim
from rules.rulings.questions import Extra, WinQuestion
from rules.rulings.win import WinRuling, rule_win


def rule(question: WinQuestion, house: HouseRules) -> WinRuling:
    return rule_win(question, house.rules, house.penalties)


def summary(ruling: WinRuling, house: HouseRules, say: Phrasebook) -> Summary:
    if not ruling.legal:
        return {"win": say("summary.win_in_doubt" if ruling.in_doubt else "summary.no_win")}
    points = f"summary.points_by.{ruling.claim.win.by}" if ruling.either_way else "summary.points"
    aspects = {"win": say(points, points=ruling.points), "total": say("summary.total", points=ruling.total)}
    if ruling.player.seat in ruling.outcome.fed and not ruling.accounts.unfed:
        paid = sum(it.points for it in ruling.payments if it.payer and it.payer is ruling.liable)
        key = "summary.liable_pays" if ruling.liable else "summary.nobody_liable"
        aspects["liable"] = say(key, seat=ruling.liable, points=paid)
    return aspects


def explain(question: WinQuestion, ruling: WinRuling, house: HouseRules, say: Phrasebook) -> Answer:
    win, rules, hints, history = ruling.claim.win, house.rules, ruling.hints, ruling.table.history
    answer = (_allowed if ruling.legal else _refused)(question, ruling, say)
    answer.rows = _rows(ruling, say)
    if not (ruling.legal and hints.other_way and not hints.other_way.legal) and (
        winds := _winds(ruling, say)
    ):
        answer.mark, answer.reasons = Mark.CATCH, winds + answer.reasons
        answer.verdict = answer.verdict if ruling.legal else say("win.depends_on_wind")
    answer.reasons += [say("win.overruled", extra=extra) for extra in hints.overruled]
    if hints.overruled and ruling.legal:
        answer.mark = Mark.CATCH
    account = timeline(say, history, win.seat, {})
    answer.details += [say("rule_is.claim"), *_checklist(ruling, say), *account]
    answer.notes += _notes(question, ruling, say)
    if filled_in := filled_in_note(say, history, win.seat):
        answer.advice.append(shortened(say, account))
        answer.notes += filled_in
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
        "changes": spelled_changes(ruling.accounts.changes if ruling.legal else None),
        "liable": ruling.liable and str(ruling.liable),
        "missed": [],
    }
    if question.guess and (holds := ruling.guess_holds):
        lead_with_guess(answer, question.guess, holds, say)
    if asked := ruling.asked_yaku:
        lead_with_yaku(answer, asked, win, say)
    else:
        add_near_misses(answer, ruling.near_misses, say)
    return answer


def _rows(ruling: WinRuling, say: Phrasebook) -> list[Row]:
    win, look = ruling.claim.win, Look.GOOD if ruling.legal else Look.BAD
    found = [rows.hand_row(say, win.hand, win.tile, look, say(f"label.win_by.{win.by}"))]
    if Reason.FURITEN in ruling.reasons:
        found += furiten_rows(say, ruling.claim.furiten, ruling.player)
    return found + [rows.reading_row(say, win.hand, reading) for reading in ruling.hints.readings]


def _allowed(question: WinQuestion, ruling: WinRuling, say: Phrasebook) -> Answer:
    win, score, waits = ruling.claim.win, ruling.claim.score, ruling.claim.furiten.waits
    assert score
    worth = {"tile": win.tile, "size": value.size(say, score), "points": score.points}
    yaku, *fu = value.breakdown(say, score)
    reasons = [*outranked_lines(say, ruling.table, win.seat)[-1:], *timing_lines(ruling, say), yaku]
    answer = Answer(Mark.YES, say(f"win.yes.{win.by}", **worth), reasons)
    (answer.details if score.limit else answer.reasons).extend(fu)
    if win.by is By.RON:
        unknown = discards_unknown(question.discards, ruling.table) and not win.first_turn
        _ask_about_furiten(answer, question, ruling, unknown, say)
        if unknown:
            answer.mark, answer.verdict = Mark.CATCH, say("win.yes.unless_furiten", **worth)
            answer.reasons.insert(
                0, say("win.unless_discarded" if ruling.player.missed else "win.unless", waits=waits)
            )
    if doubts := ruling.hints.doubts:
        lines = (say(f"win.doubt.{option}", tiles=ruling.claim.furiten.discarded) for option in doubts)
        answer.mark, answer.reasons = Mark.CATCH, [*lines, *answer.reasons]
    _add_payments(answer, question, ruling, say)
    if other := ruling.hints.other_way:
        _add_other_way(answer, question, ruling, other, say)
    if (honba := ruling.accounts.next_honba) is not None:
        answer.advice.append(next_hand_line(say, ruling.accounts.dealer_repeats, honba))
    return answer


def _add_payments(answer: Answer, question: WinQuestion, ruling: WinRuling, say: Phrasebook) -> None:
    me, accounts = ruling.player.seat, ruling.accounts
    if others := [seat for seat in ruling.outcome.winners if seat is not me]:
        answer.reasons.append(say("table.also_wins", seats=others))
        if (ruling.table.honba or accounts.sticks_won) and not accounts.unnamed:
            answer.reasons[-1] += say("join.sentences") + say("table.nearest", seat=ruling.outcome.winners[0])
    answer.reasons += [liability_line(say, it, say("liability.you")) for it in ruling.feedings]
    answer.details += [say("rule_is.liability")] if ruling.feedings or question.liable else []
    if question.liable not in (None, me) and not ruling.liable:
        answer.reasons.append(say("liability.none", seat=question.liable))
    if untold := [it for it in ruling.feedings if not it.seat]:
        feeders = [seat for seat in ruling.table.players if seat is not me or untold[0].maybe_nobody]
        answer.mark, answer.follow_ups = Mark.CATCH, [_fed_by(say, seat, me) for seat in feeders]
    else:
        lines = payment_lines(say, ruling.payments, me, accounts.unnamed)
        lines += (
            [say("liability.if_discarder", seat=ruling.liable)] if ruling.liable and accounts.unnamed else []
        )
        answer.advice.append(" ".join(lines))
    if ruling.total != ruling.points:
        counters = {"value.honba": ruling.honba, "value.sticks": ruling.sticks}
        extras = [say(key, points=points) for key, points in counters.items() if points]
        answer.advice.append(say("value.total", extras=extras, total=ruling.total))
    answer.notes += stick_count_lines(say, ruling.table, accounts) if ruling.sticks else []


def _fed_by(say: Phrasebook, seat: Seat, me: Seat) -> FollowUp:
    return FollowUp(
        say("way.fed_by_nobody" if seat is me else "way.fed_by", seat=seat), {"liable": str(seat)}
    )


def _ask_about_furiten(
    answer: Answer, question: WinQuestion, ruling: WinRuling, ask_discards: bool, say: Phrasebook
) -> None:
    """Buttons for what was not told: the player's discards, and whether a winning tile went by."""
    extras = question.extra or ()
    ask_passed = not ruling.table.history and Extra.NONE_PASSED not in extras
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
    answer: Answer, question: WinQuestion, ruling: WinRuling, other: Claim, say: Phrasebook
) -> None:
    if other.legal and other.score:
        size = value.size(say, other.score)
        answer.advice.append(say("win.by_tsumo", size=size, points=other.score.points))
        return
    answer.mark = Mark.CATCH
    why = [say(f"win.stopped.{reason}") for reason in other.reasons]
    no_ron = say("win.no.ron", tile=other.win.tile, why=why)
    answer.verdict = say("join.sentences").join([no_ron, answer.verdict])
    answer.reasons[:0] = [*_winds(ruling, say), *causes(say, other.furiten, ruling.table, ruling.player)]
    answer.details += _obstacles(ruling, other, other.reasons, say)
    _add_riichi_advice(answer, question, ruling, say)


def _refused(question: WinQuestion, ruling: WinRuling, say: Phrasebook) -> Answer:
    win, hints = ruling.claim.win, ruling.hints
    why = [say(f"win.stopped.{reason}") for reason in ruling.reasons]
    verdict = say("win.no.either" if ruling.either_way else f"win.no.{win.by}", tile=win.tile, why=why)
    answer = Answer(Mark.NO, verdict, _obstacles(ruling, ruling.claim, ruling.reasons, say))
    if ruling.in_doubt:
        answer.mark, answer.verdict = Mark.CATCH, say("win.in_doubt", tile=win.tile)
    if win.hand.is_shape or ruling.fouls:
        return answer
    if (tsumo := hints.other_way) and tsumo.legal and tsumo.score:
        answer.advice.append(say("win.tsumo_would", tile=win.tile, points=tsumo.score.points))
    _add_riichi_advice(answer, question, ruling, say)
    if answer.follow_ups:
        answer.mark, answer.verdict = Mark.CATCH, say("win.only_in_riichi", tile=win.tile, why=why)
    if hints.better_waits:
        answer.advice.append(say("win.other_wait", tiles=hints.better_waits))
    if win.by is By.RON and ruling.reasons == (Reason.NO_YAKU,):
        answer.advice.append(say("win.passing_is_furiten"))
    return answer


def _add_riichi_advice(answer: Answer, question: WinQuestion, ruling: WinRuling, say: Phrasebook) -> None:
    """If riichi is all that the win lacks, say so, and ask about it unless the question told."""
    if (claim := ruling.hints.with_riichi) and claim.score:
        answer.advice.append(say("win.riichi_would", points=claim.score.points))
        if question.riichi is None and not question.events:
            answer.follow_ups = ask_about_riichi(say)


def _obstacles(ruling: WinRuling, claim: Claim, reasons: tuple[Reason, ...], say: Phrasebook) -> list[str]:
    rules, waits, lines = ruling.table.rules, claim.furiten.waits, []
    for reason in reasons:
        match reason:
            case Reason.FURITEN:
                lines += causes(say, claim.furiten, ruling.table, ruling.player)
                lines += [say("reason.furiten", waits=waits)] if len(waits) > 1 else []
            case Reason.NOT_COMPLETE:
                lines.append(say("win.waits_on" if waits else "win.not_tenpai", waits=waits))
            case Reason.CLOSED_KAN:
                key = "not_even" if ruling.hints.thirteen_orphans else "never"
                lines.append(
                    say(f"reason.closed_kan.{'orphans_only' if rules.kokushi_robs_closed_kan else key}")
                )
            case Reason.SKIPPED_WIN:
                lines.append(say(f"reason.skipped_win.{rules.riichi_skipped_win}"))
            case Reason.NO_YAKU:
                lines.append(say("win.needs_yaku" if claim.win.hand.is_closed else "win.needs_yaku_open"))
            case Reason.MIN_HAN:
                lines.append(say("reason.min_han", needed=rules.min_han))
            case Reason.FOUL:
                lines += own_foul_lines(say, ruling.fouls)
            case _:
                lines.append(say(f"reason.{reason}"))
    return lines


def _winds(ruling: WinRuling, say: Phrasebook) -> list[str]:
    """Where the seat or round was not given and decides whether there is a yaku, give both answers."""
    hints, wind = ruling.hints, say(f"round.{ruling.claim.win.round}")
    in_seat = [say("win.yaku_in_seat", seats=hints.seats, wind=wind)] if hints.seats else []
    return in_seat + [say("win.yaku_in_round", wind=say(f"round.{it}")) for it in hints.rounds]


def _checklist(ruling: WinRuling, say: Phrasebook) -> list[str]:
    claim = ruling.claim
    checks = {"complete": Reason.NOT_COMPLETE not in claim.reasons}
    if STAND_ALONE.isdisjoint(claim.reasons):
        if claim.win.by is By.RON:
            checks["discards"] = not claim.furiten.discarded
            checks["passed"] = not (claim.furiten.temporary or claim.furiten.riichi)
        checks["yaku"] = Reason.NO_YAKU not in claim.reasons
    return [
        say("win.checks"),
        *(say(f"win.check.{name}.{'ok' if ok else 'fails'}") for name, ok in checks.items()),
    ]


def _notes(question: WinQuestion, ruling: WinRuling, say: Phrasebook) -> list[str]:
    held, win, table = question.hand, ruling.claim.win, ruling.table
    told = any(event.tile for event in question.events or ())
    next_to_come = table.offer and table.history[table.offer.step].filled and win.by is By.RON
    notes = {
        "note.last_typed": not (held.hand.is_resting or held.apart or question.tile or told),
        "note.shape": win.hand.is_shape,
        "note.next_to_come": next_to_come and table.history[-1].filled,
        "note.default_seat": not question.seat and win.seat is not Seat.EAST,
        "note.default_round": not question.round and ruling.hints.holds_winds,
        "note.ura_needs_riichi": question.ura and not win.riichi,
        "note.indicator_not_yet": len(win.dora) < len(question.dora or ()),
        "note.discarder_not_in_riichi": (
            table.rules.open_riichi
            and win.riichi is Act.OPEN_RIICHI
            and win.by is By.RON
            and not win.from_riichi_player
        ),
    }
    return [say(key, tile=win.tile) for key, holds in notes.items() if holds]

"""The answer to /table."""

from bot.answers import rows
from bot.answers.answer import Answer, FollowUp, Mark
from bot.answers.common import Summary, spelled
from bot.answers.fouls import describe_foul, describe_penalty
from bot.answers.payments import (
    changes_in_brief,
    liability_line,
    next_hand_line,
    payment_lines,
    spelled_changes,
    stick_count_lines,
)
from bot.answers.table_picture import table_row
from bot.answers.timeline import filled_in_note, outranked_lines, timeline
from bot.parsing.events import print_events
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.events import CALL_ACTS, OFFER_ACTS, Act, Event
from rules.core.reasons import Reason
from rules.game.settlement import Why
from rules.round.fouls import Penalty
from rules.round.state import ABORTS, Ending
from rules.rulings.questions import TableQuestion
from rules.rulings.table import TableRuling, rule_table

MOST_FOULS_SHOWN = 2


def rule(question: TableQuestion, house: HouseRules) -> TableRuling:
    return rule_table(question, house.rules, house.penalties)


def summary(ruling: TableRuling, house: HouseRules, say: Phrasebook) -> Summary:
    table, accounts = ruling.table, ruling.accounts
    takes = [say("summary.takes", seat=seat, count=count) for seat, count in ruling.sticks_won.items()]
    costs = [
        say(f"summary.penalty.{penalty}", seat=foul.seat, cost=say(f"summary.cost.{house.rules.chombo}"))
        for foul, penalty in ruling.fouls
        if penalty
    ]
    stay = say("summary.sticks_stay" if ruling.sticks_left else "summary.no_sticks", count=ruling.sticks_left)
    liable = [it.seat for seat in ruling.fed for it in ruling.liable_for(seat) if it.seat]
    ending = ruling.ending or ruling.abort_due or (Ending.FOUR_WINDS if ruling.may_be_four_winds else "none")
    aspects = {
        "fouls": say.join(dict.fromkeys(costs)) if costs else say("summary.no_foul"),
        "ending": say(f"summary.ending.{ending}", seats=ruling.winners),
        "sticks": say.join(takes) if takes else stay,
        "leftover": say(f"summary.leftover.{ruling.leftover or 'nobody'}"),
        "honba": say("summary.honba", seats=ruling.honba_takers),
        "liable": say("summary.liable" if liable else "summary.nobody_liable", seats=liable),
    }
    if table.aborted and not costs:  # it is the abort that leaves no room for a foul
        del aspects["fouls"]
    if accounts.changes is not None:
        aspects["changes"] = changes_in_brief(say, accounts.changes)
    if accounts.dealer_repeats is not None:
        aspects["deal"] = say("summary.dealer_stays" if accounts.dealer_repeats else "summary.deal_passes")
    if ruling.winners or not ruling.ending:
        aspects["ippatsu"] = say(
            "summary.ippatsu" if ruling.ippatsu else "summary.no_ippatsu", seats=ruling.ippatsu
        )
    if not ruling.ending:
        aspects["dora"] = say(
            "summary.dora" if table.kan_indicators else "summary.no_dora", count=table.kan_indicators
        )
    return aspects


def explain(question: TableQuestion, ruling: TableRuling, house: HouseRules, say: Phrasebook) -> Answer:
    table, accounts = ruling.table, ruling.accounts
    answer = _verdict(ruling, say)
    fouls = [
        say(
            "table.foul_line",
            foul=describe_foul(say, foul, foul.seat),
            penalty=describe_penalty(say, foul, penalty, house),
        )
        for foul, penalty in ruling.fouls
    ]
    answer.reasons += fouls[:MOST_FOULS_SHOWN]
    if len(fouls) > MOST_FOULS_SHOWN:
        answer.reasons.append(say("table.more_fouls", count=len(fouls) - MOST_FOULS_SHOWN))
    answer.reasons += [say("table.win_in_doubt")] if ruling.in_doubt else []
    points = (*_stick_lines(ruling, say), *_play_lines(ruling, say), *_payment_lines(ruling, say))
    answer.reasons += [f"- {line}" for line in points]
    if accounts.next_honba is not None and not (table.game_over or ruling.in_doubt or ruling.is_replayed):
        answer.advice.append(next_hand_line(say, accounts.dealer_repeats, accounts.next_honba))
    answer.advice += _turn_lines(ruling, say)
    _draw(answer, question, ruling, say)
    answer.details = [
        *fouls[MOST_FOULS_SHOWN:],
        *_rules(ruling, say),
        *timeline(say, table.history, None, {}),
    ]
    answer.notes = _notes(question, ruling, say)
    answer.follow_ups = _follow_ups(question, ruling, say)
    liable = (it.seat for seat in ruling.winners for it in ruling.liable_for(seat) if it.seat)
    answer.fields = {
        "ending": ruling.ending,
        "winners": spelled(ruling.winners),
        "riichi": spelled(ruling.riichi),
        "ippatsu": spelled(ruling.ippatsu),
        "sideways_next": spelled(ruling.sideways_next),
        "fouls": spelled(ruling.offenders),
        "penalised": spelled(ruling.penalised),
        "sticks_won": {str(seat): count for seat, count in ruling.sticks_won.items()},
        "sticks_left": ruling.sticks_left,
        "leftover": ruling.leftover,
        "new_dora": table.kan_indicators,
        "changes": spelled_changes(accounts.changes),
        "liable": next(map(str, liable), None),
        "dealer_repeats": accounts.dealer_repeats,
        "next_honba": accounts.next_honba,
    }
    return answer


def _verdict(ruling: TableRuling, say: Phrasebook) -> Answer:
    table, winners = ruling.table, ruling.winners
    key = ruling.ending or ("game_over" if table.game_over else "none")
    key = f"ron_by_{len(winners)}" if len(winners) > 1 else key
    ending = say(f"table.ending.{key}", seats=ruling.nagashi if key is Ending.NAGASHI else winners)
    outranked = outranked_lines(say, table, None)
    if seats := ruling.penalised or ruling.incurring(Penalty.NOT_OFFERED):
        verdict = say("table.chombo" if ruling.penalised else "table.illegal", seats=seats)
        cited = ["chombo"] if ruling.penalised else []
        return Answer(Mark.NO, verdict, [ending] if winners else [], cited=cited)
    if ruling.in_doubt or (ruling.offenders and not ruling.ending):
        return Answer(Mark.CATCH, say("table.foul", seats=ruling.offenders))
    if ruling.abort_due:
        return Answer(Mark.CATCH, say(f"table.abort_due.{ruling.abort_due}"))
    if ruling.may_be_four_winds:
        return Answer(Mark.CATCH, say("table.maybe_four_winds"))
    if (refused := ruling.nine_terminals_refused) and not ruling.ending:
        return Answer(
            Mark.NO, say("table.no_nine_terminals", seat=refused[0]), [say(f"table.nine.{refused[1]}")]
        )
    if no_nagashi := ruling.nagashi_spoiled or (ruling.ending is Ending.EXHAUSTIVE and ruling.nagashi):
        why = say("table.nagashi_spoiled" if ruling.nagashi_spoiled else "table.nagashi_not_played")
        return Answer(Mark.NO, say("table.no_nagashi", seats=no_nagashi), [why, ending])
    mark = Mark.CATCH if ruling.fouls or ruling.accounts.unfed else Mark.YES
    if outranked and not ruling.ending:
        return Answer(mark, outranked[-1])
    return Answer(mark, ending, outranked[-1:])


def _play_lines(ruling: TableRuling, say: Phrasebook) -> list[str]:
    table, offer = ruling.table, ruling.table.offer
    players = table.players.values()
    unsettled = [it.seat for it in players if it.riichi and not it.riichi.established]
    doubles = [it.seat for it in players if it.riichi and it.riichi.double and it.riichi.established]
    live = not ruling.ending and not table.game_over
    no_ippatsu = [
        seat for seat in ruling.riichi if seat not in ruling.ippatsu and (live or seat in ruling.winners)
    ]
    unsettled_kan = offer and offer.act in (Act.ADDED_KAN, Act.KITA) and not table.offer_passed
    false_ron = ruling.ending is Ending.CHOMBO
    lines = {
        "bumped": ruling.bumped,
        "riichi": ruling.riichi if live else [],
        "double_riichi": doubles,
        "riichi_on_offer" if live else "riichi_failed": unsettled,
        "ippatsu": ruling.ippatsu,
        "no_ippatsu": no_ippatsu if table.rules.ippatsu and (live or not ruling.ippatsu) else [],
        "sideways": ruling.sideways_next if live else [],
        "robbable" if live else "robbed": [offer.seat] if offer and unsettled_kan and not false_ron else [],
    }
    said = [say(f"table.{key}", seats=seats) for key, seats in lines.items() if seats]
    return said + (_dora_lines(ruling, say) if live or ruling.winners else [])


def _turn_lines(ruling: TableRuling, say: Phrasebook) -> list[str]:
    table = ruling.table
    if ruling.ending or table.game_over or ruling.abort_due or table.claims or not table.turn:
        return []
    return [say("table.to_draw" if table.must_draw else "table.to_discard", seats=[table.turn])]


def _dora_lines(ruling: TableRuling, say: Phrasebook) -> list[str]:
    table = ruling.table
    if not table.rules.kan_dora:
        return [say("kan.dora.none")] if table.kans else []
    lines = [say("table.dora_showing", count=table.kan_indicators)] if table.kan_indicators else []
    return lines + ([say("table.dora_never" if ruling.ending else "table.dora_due")] * table.indicator_due)


def _stick_lines(ruling: TableRuling, say: Phrasebook) -> list[str]:
    table, left = ruling.table, ruling.sticks_left
    lines = [say("table.takes", seat=seat, count=count) for seat, count in ruling.sticks_won.items()]
    if len(ruling.winners) > 1 and (lines or table.honba) and not ruling.accounts.unnamed:
        lines = [" ".join([*lines, say("table.nearest", seat=ruling.winners[0])])]
    if ruling.is_replayed and not table.game_over:
        refunds = ruling.accounts.sticks_added or ruling.accounts.sticks_counted_in
        lines.append(say("table.replayed" if refunds else "table.dealt_again"))
    if left:
        where = ruling.leftover or ("carried" if ruling.ending else "on_table")
        lines.append(say(f"table.sticks.{where}", count=left))
    return lines + ([] if ruling.is_replayed else stick_count_lines(say, table, ruling.accounts))


def _payment_lines(ruling: TableRuling, say: Phrasebook) -> list[str]:
    accounts, settlement = ruling.accounts, ruling.accounts.settlement
    answerable = [seat for seat in ruling.fed if seat in ruling.winners or not ruling.ending]
    lines = [
        liability_line(say, it, seat, won=bool(ruling.ending))
        for seat in answerable
        for it in ruling.liable_for(seat)
    ]
    if not settlement or ruling.in_doubt or accounts.unfed:
        return lines
    if accounts.unvalued:
        lines += [say("table.needs_tile")] if ruling.claims.keys() & accounts.unvalued else []
        honba = [it for it in settlement.payments if it.why is Why.HONBA]
        points = sum(it.points for it in honba) // max(1, len(takers := ruling.honba_takers))
        return lines + ([say("table.honba", seats=takers, count=len(takers), points=points)] if honba else [])
    if ruling.shown_noten and not ruling.is_replayed:
        lines.append(say("table.shown_noten", seats=ruling.shown_noten))
    if not (accounts.paid_in_full or ruling.winners):
        return [*lines, say("table.undeclared", seats=accounts.undeclared)]
    paid = payment_lines(say, settlement.payments, unnamed=accounts.unnamed)
    if ruling.ending is Ending.EXHAUSTIVE and not (ruling.is_replayed or accounts.undeclared):
        lines.append(say("table.tenpai" if accounts.tenpai else "table.nobody_tenpai", seats=accounts.tenpai))
    return lines + (paid or ([] if ruling.is_replayed else [say("table.nobody_pays")]))


def _draw(answer: Answer, question: TableQuestion, ruling: TableRuling, say: Phrasebook) -> None:
    """The hands that were shown and then, on a page of its own, the table."""
    table = ruling.table
    shown = ((it.seat, it.shown) for it in table.players.values() if it.shown)
    hands = [rows.hand_row(say, hand, label=say("label.shown", seat=seat)) for seat, hand in shown]
    laid_out = any(it.act in OFFER_ACTS | CALL_ACTS and not it.filled for it in table.history)
    answer.rows = hands + ([table_row(say, table, question.seat)] if laid_out else [])
    answer.rows_a_page = max(1, len(hands))


def _rules(ruling: TableRuling, say: Phrasebook) -> list[str]:
    """The rules that the ruling rests on."""
    table, ending = ruling.table, ruling.ending or ruling.abort_due
    bearing = {
        "priority": table.outranked,
        "riichi": any(it.riichi for it in table.players.values()),
        "win": ruling.winners,
        "liability": ruling.fed,
        "draw": table.ending is Ending.EXHAUSTIVE,
        "nagashi": ruling.nagashi or ruling.nagashi_spoiled,
        "nine_terminals": table.nine_terminals,
        "four_winds": table.one_wind_each,
        "abort": ending in ABORTS,
        "chombo": ruling.penalised,
    }
    return [say(f"rule_is.{name}") for name, bears in bearing.items() if bears]


def _follow_ups(question: TableQuestion, ruling: TableRuling, say: Phrasebook) -> list[FollowUp]:
    def retold(label: str, *events: Event) -> FollowUp:
        return FollowUp(say(label), {"events": print_events(events, question.seat)})

    told, accounts = question.events, ruling.accounts
    if ruling.may_be_four_winds:
        return [retold("way.first_discards", Event(Act.START), *told)]
    if accounts.paid_in_full or not accounts.undeclared:
        return []
    return [
        retold(f"way.rest_{act}", *told, *(Event(act, seat) for seat in accounts.undeclared))
        for act in (Act.NOTEN, Act.TENPAI)
    ]


def _notes(question: TableQuestion, ruling: TableRuling, say: Phrasebook) -> list[str]:
    table = ruling.table
    due = ruling.riichi if table.ending in (Ending.EXHAUSTIVE, Ending.FOUR_RIICHI) else ruling.valid
    unshown = [seat for seat in due if not (table.players[seat].shown or table.players[seat].noten)]
    moves = (Act.DRAW, *OFFER_ACTS, *CALL_ACTS, Act.RON, Act.TSUMO)
    counted = sum(it.act in moves and not it.filled for it in table.history) + len(table.outranked)
    notes = {
        "table.not_shown": unshown,
        "table.after_abort": table.aborted and counted < sum(it.act in moves for it in question.events),
        "table.yaku_assumes": any(Reason.NO_YAKU in foul.reasons for foul, _ in ruling.fouls),
        "table.no_dora": ruling.winners and not ruling.accounts.unvalued,
    }
    said = [say(key, seats=unshown, wind=say(f"round.{table.wind}")) for key, holds in notes.items() if holds]
    return said + filled_in_note(say, table.history, None)

"""The answer to /table."""

from dataclasses import replace

from bot.answers import rows
from bot.answers.answer import Answer, Mark
from bot.answers.common import Summary, spelled
from bot.answers.fouls import describe_foul, describe_penalty
from bot.answers.timeline import shortened, timeline
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.events import Act
from rules.core.reasons import Reason
from rules.game.sticks import honba_value
from rules.round.fouls import Penalty
from rules.round.state import Ending
from rules.rulings.questions import TableQuestion
from rules.rulings.table import TableRuling, rule_table

MOST_FOULS_SHOWN = 4


def rule(question: TableQuestion, house: HouseRules) -> TableRuling:
    return rule_table(question, house.rules, house.penalties)


def summary(ruling: TableRuling, house: HouseRules, say: Phrasebook) -> Summary:
    table = ruling.table
    takes = [say("summary.takes", seat=seat, count=count) for seat, count in ruling.sticks_won.items()]
    costs = [
        say(f"summary.penalty.{penalty}", seat=foul.seat, cost=say(f"penalty.cost.{house.rules.chombo}"))
        for foul, penalty in ruling.fouls
        if penalty
    ]
    stay = say("summary.sticks_stay" if ruling.sticks_left else "summary.no_sticks", count=ruling.sticks_left)
    aspects = {
        "fouls": say.join(dict.fromkeys(costs)) if costs else say("summary.no_foul"),
        "ending": say(f"summary.ending.{ruling.ending or ruling.abort_due or 'none'}", seats=ruling.winners),
        "sticks": say.join(takes) if takes else stay,
        "leftover": say(f"summary.leftover.{ruling.leftover or 'nobody'}"),
        "honba": say("summary.honba", seats=ruling.honba_takers),
    }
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
    table = ruling.table
    ending = ruling.ending or ("game_over" if table.game_over else "none")
    verdict = say(f"table.ending.{ending}", seats=ruling.winners, count=len(ruling.winners))
    answer = Answer(Mark.CATCH if ruling.fouls else Mark.YES, verdict)
    if ruling.abort_due:
        answer.mark, answer.verdict = Mark.CATCH, say(f"table.abort_due.{ruling.abort_due}")
    if seats := ruling.penalised or ruling.incurring(Penalty.NOT_OFFERED):
        answer.mark = Mark.NO
        answer.verdict = say("table.chombo" if ruling.penalised else "table.illegal", seats=seats)
        answer.cited = ["chombo"] if ruling.penalised else []
        answer.reasons += [verdict] if ruling.winners else []
    elif ruling.offenders and not ruling.ending:
        answer.verdict = say("table.foul", seats=ruling.offenders)
    fouls = [
        say(
            "table.foul_line",
            foul=describe_foul(say, foul, foul.seat),
            penalty=describe_penalty(say, foul, penalty, house),
        )
        for foul, penalty in ruling.fouls
    ]
    answer.reasons += fouls[:MOST_FOULS_SHOWN]
    if any(foul.seat in ruling.winners and penalty is Penalty.REFEREE for foul, penalty in ruling.fouls):
        answer.verdict = say("table.foul", seats=ruling.offenders)
        answer.reasons.append(say("table.win_in_doubt"))
    answer.reasons += [f"- {line}" for line in (*_play_lines(ruling, say), *_stick_lines(ruling, say))]
    answer.rows = [
        rows.discards_row(say, it.seat, it.discards) for it in table.players.values() if it.discards
    ]
    for player in table.players.values():
        if player.shown:
            row = rows.hand_row(say, player.shown)
            answer.rows.insert(0, replace(row, items=(player.seat, *row.items)))
    account = timeline(say, table.history, None, {})
    answer.advice = shortened(say, account)
    answer.details = fouls[MOST_FOULS_SHOWN:] + (account if account != answer.advice else [])
    answer.notes = _notes(question, ruling, say)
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
    }
    return answer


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
    going_on = live and table.turn and not (ruling.abort_due or table.claims)
    lines = {
        "bumped": ruling.bumped,
        "riichi": ruling.riichi,
        "double_riichi": doubles,
        "riichi_on_offer" if live else "riichi_failed": unsettled,
        "ippatsu": ruling.ippatsu,
        "no_ippatsu": no_ippatsu if table.rules.ippatsu else [],
        "sideways": ruling.sideways_next if live else [],
        "robbable" if live else "robbed": [offer.seat] if offer and unsettled_kan and not false_ron else [],
        "to_draw" if table.must_draw else "to_discard": [table.turn] if going_on else [],
    }
    return [say(f"table.{key}", seats=seats) for key, seats in lines.items() if seats] + _dora_lines(
        ruling, say
    )


def _dora_lines(ruling: TableRuling, say: Phrasebook) -> list[str]:
    table = ruling.table
    if not table.rules.kan_dora:
        return [say("kan.dora.none")] if table.kans else []
    lines = [say("table.dora_showing", count=table.kan_indicators)] if table.kan_indicators else []
    return lines + ([say("table.dora_never" if ruling.ending else "table.dora_due")] * table.indicator_due)


def _stick_lines(ruling: TableRuling, say: Phrasebook) -> list[str]:
    table, left = ruling.table, ruling.sticks_left
    lines = [say("table.takes", seat=seat, count=count) for seat, count in ruling.sticks_won.items()]
    if len(ruling.winners) > 1 and (lines or ruling.honba_takers):
        lines.insert(0, say("table.nearest", seat=ruling.winners[0]))
    if ruling.honba_takers:
        points = table.honba * honba_value(table.rules)
        lines.append(
            say("table.honba", seats=ruling.honba_takers, count=len(ruling.honba_takers), points=points)
        )
    if ruling.penalised and not (ruling.winners or table.game_over):
        lines.append(say("table.replayed"))
    if left:
        where = ruling.leftover or ("carried" if ruling.ending else "on_table")
        lines.append(say(f"table.sticks.{where}", count=left))
    return lines


def _notes(question: TableQuestion, ruling: TableRuling, say: Phrasebook) -> list[str]:
    table = ruling.table
    standing = table.claims if ruling.ending is Ending.TRIPLE_RON else ruling.winners + ruling.bumped
    due = ruling.riichi if ruling.ending in (Ending.EXHAUSTIVE, Ending.FOUR_RIICHI) else standing
    unshown = [seat for seat in due if not (table.players[seat].shown or table.players[seat].noten)]
    told = sum(not event.filled for event in table.history)
    no_yaku = any(Reason.NO_YAKU in foul.reasons for foul, _ in ruling.fouls)
    notes = {
        "table.not_shown": unshown,
        "table.after_abort": table.aborted
        and told < sum(event.act is not Act.PASS for event in question.events),
        "table.yaku_assumes": no_yaku,
    }
    return [say(key, seats=unshown, wind=say(f"round.{table.wind}")) for key, holds in notes.items() if holds]

"""The answer to /points."""

from collections.abc import Sequence

from bot.answers.answer import Answer, FollowUp, Mark
from bot.answers.common import MOST_BUTTONS, Summary
from bot.answers.score_table import score_table
from bot.answers.sizes import lead_with_guess, size_of
from bot.parsing.yaku import print_yaku
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.events import By
from rules.core.ruleset import Ruleset
from rules.rulings.points import PointsRuling, Value, rule_points
from rules.rulings.questions import PointsQuestion

MOST_LINES = 6


def rule(question: PointsQuestion, house: HouseRules) -> PointsRuling:
    return rule_points(question, house.rules)


def summary(ruling: PointsRuling, house: HouseRules, say: Phrasebook) -> Summary:
    rules = house.rules
    if ruling.is_table:
        return {"kiriage": say.rule("kiriage", rules.kiriage)}
    if not ruling.values:
        return {"legal": say("summary.not_allowed")}
    points: dict[By, set[int]] = {}
    for value in ruling.values:
        points.setdefault(value.by, set()).add(ruling.payout(value, rules, dealer=ruling.roles[0]).points)
    phrases = {str(by): say(f"points.summary.{by}", points=sorted(it)) for by, it in points.items()}
    return {"legal": say("summary.not_allowed" if ruling.lacks_ron else "summary.allowed"), **phrases}


def explain(question: PointsQuestion, ruling: PointsRuling, house: HouseRules, say: Phrasebook) -> Answer:
    rules = house.rules
    if ruling.is_table:
        return score_table(ruling.price_list(rules), say, dealer=bool(question.dealer))
    answer = _priced(ruling, rules, say) if ruling.values else _no_win(rules, say)
    if ruling.named and ruling.named.left_out:
        answer.reasons.append(
            say("points.left_out", yaku=[say(f"yaku.{it}") for it in ruling.named.left_out])
        )
    return answer


def _too_few(rules: Ruleset, say: Phrasebook) -> str:
    return say("points.no_yaku") if rules.min_han == 1 else say("points.too_few_han", han=rules.min_han)


def _no_win(rules: Ruleset, say: Phrasebook) -> Answer:
    fields: dict[str, object] = dict.fromkeys(("han", "fu", "points", "total"))
    return Answer(Mark.NO, say("points.no_win"), [_too_few(rules, say)], fields=fields)


def _priced(ruling: PointsRuling, rules: Ruleset, say: Phrasebook) -> Answer:
    question, leading, dealer = ruling.question, ruling.leading, ruling.roles[0]
    first, payouts = leading[0], [ruling.payout(value, rules, dealer=dealer) for value in leading]
    case = say(f"points.case.{first.by}.{'dealer' if dealer else 'other'}")
    amounts = sorted({payout.points for payout in payouts})
    if ruling.lacks_ron:
        answer = Answer(Mark.CATCH, say("points.no_ron"))
    elif len(amounts) == 1 and first.closed is None:
        answer = Answer(Mark.YES, say("points.verdict", size=_size(say, first), points=amounts[0], case=case))
    else:
        unknown = "closed" if first.closed is not None else "fu"
        answer = Answer(Mark.CATCH, say(f"points.depends.{unknown}", points=amounts[0], case=case))
    if question.guess and (holds := ruling.guess_holds(rules)):
        answer.mark = Mark.YES  # A guess that holds for every fu does not depend on them.
        lead_with_guess(answer, question.guess, holds, say)
    lines = [_line(ruling, value, rules, say) for value in ruling.values]
    answer.reasons, answer.details = lines[:MOST_LINES], lines[MOST_LINES:]
    if ruling.lacks_ron:
        answer.reasons.append(_too_few(rules, say))
    elif all(value.closed for value in ruling.values):
        answer.reasons.append(say("points.not_open"))
    if first.yaku and first.closed is None:
        items = [say("value.han_item", name=say(f"yaku.{it}"), number=han) for it, han in first.yaku.items()]
        answer.reasons.append(say("value.yaku", yaku=items))
    if len(amounts) == 1:
        answer.advice.append(_arithmetic(first, rules, say, dealer=dealer))
    if question.honba or question.sticks:
        answer.reasons.append(_extras(ruling, rules, say, payouts[0].total if len(amounts) == 1 else None))
    answer.notes += _notes(ruling, rules, say)
    answer.follow_ups = _follow_ups(ruling, say)
    answer.fields = {
        "han": _agreed([value.han for value in leading]),
        "fu": _agreed([None if value.or_more else value.fu for value in leading]),
        "points": _agreed([payout.points for payout in payouts]),
        "total": _agreed([payout.total for payout in payouts]),
    }
    if ruling.lacks_ron:
        answer.fields = dict.fromkeys(answer.fields)
    return answer


def _agreed(values: Sequence[int | None]) -> int | None:
    return values[0] if len(set(values)) == 1 else None


def _size(say: Phrasebook, value: Value) -> str:
    if value.or_more:
        return say("points.or_more", size=size_of(say, value.base), han=value.han, fu=value.fu)
    return size_of(say, value.base, value.han, value.fu)


def _line(ruling: PointsRuling, value: Value, rules: Ruleset, say: Phrasebook) -> str:
    """One way of winning, for a non-dealer and then for the dealer."""

    def paid(dealer: bool) -> str:
        first, *others = ruling.payout(value, rules, dealer=dealer).paid
        key = "ron" if value.by is By.RON else "all" if dealer else "tsumo"
        return say(f"points.paid.{key}", first=first, each=others[0] if others else 0)

    labels = [say(f"points.by.{value.by}")]
    if value.closed is not None:
        labels.append(say(f"yaku.{'closed' if value.closed else 'open'}"))
    if len({(it.han, it.fu) for it in ruling.values}) > 1:
        labels.append(_size(say, value))
    key = "points.line.both" if len(ruling.roles) > 1 else "points.line.one"
    return say(key, labels=labels, paid=paid(ruling.roles[0]), dealer=paid(True))


def _arithmetic(value: Value, rules: Ruleset, say: Phrasebook, *, dealer: bool) -> str:
    if value.counted_base is None:
        base = say("points.base.limit", limit=size_of(say, value.base), base=value.base)
    else:
        base = say("points.base.counted", fu=value.fu, han=value.han, base=value.counted_base)
    steps = [
        say(
            "points.step.exact" if value.base * share == points else "points.step.rounded",
            share=share,
            exact=value.base * share,
            points=points,
        )
        for share, points in value.paid_by_share(rules, dealer=dealer).items()
    ]
    return say("points.arithmetic", base=base, steps=say("others.separator").join(steps))


def _extras(ruling: PointsRuling, rules: Ruleset, say: Phrasebook, total: int | None) -> str:
    honba, sticks = ruling.extras(rules)
    lines = [
        say("points.honba", points=honba) if honba else "",
        say("points.sticks", points=sticks) if sticks else "",
    ]
    lines.append(say("points.total", points=total) if total else "")
    return say("join.sentences").join(filter(None, lines))


def _notes(ruling: PointsRuling, rules: Ruleset, say: Phrasebook) -> list[str]:
    question, first = ruling.question, ruling.values[0]
    notes = []
    if question.fu and first.fu and question.fu != first.fu:
        notes.append(say("points.note.rounded", said=question.fu, fu=first.fu))
    notes += [] if question.yaku else dict.fromkeys(map(say.error, ruling.ruled_out))
    if False in ruling.roles and any(value.by is By.TSUMO for value in ruling.values):
        notes.append(say("points.note.tsumo"))
    if first.yaku:
        notes.append(say("points.note.named"))
    return notes


def _follow_ups(ruling: PointsRuling, say: Phrasebook) -> list[FollowUp]:
    leading = ruling.leading
    if leading[0].closed is not None:
        names = ruling.question.yaku or ()
        return [
            FollowUp(say(f"points.ask.{form}"), {"yaku": print_yaku((*names, form))})
            for form in ("closed", "open")
        ]
    fus = [value.fu for value in leading[:MOST_BUTTONS] if value.fu] if len(leading) > 1 else []
    return [FollowUp(say("points.fu", fu=fu), {"fu": str(fu)}) for fu in fus]

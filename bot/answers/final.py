"""The answer to /final."""

from collections.abc import Mapping
from fractions import Fraction

from bot.answers.answer import Answer, Mark
from bot.answers.common import Summary
from bot.answers.sizes import size_of
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat
from rules.game.progress import Position, last_hand
from rules.game.results import Result
from rules.rulings.final import Climb, FinalRuling, Need, rule_final
from rules.rulings.questions import FinalQuestion
from rules.scoring.points import MANGAN_BASE


def rule(question: FinalQuestion, house: HouseRules) -> FinalRuling:
    return rule_final(question, house.rules)


def summary(ruling: FinalRuling, house: HouseRules, say: Phrasebook) -> Summary:
    over = {"over": say("final.summary.over" if ruling.climbs is None else "final.summary.to_play")}
    if ruling.climbs is None:
        totals = " / ".join(signed(result.total) for result in ruling.results.values())
        return (over if ruling.asks_needs else {}) | {"results": totals}
    phrases = over
    for climb in ruling.climbs:
        for way, need in climb.needs.items():
            needed = _need(say, way, need, climb, sized=False)
            phrases[f"{climb.place} {way}"] = say(
                "final.summary.need", place=_place(say, climb.place), need=needed
            )
    going_on = any(need and need.sequel.next for climb in ruling.climbs for need in climb.needs.values())
    phrases["ends"] = say("final.summary.goes_on" if going_on else "final.summary.ends")
    return phrases | {"last": say("final.summary.last", hand=hand_name(say, last_hand(house.rules)))}


def explain(question: FinalQuestion, ruling: FinalRuling, house: HouseRules, say: Phrasebook) -> Answer:
    if question.me and ruling.climbs is not None:
        answer = _last_hand(question, question.me, ruling, house.rules, say)
    else:
        answer = _results(ruling, house.rules, say)
    answer.notes.append(say("final.note.seats"))
    answer.fields = {
        "places": [result.place for result in ruling.results.values()],
        "results": [float(result.total) for result in ruling.results.values()],
    }
    if question.me:
        first = ruling.climbs[0].needs if ruling.climbs else None
        answer.fields["needs"] = first and {way: need and need.points for way, need in first.items()}
    return answer


def signed(thousands: Fraction) -> str:
    """With one decimal, or two for a share that needs them."""
    return f"{float(thousands):+.{1 if (thousands * 10).denominator == 1 else 2}f}".replace("-", "−")


def hand_name(say: Phrasebook, position: Position) -> str:
    return say(f"final.hand.{position.round}", number=position.hand)


def result_lines(say: Phrasebook, results: Mapping[object, Result]) -> list[str]:
    """From first place to last. The keys name the players."""
    return [
        say(
            "final.line",
            place=_place(say, result.place),
            who=who,
            score=result.score,
            total=signed(result.total),
            parts=_parts(say, result),
        )
        for who, result in sorted(results.items(), key=lambda item: item[1].place)
    ]


def _parts(say: Phrasebook, result: Result) -> list[str]:
    extras = {"sticks": result.sticks, "uma": result.uma, "oka": result.oka}
    named = (
        say(f"final.part.{name}", value=signed(it).removesuffix(".0")) for name, it in extras.items() if it
    )
    return [signed(result.over_return), *named]


def _place(say: Phrasebook, place: int) -> str:
    return say(f"final.place.{place}")


def _results(ruling: FinalRuling, rules: Ruleset, say: Phrasebook) -> Answer:
    first = [seat for seat, result in ruling.results.items() if result.place == 1]
    verdict = say("final.verdict", count=len(first), who=first, total=signed(ruling.results[first[0]].total))
    answer = Answer(Mark.YES, verdict, result_lines(say, dict[object, Result](ruling.results.items())))
    if ruling.asks_needs:
        answer.mark, answer.verdict = Mark.CATCH, say("final.bust")
    if "ties" in ruling.options:
        answer.reasons.append(say(f"final.tie.{rules.ties}"))
    if "leftover_sticks" in ruling.options and rules.leftover_sticks == "nobody":
        answer.reasons.append(say("final.sticks_lost"))
    answer.advice.append(say("final.method", back=rules.return_points))
    return answer


def _last_hand(
    question: FinalQuestion, me: Seat, ruling: FinalRuling, rules: Ruleset, say: Phrasebook
) -> Answer:
    last, climbs = last_hand(rules), ruling.climbs or ()
    deals = last.seat_of(me - 1, rules.players) is Seat.EAST
    if not climbs:
        lead = question.scores[me - 1] - sorted(question.scores)[-2]
        answer = Answer(Mark.YES, say("final.leading", lead=lead))
    elif reachable := [
        _need(say, way, it, climbs[0], sized=False) for way, it in climbs[0].needs.items() if it
    ]:
        ends = not any(need and need.sequel.next for need in climbs[0].needs.values())
        answer = Answer(Mark.YES if ends else Mark.CATCH, say("final.needs", needs=reachable))
        answer.reasons += [] if ends else [say("final.not_the_end")]
    else:
        answer = Answer(Mark.NO, say("final.out_of_reach"))
    for climb in climbs:
        gap = question.scores[climb.holder - 1] - question.scores[me - 1]
        lines = [say("final.climb", place=_place(say, climb.place), who=climb.holder, gap=gap)]
        lines += [f"- {_need(say, way, need, climb)}" for way, need in climb.needs.items()]
        # Where a phone has no room for all, the nearest place is the one to keep in sight.
        answer.advice.insert(0, "\n".join(lines))
    needs = (need for climb in climbs for need in climb.needs.values() if need and need.sequel.next)
    answer.notes += [
        say(f"final.goes_on.{cause}", target=rules.target_points)
        for cause in dict.fromkeys(need.sequel.cause for need in needs)
    ]
    answer.notes.append(
        say(
            "final.note.dealer" if deals else "final.note.not_dealer",
            hand=hand_name(say, last),
            dealer=Seat(rules.players),
            honba=question.honba or 0,
            sticks=(question.sticks or 0) * (rules.sticks_go_to == "any_winner"),
        )
    )
    answer.notes += [say("final.note.outright")] if climbs and rules.ties == "split" else []
    return answer


def _need(say: Phrasebook, way: str, need: Need | None, climb: Climb, *, sized: bool = True) -> str:
    how = say(f"final.way.{way}", who=climb.holder)
    if not need:
        return say("final.need.none", how=how)
    paid = "/".join(f"{points:,}" for points in sorted(set(need.payments)))
    if len(need.payments) > 1 and len(set(need.payments)) == 1:
        paid = say("points.paid.all", first=need.payments[0])
    if not sized:
        return say("final.need.short", how=how, paid=paid)
    sizes = [
        size_of(say, it.base, it.han if it.base < MANGAN_BASE else None, it.fu)
        for it in (need.size, need.usual)
    ]
    size = sizes[0] if need.size == need.usual else say("final.need.rare", rare=sizes[0], usual=sizes[1])
    return say("final.need.sized", how=how, paid=paid, size=size) + (" †" if need.sequel.next else "")

"""The answer to /kan."""

from dataclasses import replace

from bot.answers import rows
from bot.answers.answer import Answer, Mark
from bot.answers.common import Summary, alike, ask_about_riichi, hand_notes, spelled
from bot.pictures.model import Row
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.hand import KanKind
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.rulings.kan import Kan
from rules.rulings.kan_outcome import KanOutcome, kan_outcome
from rules.rulings.questions import KanQuestion, Source


def rule(question: KanQuestion, house: HouseRules) -> KanOutcome:
    return kan_outcome(question, house.rules)


def summary(ruling: KanOutcome, house: HouseRules, say: Phrasebook) -> Summary:
    kans = (ruling.in_riichi or ruling.asked).kans
    legal = [kan.tile for kan in kans if kan.legal]
    phrase = say(
        "summary.not_allowed" if not legal else "summary.allowed" if len(kans) == 1 else "summary.kans",
        tiles=legal,
    )
    aspects = {"legal": say("summary.in_riichi", summary=phrase) if ruling.in_riichi else phrase}
    if (best := ruling.asked.best) and best.legal:
        required = any(kan.required for kan in kans)
        aspects["required"] = say("summary.required" if required else "summary.optional")
        aspects["abort"] = say("summary.ending.four_kans" if ruling.aborts else "summary.ending.none")
        aspects["dora"] = say(f"summary.kan_dora.{ruling.dora_timing(best)}")
        if best.kind is KanKind.CLOSED:
            aspects["robbed"] = say(f"summary.robbed.{ruling.robbers(best)}")
    return aspects


def explain(question: KanQuestion, ruling: KanOutcome, house: HouseRules, say: Phrasebook) -> Answer:
    asked, rules, hand = ruling.asked, house.rules, question.hand.hand
    best, shown = asked.best, (ruling.in_riichi or asked).kans
    if not best:
        answer = Answer(Mark.NO, say("kan.none"), [say("kan.needs_four")], [rows.hand_row(say, hand)])
    else:
        answer = (_several if asked.future or len(shown) > 1 else _one)(question, ruling, best, say)
        first = rows.hand_row(say, hand) if asked.future else rows.hand_row(say, best.hand, best.taken)
        answer.rows = [
            first,
            *(row for kan in sorted(shown, key=lambda k: k.legal) for row in _rows(kan, say)),
        ]
        if not asked.future:
            answer.advice += _instead(question, ruling, best, say)
        if best.legal:
            answer.advice += _what_follows(ruling, rules, say)
        if any(kan.test for kan in shown):
            answer.details += [say(f"kan.rule.{rules.kan_in_riichi}"), say("waits.split_is")]
        answer.details += [line for kan in shown for line in _details(kan, say)]
        answer.notes += _assumptions(question, best, say)
    if ruling.in_riichi and answer.mark is Mark.CATCH:
        answer.follow_ups = ask_about_riichi(say)
    answer.details.append(say("kan.rule.any"))
    answer.notes += hand_notes(say, hand)
    answer.fields = {
        "legal": asked.legal,
        "reasons": spelled(asked.reasons),
        "kind": best.kind if best else None,
        "required": bool(best and best.required),
        "kans": spelled(kan.tile for kan in asked.kans if kan.legal),
    }
    return answer


def _one(question: KanQuestion, ruling: KanOutcome, kan: Kan, say: Phrasebook) -> Answer:
    where = "_in_riichi" if question.riichi else ""
    if not kan.legal:
        return Answer(Mark.NO, say(f"kan.no{where}", tile=kan.tile), _obstacles(question, kan, say))
    if ruling.in_riichi and not (in_riichi := ruling.in_riichi.kans[0]).legal:
        why = say("kan.if_in_riichi", why=say("join.sentences").join(_obstacles(question, in_riichi, say)))
        return Answer(Mark.CATCH, say("kan.not_in_riichi", tile=kan.tile), [why])
    key = "kan.must" if kan.required else "kan.yes_either_way" if ruling.in_riichi else f"kan.yes{where}"
    answer = Answer(Mark.YES, say(key, tile=kan.tile), [say(f"kan.kind.{kan.kind}")])
    if ruling.in_riichi and ruling.in_riichi.kans[0].required:
        answer.mark = Mark.CATCH
        answer.reasons.insert(0, say("kan.if_in_riichi", why=say("kan.must", tile=kan.tile)))
    if test := (ruling.in_riichi.kans[0] if ruling.in_riichi else kan).test:
        whole = all(map(kan.keeps, test.readings))
        answer.reasons.append(say("kan.keeps_readings" if whole else "kan.keeps_waits", waits=test.after))
    return answer


def _several(question: KanQuestion, ruling: KanOutcome, best: Kan, say: Phrasebook) -> Answer:
    asked = ruling.asked
    legal = [kan.tile for kan in asked.kans if kan.legal]
    key = "kan.none_legal" if not legal else "kan.yes_future" if asked.future else "kan.yes_several"
    answer = Answer(Mark.YES if legal else Mark.NO, say(key, tiles=legal))
    for kan, strict in zip(asked.kans, (ruling.in_riichi or asked).kans, strict=True):
        if strict.legal:
            answer.reasons.append(say("kan.line.yes", tile=kan.tile, kind=say(f"kan.kind.{kan.kind}")))
            continue
        why = say("join.sentences").join(_obstacles(question, strict, say))
        answer.reasons.append(
            say("kan.line.not_in_riichi" if kan.legal else "kan.line.no", tile=kan.tile, why=why)
        )
        answer.mark = Mark.CATCH if legal else Mark.NO
    return answer


def _obstacles(question: KanQuestion, kan: Kan, say: Phrasebook) -> list[str]:
    return [_obstacle(question, kan, reason, say) for reason in kan.reasons]


def _obstacle(question: KanQuestion, kan: Kan, reason: Reason, say: Phrasebook) -> str:
    test = kan.test
    match reason:
        case Reason.NOT_FOUR if kan.hand.pon_of(kan.tile) and question.from_ is Source.DISCARD:
            return say("reason.added_from_discard", tile=kan.tile)
        case Reason.NOT_FOUR if kan.taken:
            return say("reason.not_four", tile=kan.tile, count=len(kan.hand.plus(kan.taken).copies(kan.tile)))
        case Reason.WALL:
            return say("reason.kan_wall")
        case Reason.WAITS_CHANGE if test:
            key = "reason.waits_change" if test.after else "reason.waits_gone"
            return say(key, before=test.before, after=test.after)
        case Reason.SHAPE_LOST if test:
            shapes = dict.fromkeys(rows.describe_shape(say, reading) for reading in test.lost)
            return say("reason.shape_lost", waits=test.before, shapes=shapes)
        case Reason.READING_LOST if test:
            reading = test.lost[0]
            key = (
                "reason.reading_lost"
                if set(reading.waits) & set(test.before)
                else "reason.fifth_reading_lost"
            )
            return say(key, waits=test.before, reading=rows.describe_reading(say, reading))
    return say(f"reason.{reason}", tile=kan.tile)


def _instead(question: KanQuestion, ruling: KanOutcome, kan: Kan, say: Phrasebook) -> list[str]:
    """What else to do with the tile."""
    if ruling.could_win_instead(kan):
        drawn_in_riichi = question.riichi and question.from_ is not Source.DISCARD
        return [say("kan.win_instead" if drawn_in_riichi else "waits.complete")]
    return [say("kan.discard_instead")] if kan.test and not kan.legal else []


def _rows(kan: Kan, say: Phrasebook) -> list[Row]:
    """The splits that decide come first: those that bar the kan, or that it gives up."""
    found, barring = (kan.test.readings, kan.test.lost) if kan.test else ([], [])
    if not (kan.legal or barring):
        return []
    kept = [
        rows.reading_row(say, kan.hand, it, label=say("label.reading_kept")) for it in found if kan.keeps(it)
    ]
    if barring:
        lost = [rows.reading_row(say, kan.hand, it, lost=True) for it in barring]
        return lost[:2] + kept + lost[2:]
    label = say("label.reading_given_up")
    lost = [rows.reading_row(say, kan.hand, it, lost=True, label=label) for it in found if not kan.keeps(it)]
    made = rows.hand_row(say, kan.after, label=say("label.after_kan"))
    return [*lost, replace(made, alt=say("alt.after_kan", hand=str(kan.after))), *kept]


def _what_follows(ruling: KanOutcome, rules: Ruleset, say: Phrasebook) -> list[str]:
    """A line for each consequence, which names its tiles where the legal kans differ in it."""
    kans, lines = [kan for kan in ruling.asked.kans if kan.legal], []
    for key, aspect in (("dora", ruling.dora_timing), ("robbed", ruling.robbers)):
        shared = alike({kan.tile: say(f"kan.{key}.{aspect(kan)}") for kan in kans})
        lines += [
            say("waits.for", tiles=tiles, value=line) if len(shared) > 1 else line
            for line, tiles in shared.items()
        ]
    return [say("kan.fourth_aborts")] * ruling.aborts + lines + [say("kan.ends_ippatsu")] * rules.ippatsu


def _details(kan: Kan, say: Phrasebook) -> list[str]:
    if not kan.test:
        return []
    return [say("kan.readings", tile=kan.tile)] + [
        say("kan.kept" if kan.keeps(it) else "kan.lost", reading=rows.describe_reading(say, it))
        for it in kan.test.readings
    ]


def _assumptions(question: KanQuestion, kan: Kan, say: Phrasebook) -> list[str]:
    held = question.hand
    guessed = not (question.tile or held.apart or held.hand.is_resting)
    drawn = question.from_ is not Source.DISCARD
    notes = [say("kan.taken_as_drawn", tile=kan.taken)] if guessed and drawn else []
    given = {"source": question.from_, "wall": question.wall, "kans": question.kans}
    assumed = [say(f"assumed.{name}") for name, value in given.items() if value is None]
    return notes + ([say("note.assumed", facts=assumed)] if assumed and kan.legal else [])

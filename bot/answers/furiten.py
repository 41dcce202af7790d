"""The answer to /furiten, and the words for furiten wherever it bars a ron."""

from bot.answers import rows
from bot.answers.answer import Answer, FollowUp, Mark
from bot.answers.common import Summary, alike, ask_about_discards, hand_notes, spelled
from bot.answers.fouls import own_foul_lines
from bot.answers.timeline import filled_in_note, shortened, timeline
from bot.answers.waits import waits_line
from bot.pictures.model import Look, Row
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.events import Act
from rules.core.tiles import distinct
from rules.round.furiten import Furiten
from rules.round.player import Offer, Player
from rules.round.state import Round
from rules.rulings.furiten import FuritenRuling, rule_furiten
from rules.rulings.questions import FuritenQuestion
from rules.rulings.waits import RestingHand

MOST_WAYS_SHOWN = 3


def rule(question: FuritenQuestion, house: HouseRules) -> FuritenRuling:
    return rule_furiten(question, house.rules, house.penalties)


def summary(ruling: FuritenRuling, house: HouseRules, say: Phrasebook) -> Summary:
    kinds = [say(f"furiten.kind.{kind}") for kind in ruling.furiten.kinds]
    return {"furiten": say.join(kinds) if kinds else say("summary.not_furiten")}


def explain(question: FuritenQuestion, ruling: FuritenRuling, house: HouseRules, say: Phrasebook) -> Answer:
    furiten, player = ruling.furiten, ruling.player
    answer = _verdict(question, ruling, say)
    answer.details.append(say("furiten.in_general"))
    if fouls := ruling.fouls:
        answer.mark, answer.advice = Mark.NO if furiten.kinds else Mark.CATCH, own_foul_lines(say, fouls)
        answer.cited = [option for foul in fouls for option in foul.options]
    answer.rows.append(rows.hand_row(say, ruling.hand, player.drawn))
    answer.rows += furiten_rows(say, furiten, player)
    if furiten.discarded and not player.riichi:
        _add_ways_out(answer, ruling, say)
    if account := _account(ruling, say):
        answer.advice.append(shortened(say, account))
        answer.details += account
    answer.notes += filled_in_note(say, ruling.table.history, player.seat)
    if not question.hand.hand.is_resting and not (question.events or question.hand.apart):
        answer.mark = Mark.NO if furiten.kinds else Mark.CATCH
        answer.notes.append(say("note.last_typed", tile=player.drawn))
    answer.notes += hand_notes(say, ruling.hand)
    winds_matter = ruling.winds_matter
    if not question.seat and (question.events or winds_matter):
        answer.notes.append(say("note.default_seat"))
    if winds_matter:
        answer.notes.append(say("note.default_round"))
    answer.fields = {"furiten": spelled(furiten.kinds), "waits": spelled(furiten.waits)}
    return answer


def discards_unknown(question_discards: object, table: Round) -> bool:
    """Whether the player may have discards that nobody told us of."""
    return question_discards is None and table.wall is None


def _verdict(question: FuritenQuestion, ruling: FuritenRuling, say: Phrasebook) -> Answer:
    furiten, player, waits = ruling.furiten, ruling.player, ruling.furiten.waits
    rules, yakuless = ruling.table.rules, [win.tile for win in ruling.yakuless]
    if furiten.kinds:
        verdict = say("furiten.yes" if waits else "furiten.yes_no_waits", waits=waits)
        answer = Answer(Mark.NO, verdict, causes(say, furiten, ruling.table, player))
        answer.advice.append(
            say(f"reason.skipped_win.{rules.riichi_skipped_win}" if ruling.bars_tsumo else "furiten.tsumo")
        )
        answer.advice += [say("furiten.no_yaku_tsumo", tiles=yakuless)] if yakuless else []
        return answer
    if not waits:
        ready = ruling.tenpai_after
        key = "furiten.no_waits" if ruling.hand.is_resting and not ready else "furiten.discard_first"
        return Answer(Mark.CATCH, say(key), [waits_line(say, resting) for resting in ready])
    if discards_unknown(question.discards, ruling.table):
        unless = "furiten.unless_discarded" if player.missed else "furiten.unless"
        answer = Answer(Mark.CATCH, say(unless, waits=waits), [say("furiten.waits", waits=waits)])
        answer.follow_ups = [
            *ask_about_discards(say, waits, ruling.table.sightings),
            FollowUp(say("ask.no_discard"), {"discards": "none"}),
        ]
    else:
        answer = Answer(Mark.YES, say("furiten.no"), [say("furiten.clear", waits=waits)])
    if ruling.gave_up_ron:
        answer.mark = Mark.CATCH
        answer.reasons.append(say("reason.tsumo_only"))
    elif (ron := ruling.ron_on_offer) and not ruling.table.ending:
        answer.reasons.append(say("furiten.on_offer", tile=ron.win.tile))
    if not ruling.table.history:
        answer.notes.append(say("note.assumed", facts=[say("assumed.none_passed")]))
    if yakuless:
        answer.mark = Mark.CATCH
        answer.reasons.append(
            say("furiten.no_yaku" if player.opened else "furiten.no_yaku_closed", tiles=yakuless)
        )
    return answer


def causes(say: Phrasebook, furiten: Furiten, table: Round, player: Player) -> list[str]:
    """For each kind that holds: which tile caused it, and when it ends."""
    lines = []
    if furiten.discarded:
        ends = say("furiten.ends.locked" if player.riichi else "furiten.ends.discard")
        lines.append(say("furiten.cause.discard", tiles=furiten.discarded, ends=ends))
    if furiten.temporary:
        ends = say(f"furiten.ends.{table.rules.temporary_furiten_ends}")
        lines.append(
            say(
                "furiten.cause.temporary", passed=_passed(say, furiten.temporary[0], table, player), ends=ends
            )
        )
    if furiten.riichi:
        lines.append(say("furiten.cause.riichi", passed=_passed(say, furiten.riichi[0], table, player)))
    return lines


def _passed(say: Phrasebook, offer: Offer, table: Round, player: Player) -> str:
    kind = {Act.ADDED_KAN: "kan", Act.CLOSED_KAN: "kan", Act.KITA: "kita"}.get(offer.act, "discard")
    key = "untold" if not offer.tile else "drawn" if offer.seat is player.seat else kind
    if key == "discard" and table.history[offer.step].filled:
        key = "somebodys"
    return say(f"furiten.passed.{key}", seat=offer.seat, tile=offer.tile)


def furiten_rows(say: Phrasebook, furiten: Furiten, player: Player) -> list[Row]:
    """The waits, the player's discards and the tiles that passed, the culprits marked."""
    found = []
    if furiten.waits:
        label = say("label.waits_barred" if furiten.kinds else "label.your_waits")
        found.append(Row((rows.group(furiten.waits),), say("alt.wanted", tiles=furiten.waits), label=label))
    if player.discarded:
        found.append(rows.discards_row(say, None, player.discards, furiten.discarded))
    passed = [it.tile for it in furiten.temporary + furiten.riichi if it.tile and it.seat is not player.seat]
    if passed:
        alt = say("alt.passed", tiles=passed)
        found.append(Row((rows.group(passed, Look.BAD),), alt, label=say("label.passed")))
    # What causes the furiten comes before the waits, which the verdict has named.
    return found[1:] + found[:1] if furiten.kinds and furiten.waits else found


def _add_ways_out(answer: Answer, ruling: FuritenRuling, say: Phrasebook) -> None:
    player = ruling.player
    lines = [
        say(
            "furiten.way_now" if player.drawn else "furiten.way",
            draw=draw,
            discards=distinct(it.discard for it in resting_hands if it.discard),
            waits=resting_hands[0].waits,
        )
        for draw, ways in ruling.ways_out.items()
        for resting_hands in _by_waits(ways)
    ]
    shown = [say("furiten.ways"), *lines[:MOST_WAYS_SHOWN]] if lines else [say("furiten.no_way")]
    answer.advice.append("\n".join(shown))
    if len(lines) > MOST_WAYS_SHOWN:
        answer.details += [say("furiten.ways"), *lines]


def _by_waits(resting_hands: list[RestingHand]) -> list[list[RestingHand]]:
    return list(alike({resting: str(resting.waits) for resting in resting_hands}).values())


def _account(ruling: FuritenRuling, say: Phrasebook) -> list[str]:
    remarks: dict[int, list[str]] = {}
    for step, kind, holds in ruling.changes:
        remark = say("furiten.starts" if holds else "furiten.stops", kind=say(f"furiten.kind.{kind}"))
        remarks.setdefault(step, []).append(remark)
    return timeline(say, ruling.table.history, ruling.player.seat, remarks)

"""The answer to /furiten, and the words for furiten wherever it bars a ron."""

from bot.answers import rows
from bot.answers.answer import Answer, FollowUp, Mark
from bot.answers.common import Summary, alike, ask_about_discards, hand_notes, spelled
from bot.answers.fouls import own_foul_lines
from bot.answers.timeline import shortened, timeline
from bot.answers.waits import waits_line
from bot.pictures.model import Look, Row, Sign
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.events import Act, By
from rules.core.reasons import STAND_ALONE
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, Tile, distinct
from rules.round.claim import Claim, claim_now
from rules.round.furiten import Furiten, gave_up_ron, skipped_wins
from rules.round.player import Offer, Player
from rules.round.state import Round
from rules.rulings.furiten import FuritenRuling, rule_furiten, ways_out
from rules.rulings.other_wins import holds_winds
from rules.rulings.questions import FuritenQuestion
from rules.rulings.waits import RestingHand, ready_hands
from rules.rulings.win import fouls_against_win
from rules.scoring.adapter import Win, score

MOST_WAYS_SHOWN = 3


def rule(question: FuritenQuestion, house: HouseRules) -> FuritenRuling:
    return rule_furiten(question, house.rules)


def summary(ruling: FuritenRuling, house: HouseRules, say: Phrasebook) -> Summary:
    kinds = [say(f"furiten.kind.{kind}") for kind in ruling.furiten.kinds]
    return {"furiten": say.join(kinds) if kinds else say("summary.not_furiten")}


def explain(question: FuritenQuestion, ruling: FuritenRuling, house: HouseRules, say: Phrasebook) -> Answer:
    furiten, player, rules = ruling.furiten, ruling.player, house.rules
    assert player.hand
    yakuless = _yakuless(ruling, rules)
    answer = _verdict(question, ruling, [win.tile for win in yakuless], rules, say)
    if furiten.waits and (fouls := fouls_against_win(ruling.table, player, player.hand)):
        answer.mark, answer.advice = Mark.NO if furiten.kinds else Mark.CATCH, own_foul_lines(say, fouls)
        answer.cited = [option for foul in fouls for option in foul.options]
    answer.rows.append(rows.hand_row(say, player.hand, player.drawn))
    answer.rows += furiten_rows(say, furiten, player)
    if furiten.discarded:
        _add_ways_out(answer, player, rules, say)
    if account := _account(ruling, say):
        answer.advice += shortened(say, account)
        answer.details += account
    answer.details.append(say("furiten.in_general"))
    if not question.hand.hand.is_resting and not (question.events or question.hand.apart):
        answer.mark = Mark.NO if furiten.kinds else Mark.CATCH
        answer.notes.append(say("note.last_typed", tile=player.drawn))
    answer.notes += hand_notes(say, player.hand)
    winds_matter = any(map(holds_winds, yakuless))
    if not question.seat and (question.events or winds_matter):
        answer.notes.append(say("note.default_seat"))
    if winds_matter:
        answer.notes.append(say("note.default_round"))
    answer.fields = {"furiten": spelled(furiten.kinds), "waits": spelled(furiten.waits)}
    return answer


def discards_unknown(question_discards: object, table: Round) -> bool:
    """Whether the player may have discards that nobody told us of."""
    return question_discards is None and table.wall is None


def _verdict(
    question: FuritenQuestion, ruling: FuritenRuling, yakuless: list[Tile], rules: Ruleset, say: Phrasebook
) -> Answer:
    furiten, player, waits = ruling.furiten, ruling.player, ruling.furiten.waits
    assert player.hand
    if furiten.kinds:
        verdict = say("furiten.yes" if waits else "furiten.yes_no_waits", waits=waits)
        answer = Answer(Mark.NO, verdict, causes(say, furiten, player, rules))
        no_win = skipped_wins(player, furiten, rules) and rules.riichi_skipped_win != "furiten"
        answer.advice.append(
            say(f"reason.skipped_win.{rules.riichi_skipped_win}" if no_win else "furiten.tsumo")
        )
        answer.advice += [say("furiten.no_yaku_tsumo", tiles=yakuless)] if yakuless else []
        return answer
    if not waits:
        ready = ready_hands(player.hand.plus(player.drawn), player.discarded, rules) if player.drawn else []
        key = "furiten.no_waits" if player.hand.is_resting and not ready else "furiten.discard_first"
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
    if player.riichi and gave_up_ron(player.riichi.act, rules):
        answer.mark = Mark.CATCH
        answer.reasons.append(say("reason.tsumo_only"))
    elif (ron := _ron_on_offer(ruling)) and not ruling.table.ending:
        answer.reasons.append(say("furiten.on_offer", tile=ron.win.tile))
    if not question.events:
        answer.notes.append(say("note.assumed", facts=[say("assumed.none_passed")]))
    if yakuless:
        answer.mark = Mark.CATCH
        answer.reasons.append(
            say("furiten.no_yaku" if player.opened else "furiten.no_yaku_closed", tiles=yakuless)
        )
    return answer


def _ron_on_offer(ruling: FuritenRuling) -> Claim | None:
    claim = claim_now(ruling.table, ruling.player)
    return claim if claim and claim.win.by is By.RON and STAND_ALONE.isdisjoint(claim.reasons) else None


def _yakuless(ruling: FuritenRuling, rules: Ruleset) -> list[Win]:
    """The rons, or in furiten the tsumo, that lack only a yaku. The tile on offer may give one: chankan."""
    player, hand = ruling.player, ruling.player.hand
    if not hand or hand.is_shape or player.riichi:
        return []
    possible = (tile for tile in ruling.furiten.waits if hand.plain().tiles.count(tile) < COPIES)
    by = By.TSUMO if ruling.furiten.kinds else By.RON
    wins = {tile: Win(hand, tile, by, player.seat) for tile in possible}
    if by is By.RON and (ron := _ron_on_offer(ruling)):
        wins[ron.win.tile.plain] = ron.win
    return [win for win in wins.values() if not score(win, rules)]


def causes(say: Phrasebook, furiten: Furiten, player: Player, rules: Ruleset) -> list[str]:
    """For each kind that holds: which tile caused it, and when it ends."""
    lines = []
    if furiten.discarded:
        ends = say("furiten.ends.locked" if player.riichi else "furiten.ends.discard")
        lines.append(say("furiten.cause.discard", tiles=furiten.discarded, ends=ends))
    if furiten.temporary:
        ends = say(f"furiten.ends.{rules.temporary_furiten_ends}")
        lines.append(
            say("furiten.cause.temporary", passed=_passed(say, furiten.temporary[0], player), ends=ends)
        )
    if furiten.riichi:
        lines.append(say("furiten.cause.riichi", passed=_passed(say, furiten.riichi[0], player)))
    return lines


def _passed(say: Phrasebook, offer: Offer, player: Player) -> str:
    kind = {Act.ADDED_KAN: "kan", Act.CLOSED_KAN: "kan", Act.KITA: "kita"}.get(offer.act, "discard")
    key = "untold" if not offer.tile else "drawn" if offer.seat is player.seat else kind
    return say(f"furiten.passed.{key}", seat=offer.seat, tile=offer.tile)


def furiten_rows(say: Phrasebook, furiten: Furiten, player: Player) -> list[Row]:
    """The waits, the player's discards and the tiles that passed, the culprits marked."""
    found = []
    if furiten.waits:
        sign = Sign.NO if furiten.kinds else Sign.YES
        found.append(
            Row((Sign.ARROW, rows.group(furiten.waits), sign), say("alt.wanted", tiles=furiten.waits))
        )
    if player.discarded:
        found.append(rows.discards_row(say, None, player.discards, furiten.discarded))
    passed = [it for it in furiten.temporary + furiten.riichi if it.tile and it.seat is not player.seat]
    if passed:
        items = (part for it in passed if it.tile for part in (it.seat, rows.group([it.tile], Look.BAD)))
        found.append(Row(tuple(items), say("alt.passed", tiles=[it.tile for it in passed])))
    return found


def _add_ways_out(answer: Answer, player: Player, rules: Ruleset, say: Phrasebook) -> None:
    if player.riichi:
        return
    ways = ways_out(player, rules)
    widest = sorted(ways, key=lambda draw: -sum(ways[draw][0].left(ways[draw][0].waits).values()))
    lines = [
        say(
            "furiten.way_now" if player.drawn else "furiten.way",
            draw=draw,
            discards=distinct(it.discard for it in resting_hands if it.discard),
            waits=resting_hands[0].waits,
        )
        for draw in widest
        for resting_hands in _by_waits(ways[draw])
    ]
    answer.advice += [say("furiten.ways"), *lines[:MOST_WAYS_SHOWN]] if lines else [say("furiten.no_way")]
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

"""Moments of a tile that completes a hand: barred, passed or taken."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rules.core.events import CALL_ACTS, DISCARD_ACTS, Act, By, Event
from rules.core.readings import waits
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat
from rules.logs.moments import Cause, Cost, Moment, MomentKind, RuledWin
from rules.logs.playback import Playback
from rules.round.claim import claim_now
from rules.round.furiten import Kind, furiten_of
from rules.round.player import Player
from rules.rulings.questions import FuritenQuestion, WinQuestion
from rules.rulings.waits import RestingHand
from rules.rulings.win import WinRuling
from rules.scoring.adapter import Win

_TOPICS = {Reason.FURITEN: MomentKind.FURITEN, Reason.NO_YAKU: MomentKind.NO_YAKU}


def _completed(play: Playback) -> list[Player]:
    """Every known hand that the tile just drawn or offered completes."""
    event = play.event
    if not event.tile or event.act in CALL_ACTS:
        return []
    kind, drawn = event.tile.plain, event.act is Act.DRAW
    takers = (it for it in play.table.players.values() if (it.seat is event.seat) == drawn)
    return [it for it in takers if it.hand and it.hand.is_resting and kind in waits(it.hand, play.rules)]


def is_triple_ron(play: Playback) -> bool:
    """A log records no claims for it, only that the hand ended."""
    claims = (claim_now(play.table, player) for player in _completed(play))
    return play.coming.act is Act.PASS and sum(bool(claim and claim.legal) for claim in claims) == 3


def tiles_not_taken(play: Playback, here: Ruleset) -> Iterator[Moment]:
    for player in _completed(play):
        if player.seat in play.claimants or is_triple_ron(play):
            continue
        ruling = play.win_ruling(player.seat)
        moment = _moment(play, ruling)
        if not ruling.legal:
            causes = _causes(play, player) if Reason.FURITEN in ruling.reasons else ()
            yield moment(
                _TOPICS.get(ruling.reasons[0], MomentKind.BARRED_WIN), reasons=ruling.reasons, causes=causes
            )
            continue
        cost = Cost(_furiten_from_passing(play, player, ruling.claim.win))
        yield moment(MomentKind.PASSED_WIN, points=ruling.points, cost=cost)
        if cost.furiten is Kind.RIICHI and here.riichi_skipped_win == "forbidden":
            yield moment(MomentKind.PASS_NOT_HERE, question=_passing_question(play, ruling.question))


def wins_taken(play: Playback, here: Ruleset) -> Iterator[tuple[RuledWin, list[Moment]]]:
    """The wins that the log records on this tile."""
    for seat in play.claimants:
        if not play.table.players[seat].hand:
            yield RuledWin(play.place, seat), []
            continue
        ruling = play.win_ruling(seat)
        moment, moments = _moment(play, ruling), []
        if not ruling.legal:
            moments.append(moment(MomentKind.ILLEGAL_WIN, reasons=ruling.reasons))
        elif here != play.rules and (reasons := Playback.of(play.scene, here).win_ruling(seat).reasons):
            moments.append(moment(MomentKind.WIN_NOT_HERE, reasons=reasons))
        if ruling.legal and ruling.claim.win.chankan and play.event.seat:
            moments.append(moment(MomentKind.ROBBED_KAN, seats=(seat, play.event.seat), points=ruling.points))
        moments += [
            moment(
                MomentKind.LIABILITY,
                seats=(seat, it.seat),
                reasons=(it.yaku,),
                points=_paid_by(it.seat, ruling),
            )
            for it in ruling.feedings
            if it.seat
        ]
        yield RuledWin(play.place, seat, ruling.legal, ruling.points), moments


def _paid_by(payer: Seat, ruling: WinRuling) -> int:
    return sum(payment.points for payment in ruling.payments if payment.payer is payer)


def with_outcome(moment: Moment, wins: Sequence[RuledWin]) -> Moment:
    """A passed win, with what its player went on to win in that hand."""
    if not moment.cost:
        return moment
    later = sum(win.points or 0 for win in wins if win.seat in moment.seats)
    return replace(moment, cost=replace(moment.cost, won_later=later))


def _moment(play: Playback, ruling: WinRuling) -> partial[Moment]:
    return partial(
        Moment,
        place=play.place,
        seats=(ruling.player.seat,),
        question=ruling.question,
        tile=play.event.tile,
        source=play.event.seat,
        scene=play.scene,
    )


def _passing_question(play: Playback, win: WinQuestion) -> FuritenQuestion:
    """Where the player stands once they have let that winning tile go."""
    discard = (play.coming,) if play.event.act is Act.DRAW else ()
    return FuritenQuestion(win.hand, None, (*(win.events or ()), *discard, Event(Act.PASS)), win.seat)


def _causes(play: Playback, player: Player) -> tuple[Cause, ...]:
    furiten = furiten_of(player, play.rules)
    causes = [play.own_discard(player, furiten.discarded)] if furiten.discarded else []
    for kind, passed in ((Kind.TEMPORARY, furiten.temporary), (Kind.RIICHI, furiten.riichi)):
        causes += [Cause(kind, it.tile, it.seat, play.hand.place(it.step).turn) for it in passed[:1]]
    return tuple(causes)


def _furiten_from_passing(play: Playback, player: Player, win: Win) -> Kind | None:
    move = play.coming
    if win.by is By.RON:
        if play.claimants or move.act is Act.PASS:
            return None
        # For the player who moves next, a temporary furiten is over before any tile can come.
        return Kind.RIICHI if player.riichi else None if move.seat is player.seat else Kind.TEMPORARY
    if move.act not in DISCARD_ACTS:
        return None
    if player.riichi:
        return Kind.RIICHI
    left = RestingHand.after(win.hand.plus(win.tile), move.tile, player.discarded, play.rules)
    return Kind.DISCARD if left.furiten_by else None

"""Moments of a riichi: its declaration, a fourth tile, and ippatsu."""

from collections.abc import Iterator
from functools import partial

from rules.core.events import Act, Event
from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile
from rules.logs.moments import Moment, MomentKind
from rules.logs.playback import Playback
from rules.round.player import Player
from rules.rulings.kan import rule_kan
from rules.rulings.riichi import rule_riichi


def riichi_moves(play: Playback, move: Event, here: Ruleset) -> Iterator[Moment]:
    """For a move that is yet to be applied."""
    if not move.seat or move.seat is not play.table.turn or not move.tile:
        return
    player = play.table.players[move.seat]
    if not player.hand:
        return
    if move.act is Act.RIICHI:
        yield from _declaration(play, player, move.tile, here)
    elif player.riichi and player.drawn and player.hand.is_closed:
        made = move.act is Act.CLOSED_KAN
        if (made or len(player.hand.copies(player.drawn)) == 3) and waits(player.hand, play.rules):
            kan_tile = move.tile if made else player.drawn.plain
            compared = here if waits(player.hand, here) else play.rules
            yield from _fourth_tile(play, player, kan_tile, compared, made=made)


def _declaration(play: Playback, player: Player, tile: Tile, here: Ruleset) -> Iterator[Moment]:
    question = play.riichi_question(player, tile)
    moment = partial(
        Moment, place=play.place, seats=(player.seat,), question=question, tile=tile, scene=play.scene
    )
    ruling = rule_riichi(question, play.rules)
    if not ruling.legal:
        yield moment(MomentKind.ILLEGAL_RIICHI, reasons=ruling.reasons)
        return
    if culprits := ruling.ready[0].furiten_by:
        yield moment(MomentKind.FURITEN_RIICHI, causes=(play.own_discard(player, culprits),))
    if reasons := rule_riichi(question, here).reasons:
        yield moment(MomentKind.RIICHI_NOT_HERE, reasons=reasons)


def _fourth_tile(
    play: Playback, player: Player, tile: Tile, here: Ruleset, *, made: bool
) -> Iterator[Moment]:
    question = play.kan_question(player, tile)
    moment = partial(
        Moment, place=play.place, seats=(player.seat,), question=question, tile=tile, scene=play.scene
    )
    kan, kan_here = (rule_kan(question, rules).kans[0] for rules in (play.rules, here))
    if made:
        yield moment(MomentKind.KAN_IN_RIICHI if kan.legal else MomentKind.ILLEGAL_KAN, reasons=kan.reasons)
        if kan.legal and not kan_here.legal:
            yield moment(MomentKind.KAN_NOT_HERE, reasons=kan_here.reasons)
    else:
        yield moment(
            MomentKind.KAN_DECLINED if kan.legal else MomentKind.KAN_NOT_ALLOWED, reasons=kan.reasons
        )
        if kan_here.required:
            yield moment(MomentKind.KAN_REQUIRED_HERE)


def ippatsu_holders(play: Playback) -> list[Player]:
    """Who has ippatsu, or will once their declaration tile has passed."""
    players = play.table.players.values() if play.rules.ippatsu else ()
    return [it for it in players if it.riichi and (it.riichi.ippatsu or not it.riichi.established)]


def ippatsu_lost(play: Playback, holders: list[Player]) -> Iterator[Moment]:
    """After any event but a discard. A kan or kita that could be robbed completes only at the next draw."""
    for player in holders:
        if player.riichi and player.riichi.established and not player.riichi.ippatsu:
            waited = play.event.act is Act.DRAW
            call = play.hand.events[play.step - waited]
            question = play.table_question((Event(Act.PASS),) * waited)
            yield Moment(
                MomentKind.IPPATSU_LOST,
                play.place,
                (player.seat,),
                question,
                call.tile,
                call.seat,
                call=call.act,
                scene=play.scene,
            )

"""The one reducer, which applies events to a round.

It takes a complete history: every move, in order, and only the answers that took effect. `rules.story` makes
those from what people tell.
"""

from collections.abc import Callable

from rules.core.errors import Impossible
from rules.core.events import (
    AT_DRAW_ACTS,
    CALL_ACTS,
    DISCARD_ACTS,
    KAN_ACTS,
    RIICHI_ACTS,
    SET_ASIDE_ACTS,
    WHILE_ON_OFFER,
    Act,
    Event,
)
from rules.core.tiles import NORTH_TILE, Seat, Tile
from rules.round.conduct import check_call, check_discard, check_playing_on, check_riichi
from rules.round.draws import nine_terminals_obstacle
from rules.round.kans import MOST_KANS
from rules.round.player import Discard, Offer, Player, Riichi
from rules.round.state import LIVE_WALL, Ending, Phase, Round

_AFTER_PLAY = AT_DRAW_ACTS | {Act.SHOW, Act.GAME_ENDS}


def apply(table: Round, event: Event) -> None:
    """Moves after an abortive draw count for nothing, and stay out of the history."""
    act = event.act
    if table.offer and not table.offer_passed and act not in WHILE_ON_OFFER:
        _let_pass(table, table.offer)
    if table.ending and act not in _AFTER_PLAY and not (act is Act.RON and table.ending is Ending.RON):
        if table.aborted:
            return
        raise Impossible("hand_over")
    if act not in _MOVES:
        _happen(table, act)
    elif event.seat:
        _MOVES[act](table, table.player(event.seat), event)
    else:
        raise Impossible("who_moved")
    table.history.append(event)


def complete_closed_kan(table: Round) -> None:
    """So few hands can rob a closed kan that a table does not wait for them."""
    if table.offer and table.offer.act is Act.CLOSED_KAN and not table.offer_passed:
        _let_pass(table, table.offer)


def _happen(table: Round, act: Act) -> None:
    if act is Act.START:
        _start(table)
    elif act is Act.GAME_ENDS:
        table.game_over = True
    elif act is Act.WALL_ENDS or (table.wall == 0 and table.phase is Phase.TO_DRAW):
        table.ending = Ending.EXHAUSTIVE


def _take_turn(table: Round, player: Player, *, to_draw: bool = False) -> None:
    if (table.turn and table.turn is not player.seat) or table.must_draw != to_draw:
        raise Impossible("out_of_turn", seat=player.seat)
    table.turn = player.seat
    check_playing_on(table, player)


def _show(table: Round, player: Player, event: Event) -> None:
    player.shown, player.shown_tile = event.shown, event.tile


def _at_draw(table: Round, player: Player, event: Event) -> None:
    if event.act is Act.NAGASHI:
        player.nagashi = True
    elif player.noten if event.act is Act.TENPAI else player.tenpai:
        raise Impossible("tenpai_and_noten", seat=player.seat)
    else:
        player.tenpai, player.noten = event.act is Act.TENPAI, event.act is Act.NOTEN


def _nine_terminals(table: Round, player: Player, event: Event) -> None:
    _take_turn(table, player)
    obstacle = nine_terminals_obstacle(table, player)
    table.nine_terminals = player.seat, obstacle
    table.ending = None if obstacle else Ending.NINE_TERMINALS


def _tsumo(table: Round, player: Player, event: Event) -> None:
    _take_turn(table, player)
    table.claims, table.ending = [player.seat], Ending.TSUMO


def _start(table: Round) -> None:
    if not table.untouched:
        raise Impossible("start_not_first")
    table.turn, table.no_calls_yet = Seat.EAST, True
    table.wall = LIVE_WALL[table.rules.players] - table.has_drawn


def _draw(table: Round, player: Player, event: Event) -> None:
    _take_turn(table, player, to_draw=True)
    if table.wall is not None:
        if table.wall == 0 and table.phase is Phase.TO_DRAW:
            raise Impossible("wall_empty")
        table.wall = max(0, table.wall - 1)
    table.phase = Phase.DREW if table.phase is Phase.TO_DRAW else Phase.REPLACED
    table.offer = None
    player.passed.clear()
    player.draw(event.tile)


def _use(player: Player, tile: Tile | None) -> Tile | None:
    """The tile of a discard, kan or kita. Left out, it is the one just drawn, if it has to be."""
    return tile or (player.drawn if player.hand or player.riichi else None)


def _discard(table: Round, player: Player, event: Event) -> None:
    _take_turn(table, player)
    act, tile = event.act, _use(player, event.tile)
    check_discard(table, player, tile)
    if player.riichi:
        player.riichi.ippatsu = False
    if tile:
        (tile,) = player.give_up(tile)
    elif not player.hand:
        player.held.clear()
    player.drawn = None
    if act in RIICHI_ACTS:
        _riichi(table, player, act)
        act = act if player.riichi else Act.DISCARD  # the tile of a void riichi is an ordinary discard
    sideways = act in RIICHI_ACTS or player.sideways_next
    player.discards.append(Discard(tile, len(table.history), sideways, melded=player.melded))
    player.sideways_next = table.open_kan_last = False
    offer = _put_on_offer(table, player, act, tile)
    if player.riichi and act is Act.DISCARD:
        # It is the tile just drawn, so discarding a winning one skips a win.
        player.let_pass(offer, table.rules)
    table.turn, table.phase = player.seat.after(table.rules.players), Phase.TO_DRAW


def _riichi(table: Round, player: Player, act: Act) -> None:
    if player.riichi:
        raise Impossible("riichi_twice", seat=player.seat)
    if check_riichi(table, player):
        made = len(player.discards) + 1
        player.riichi = Riichi(act, made, double=table.no_calls_yet and made == 1, established=False)


def _put_on_offer(table: Round, player: Player, act: Act, tile: Tile | None) -> Offer:
    table.offer, table.offer_passed = Offer(player.seat, act, tile, len(table.history)), False
    return table.offer


def _let_pass(table: Round, offer: Offer) -> None:
    """Nobody won on the offer: furiten starts, a riichi is established, a kan completes."""
    if table.ending:
        return
    table.offer_passed = True
    maker = table.players[offer.seat]
    for player in table.players.values():
        if offer.tile and player is not maker:
            player.let_pass(offer, table.rules)
    if offer.act in RIICHI_ACTS and maker.riichi:
        maker.riichi.established = maker.riichi.ippatsu = True
    if offer.act in DISCARD_ACTS:
        table.ending = table.abort_after(offer)
        return
    _end_temporary_furiten(table, maker)
    _complete_call(table, maker, offer.act)


def _end_temporary_furiten(table: Round, caller: Player) -> None:
    ends = table.rules.temporary_furiten_ends
    for player in table.players.values():
        if ends == "any_call" or (player is caller and ends == "own_turn"):
            player.passed.clear()


def _complete_call(table: Round, caller: Player, act: Act) -> None:
    table.no_calls_yet = False
    for player in table.players.values():
        if player.riichi:
            player.riichi.ippatsu = False
    # An open kan's indicator waits no longer than the next replacement tile, even a kita's.
    table.open_kan_last = False
    if act in KAN_ACTS:
        caller.kans += 1
        if table.kans <= MOST_KANS:
            table.dora_kans += 1
            table.open_kan_last = act is not Act.CLOSED_KAN


def _ron(table: Round, player: Player, event: Event) -> None:
    if not table.offer or table.offer.seat is player.seat:
        raise Impossible("nothing_to_call", seat=player.seat)
    if player.seat not in table.claims:
        table.claims.append(player.seat)
    table.ending = Ending.RON


def _call(table: Round, player: Player, event: Event) -> None:
    act, offer = event.act, table.offer
    if not offer or offer.act not in DISCARD_ACTS or offer.seat is player.seat:
        raise Impossible("nothing_to_call", seat=player.seat)
    check_call(table, player, act, offer.tile)
    player.claim(act, offer, event.meld)
    discarder = table.players[offer.seat]
    discarder.discards[-1].called = True
    discarder.sideways_next = discarder.discards[-1].sideways
    player.opened, table.offer, table.turn = True, None, player.seat
    table.phase = Phase.TO_REPLACE if act is Act.OPEN_KAN else Phase.CALLED
    _end_temporary_furiten(table, player)
    _complete_call(table, player, act)


def _declare(table: Round, player: Player, event: Event) -> None:
    """A closed kan, an added kan or a kita: on offer until it passes."""
    _take_turn(table, player)
    act = event.act
    if act is Act.KITA and table.rules.players == 4:
        raise Impossible("kita_with_four")
    named = NORTH_TILE if act is Act.KITA else event.tile or next(iter(event.meld), None)
    tile = _use(player, named)
    check_call(table, player, act, tile)
    tile = player.set_aside(act, tile)
    player.drawn, table.phase = None, Phase.TO_REPLACE
    player.opened |= act is Act.ADDED_KAN
    _put_on_offer(table, player, act, tile)


_MOVES: dict[Act, Callable[[Round, Player, Event], None]] = {
    Act.DRAW: _draw,
    **dict.fromkeys(DISCARD_ACTS, _discard),
    **dict.fromkeys(CALL_ACTS, _call),
    **dict.fromkeys(SET_ASIDE_ACTS, _declare),
    Act.RON: _ron,
    Act.TSUMO: _tsumo,
    Act.SHOW: _show,
    Act.NINE_TERMINALS: _nine_terminals,
    **dict.fromkeys(AT_DRAW_ACTS, _at_draw),
}

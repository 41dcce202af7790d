"""The fouls that a move shows by itself, whatever the hand. Each is noted in the round, and play goes on."""

from dataclasses import replace

from rules.core.events import Act
from rules.core.reasons import Reason, those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile
from rules.round.fouls import Foul, Offence
from rules.round.kans import riichi_obstacles, table_obstacles
from rules.round.player import Player, RiichiMove
from rules.round.state import Phase, Round

_OFFENCES = {
    Reason.WALL: Offence.LATE_CALL,
    Reason.AFTER_CALL: Offence.KAN_AFTER_CALL,
    Reason.FOUR_KANS: Offence.FIFTH_KAN,
}


def _note(table: Round, player: Player, offence: Offence, tile: Tile | None, *reasons: Reason) -> None:
    table.fouls.append(Foul(player.seat, offence, (tile,) if tile else (), reasons))


def check_playing_on(table: Round, player: Player) -> None:
    """A call in riichi weighs more once the discard or replacement draw has followed it."""
    if (
        table.fouls
        and (last := table.fouls[-1]).offence is Offence.CALL_IN_RIICHI
        and last.seat is player.seat
    ):
        table.fouls[-1] = replace(last, offence=Offence.PLAYED_ON_CALL_IN_RIICHI)


def check_discard(table: Round, player: Player, tile: Tile | None) -> None:
    if (
        tile
        and table.phase is Phase.CALLED
        and tile.plain in player.swap_tiles
        and not table.rules.swap_calling
    ):
        _note(table, player, Offence.SWAP_CALL, tile)
    _check_in_riichi(table, player, Act.DISCARD, tile)


def wall_needed(rules: Ruleset) -> int:
    return {"full_round": rules.players, "one_tile": 1, "none": 0}[rules.riichi_min_wall]


def check_riichi(table: Round, player: Player) -> bool:
    """Whether the declaration stands. One that was plainly not open to the player is void."""
    late = table.wall is not None and table.wall < wall_needed(table.rules)
    if player.opened or late:
        _note(table, player, Offence.OPEN_HAND_RIICHI if player.opened else Offence.LATE_RIICHI, None)
    return not (player.opened or late)


def check_call(table: Round, player: Player, act: Act, tile: Tile | None) -> None:
    """A chi, a pon, a kan of any kind or a kita."""
    players, concealed = table.rules.players, act in (Act.CLOSED_KAN, Act.KITA)
    from_left = table.offer and table.offer.seat.after(players) is player.seat
    kans = 0 if act in (Act.CHI, Act.PON, Act.KITA) else table.kans
    barred = table_obstacles(after_call=table.phase is Phase.CALLED, wall=table.wall, kans=kans)
    offences = {
        Offence.CHI_WITH_THREE: act is Act.CHI and players == 3,
        Offence.WRONG_CHI: act is Act.CHI and players == 4 and not from_left,
        **{offence: reason in barred for reason, offence in _OFFENCES.items()},
        Offence.CALL_IN_RIICHI: player.riichi and not concealed,
    }
    for offence in those_that_hold(offences):
        _note(table, player, offence, tile)
    if concealed:
        _check_in_riichi(table, player, act, tile)


def _check_in_riichi(table: Round, player: Player, act: Act, tile: Tile | None) -> None:
    """A move that is not plainly a foul is kept, to be checked against the shown hand."""
    if not player.riichi:
        return
    drawn = not (tile and player.drawn) or tile.plain is player.drawn.plain
    if act is Act.CLOSED_KAN and (reasons := riichi_obstacles(table.rules, of_drawn_tile=drawn)):
        _note(table, player, Offence.ILLEGAL_KAN, tile, reasons[0])
    elif not drawn:
        _note(table, player, Offence.CHANGED_HAND, tile, Reason.NOT_DRAWN_TILE)
    elif table.has_drawn:
        could_kan = not table_obstacles(after_call=False, wall=table.wall, kans=table.kans)
        player.riichi.moves.append(RiichiMove(act, tile, could_kan))

"""The fouls that a move shows by itself, whatever the hand. Each is noted in the round, and play goes on."""

from dataclasses import replace

from rules.core.events import KAN_ACTS, Act
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile
from rules.round.fouls import Foul, Offence
from rules.round.kans import riichi_obstacles, table_obstacles
from rules.round.player import Player, RiichiMove
from rules.round.state import Phase, Round

_CONCEALED = (Act.CLOSED_KAN, Act.KITA)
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
    swapped = tile and tile.plain in player.swap_tiles and table.phase is Phase.CALLED
    if swapped and not table.rules.swap_calling:
        _note(table, player, Offence.SWAP_CALL, tile)
    _check_in_riichi(table, player, Act.DISCARD, tile)


def wall_needed(rules: Ruleset) -> int:
    return {"full_round": rules.players, "one_tile": 1, "none": 0}[rules.riichi_min_wall]


def too_late_for_riichi(wall: int | None, rules: Ruleset) -> bool:
    """No rules ask for more than a full round, so before that the option is not read."""
    return wall is not None and wall < rules.players and wall < wall_needed(rules)


def check_riichi(table: Round, player: Player) -> bool:
    """Whether the declaration stands. One that was plainly not open to the player is void."""
    late = too_late_for_riichi(table.wall, table.rules)
    if player.opened or late:
        _note(table, player, Offence.OPEN_HAND_RIICHI if player.opened else Offence.LATE_RIICHI, None)
    return not (player.opened or late)


def check_call(table: Round, player: Player, act: Act, tile: Tile | None) -> None:
    """A chi, a pon, a kan of any kind or a kita."""
    concealed = act in _CONCEALED
    if act is Act.CHI and table.rules.players == 3:
        _note(table, player, Offence.CHI_WITH_THREE, tile)
    elif act is Act.CHI and not (table.offer and table.offer.seat.after(4) is player.seat):
        _note(table, player, Offence.WRONG_CHI, tile)
    kans = table.kans if act in KAN_ACTS else 0
    if barred := table_obstacles(after_call=table.phase is Phase.CALLED, wall=table.wall, kans=kans):
        for reason in filter(barred.__contains__, _OFFENCES):
            _note(table, player, _OFFENCES[reason], tile)
    if player.riichi and not concealed:
        _note(table, player, Offence.CALL_IN_RIICHI, tile)
    if concealed:
        _check_in_riichi(table, player, act, tile)


def _check_in_riichi(table: Round, player: Player, act: Act, tile: Tile | None) -> None:
    """A move that is not plainly a foul is kept, to be checked against the shown hand."""
    if not player.riichi:
        return
    drawn = not (tile and player.drawn) or tile.plain is player.drawn.plain
    if act is Act.DISCARD and tile and tile.red and player.drawn is tile.plain:
        drawn = not table.rules.red_fives
    if act is Act.CLOSED_KAN and (reasons := riichi_obstacles(table.rules, of_drawn_tile=drawn)):
        _note(table, player, Offence.ILLEGAL_KAN, tile, reasons[0])
    elif not drawn:
        _note(table, player, Offence.CHANGED_HAND, tile, Reason.NOT_DRAWN_TILE)
    elif table.has_drawn:
        could_kan = not table_obstacles(after_call=False, wall=table.wall, kans=table.kans)
        player.riichi.moves.append(RiichiMove(act, tile, could_kan))

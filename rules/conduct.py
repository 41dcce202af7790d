"""The fouls that a move shows by itself, whatever the hand. Each is noted in the round, and play goes on."""

from dataclasses import replace

from rules.events import Act
from rules.fouls import Foul, Offence
from rules.kan import MOST_KANS
from rules.player import Player, RiichiMove
from rules.reasons import Reason, those_that_hold
from rules.riichi import wall_needed
from rules.round import Phase, Round
from rules.tiles import Tile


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
    if tile and table.phase is Phase.CALLED and tile.plain in player.swap_tiles:
        _note(table, player, Offence.SWAP_CALL, tile)
    _check_in_riichi(table, player, Act.DISCARD, tile)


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
    offences = {
        Offence.CHI_WITH_THREE: act is Act.CHI and players == 3,
        Offence.WRONG_CHI: act is Act.CHI and players == 4 and not from_left,
        Offence.LATE_CALL: table.wall == 0,
        Offence.KAN_AFTER_CALL: table.phase is Phase.CALLED,
        Offence.FIFTH_KAN: act not in (Act.CHI, Act.PON, Act.KITA) and table.kans >= MOST_KANS,
        Offence.CALL_IN_RIICHI: player.riichi and not concealed,
    }
    for offence in those_that_hold(offences):
        _note(table, player, offence, tile)
    if concealed:
        _check_in_riichi(table, player, act, tile)


def _check_in_riichi(table: Round, player: Player, act: Act, tile: Tile | None) -> None:
    """A move that is not plainly a foul is kept, for `rules.inspection` to check against the shown hand."""
    if not player.riichi:
        return
    if tile and player.drawn and tile.plain is not player.drawn.plain:
        offence = Offence.ILLEGAL_KAN if act is Act.CLOSED_KAN else Offence.CHANGED_HAND
        _note(table, player, offence, tile, Reason.NOT_DRAWN_TILE)
    elif act is Act.CLOSED_KAN and table.rules.kan_in_riichi == "never":
        _note(table, player, Offence.ILLEGAL_KAN, tile, Reason.BANNED)
    elif table.has_drawn:
        player.riichi.moves.append(RiichiMove(act, tile, table.wall != 0 and table.kans < MOST_KANS))

"""What a player may claim when nobody wins: nine terminals, nagashi mangan and tenpai."""

from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.core.tiles import distinct
from rules.round.player import Player
from rules.round.state import Round

NINE = 9


def nine_terminals_obstacle(table: Round, player: Player) -> str | None:
    if not table.rules.nine_terminals_aborts:
        return "not_played"
    if player.discards or not table.no_calls_yet:
        return "too_late"
    return "too_few" if lacks_nine_terminals(player) else None


def lacks_nine_terminals(player: Player) -> bool:
    """A draw that nobody named may be the ninth."""
    if not (hand := player.hand or player.shown) or hand.is_shape:
        return False
    drawn = player.drawn if hand.is_resting else None
    kinds = distinct(tile for tile in (*hand.concealed, drawn) if tile and tile.is_orphan)
    return len(kinds) + (hand.is_resting and not drawn) < NINE


def spoils_nagashi(player: Player) -> bool:
    return any(it.called or (it.tile and not it.tile.is_orphan) for it in player.discards)


def has_nagashi(table: Round, player: Player) -> bool:
    """It has to be claimed, unless every discard of the hand is known."""
    whole_pond = table.wall == 0 and player.discards and all(it.tile for it in player.discards)
    return bool(player.nagashi or whole_pond) and not spoils_nagashi(player)


def is_tenpai(player: Player, rules: Ruleset) -> bool | None:
    """None if nobody has said. A hand outweighs the claim to be tenpai, but anybody may declare noten."""
    if player.noten:
        return False
    if hand := player.shown or player.hand:
        return hand.is_resting and bool(waits(hand, rules))
    return True if player.tenpai or (player.riichi and player.riichi.established) else None

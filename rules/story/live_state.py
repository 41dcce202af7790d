"""What of a round can still bear on a verdict.

Who gave the tile for a call is soon of no account. Histories that come to one live state end alike, so only
the first of them has to be followed.
"""

from collections.abc import Sequence
from dataclasses import fields
from operator import attrgetter

from rules.core.events import CALL_ACTS, OFFER_ACTS, Act, Event
from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.round.liability import feedings
from rules.round.player import Player
from rules.round.state import Round

_CHANGE_A_HAND = OFFER_ACTS | CALL_ACTS | {Act.DRAW}
# A player who does anything else, such as winning, may have to answer for their past.
_PLAIN_PLAY = _CHANGE_A_HAND | {Act.PASS}
# Everything counts, but for what is given in another form below.
_OF_A_PLAYER = attrgetter(*{it.name for it in fields(Player)} - {"sightings", "discards", "passed", "missed"})
_GIVEN_OTHERWISE = {"rules", "sightings", "players", "history", "offer"}


def live_state(table: Round, ahead: Sequence[Event]) -> object | None:
    """With the events `ahead`. It is None where any turn may count: from the start, or with a hand shown."""
    everyone = table.players.values()
    shown = any(it.shown for it in everyone) or any(it.shown for it in ahead)
    if shown or table.wall is not None or table.no_calls_yet:
        return None
    examined = {it.seat for it in ahead if it.act not in _PLAIN_PLAY}
    moving = {it.seat for it in ahead if it.act in _CHANGE_A_HAND}
    players = [(_OF_A_PLAYER(it), [*feedings(it, rinshan=it.seat in examined)]) for it in everyone]
    pasts = [_past(it, table.rules, it.seat in moving) for it in everyone if it.hand or it.seat in examined]
    last = table.offer
    offer = last and (last.seat, last.act, last.tile, table.history[last.step].filled)
    rest = [value for name, value in vars(table).items() if name not in _GIVEN_OTHERWISE]
    return ahead, table.sightings.counts, players, pasts, offer, rest


def _past(player: Player, rules: Ruleset, may_move: bool) -> object:
    """A turn that was filled in leaves no mark on the pond. Nor does a safe tile, if the waits are final."""
    passed = [(it.act, it.tile, bool(player.discards_since(it))) for it in player.passed]
    if player.hand and player.hand.is_resting and not (may_move or player.drawn or player.riichi):
        return passed, player.discarded_among(waits(player.hand, rules))
    marked = (it for it in player.discards if it.tile or it.called or it.sideways)
    return passed, [(it.tile, it.called, it.sideways) for it in marked]

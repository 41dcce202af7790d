"""What of a round can still bear on a verdict.

Who gave the tile for a call is soon of no account. Histories that come to one outlook end alike, so only the
first of them has to be followed.
"""

from collections.abc import Sequence
from dataclasses import fields
from operator import attrgetter

from rules.core.events import CALL_ACTS, OFFER_ACTS, Act, Event
from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.round.liability import feedings
from rules.round.player import Offer, Player
from rules.round.state import Round

_CHANGE_A_HAND = OFFER_ACTS | CALL_ACTS | {Act.DRAW}
# A player who does anything else, such as winning or showing a hand, may have to answer for their past.
_PLAIN_PLAY = _CHANGE_A_HAND | {Act.PASS}
# Everything counts, but for what is given in another form below.
_OF_A_PLAYER = attrgetter(*{it.name for it in fields(Player)} - {"sightings", "discards", "passed", "missed"})
_GIVEN_OTHERWISE = {"rules", "sightings", "players", "history", "offer"}


def outlook(table: Round, ahead: Sequence[Event]) -> object | None:
    """With the events `ahead`. It is None where every turn counts: from the start, or before any call."""
    if table.wall is not None or table.no_calls_yet:
        return None
    examined = {it.seat for it in ahead if it.act not in _PLAIN_PLAY}
    moving = {it.seat for it in ahead if it.act in _CHANGE_A_HAND}
    players = [(_OF_A_PLAYER(it), [*feedings(it)]) for it in table.players.values()]
    pasts = [
        _past(it, table.rules, may_move=it.seat in moving)
        for it in table.players.values()
        if it.hand or it.shown or it.seat in examined
    ]
    offer = table.offer and (_timeless(table.offer), table.history[table.offer.step].filled)
    rest = [value for name, value in vars(table).items() if name not in _GIVEN_OTHERWISE]
    return ahead, table.sightings.counts, players, pasts, offer, rest


def _past(player: Player, rules: Ruleset, *, may_move: bool) -> object:
    """A turn that was filled in leaves no mark on the pond. Nor does a safe tile, if the waits are final."""
    pond: object = [
        (it.tile, it.called, it.sideways) for it in player.discards if it.tile or it.called or it.sideways
    ]
    if player.hand and player.hand.is_resting and not (may_move or player.drawn or player.riichi):
        pond = player.discarded_among(waits(player.hand, rules))
    passed = [
        (_timeless(offer), [(it.tile, it.melded) for it in player.discards_since(offer)])
        for offer in player.passed
    ]
    return pond, passed, [it.source for it in player.melds]


def _timeless(offer: Offer) -> object:
    return offer.seat, offer.act, offer.tile

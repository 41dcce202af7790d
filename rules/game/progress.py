"""From one hand to the next, or to the end of the game. Scores are in the order of the first hand's seats."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.game.results import places
from rules.game.settlement import Settlement


@dataclass(frozen=True, slots=True)
class Position:
    """Such as South 4 with 2 honba. Hand 1 is dealt by the first dealer."""

    round: Seat
    hand: int
    honba: int = 0

    def seat_of(self, player: int, players: int) -> Seat:
        """The seat here of the player, counted from 0, who has this place among the scores."""
        return seats(players)[(player - self.hand + 1) % players]


class Cause(StrEnum):
    """Why the game ends, or why it goes on where it might have ended."""

    BUST = "bust"
    LAST_HAND = "last_hand"
    DEALER_STOPS = "dealer_stops"
    TARGET_REACHED = "target_reached"
    EXTRA_ROUND_OVER = "extra_round_over"
    BELOW_TARGET = "below_target"
    DEALER_PLAYS_ON = "dealer_plays_on"
    VOID = "void"


_DECIDED_BY = {
    Cause.BUST: ("bust",),
    Cause.LAST_HAND: ("length", "target_points"),
    Cause.DEALER_STOPS: ("last_dealer_stops", "target_points"),
    Cause.DEALER_PLAYS_ON: ("last_dealer_stops", "target_points"),
    Cause.VOID: (),
}


@dataclass(frozen=True, slots=True)
class Sequel:
    """`next` is None when the game is over. Before the last hand it goes on without a `cause`."""

    next: Position | None
    cause: Cause | None = None

    @property
    def options(self) -> tuple[str, ...]:
        return _DECIDED_BY.get(self.cause, ("target_points",)) if self.cause else ()


def last_hand(rules: Ruleset) -> Position:
    return Position(Seat[rules.length.upper()], rules.players)


def is_bust(rules: Ruleset, scores: Sequence[int]) -> bool:
    return rules.bust != "never" and min(scores) < (1 if rules.bust == "at_zero" else 0)


def sequel(rules: Ruleset, played: Position, settlement: Settlement, scores: Sequence[int]) -> Sequel:
    """What follows a hand. `scores` are those after its settlement."""
    if is_bust(rules, scores):
        return Sequel(None, Cause.BUST)
    following, last = _following(rules, played, settlement), last_hand(rules)
    if (played.round, played.hand) < (last.round, last.hand):
        return Sequel(following)
    if settlement.void:
        return Sequel(following, Cause.VOID)
    reached = rules.target_points == "none" or max(scores) >= rules.target_points
    if settlement.dealer_repeats:
        stops = rules.last_dealer_stops and reached and places(rules, scores)[played.hand - 1] == 1
        return Sequel(None, Cause.DEALER_STOPS) if stops else Sequel(following, Cause.DEALER_PLAYS_ON)
    extra = played.round > last.round
    if reached:
        return Sequel(None, Cause.TARGET_REACHED if extra else Cause.LAST_HAND)
    if extra and played.hand == last.hand:
        return Sequel(None, Cause.EXTRA_ROUND_OVER)
    return Sequel(following, Cause.BELOW_TARGET)


def _following(rules: Ruleset, played: Position, settlement: Settlement) -> Position:
    if settlement.dealer_repeats:
        return replace(played, honba=settlement.next_honba)
    turns, hand = divmod(played.hand, rules.players)
    return Position(played.round.after(len(Seat), turns), hand + 1, settlement.next_honba)

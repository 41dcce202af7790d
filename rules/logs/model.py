"""A game as a log records it, in our own events. Nothing here is a ruling or a score."""

from dataclasses import dataclass, field

from rules.core.events import DISCARD_ACTS, Act, Event
from rules.core.hand import Hand
from rules.core.ruleset import Ruleset, Value
from rules.core.tiles import Seat, Tile, Tiles
from rules.round.state import Round

CLAIM_ACTS = (Act.RON, Act.TSUMO)
LAST_ACTS = (*CLAIM_ACTS, Act.PASS)


@dataclass(frozen=True, slots=True)
class Indicator:
    """`step` is the number of events before it was turned, or None where the format does not say."""

    tile: Tile
    step: int | None = None


@dataclass(frozen=True, slots=True)
class Position:
    """Where in a game something happened. `number` is the 2 of "East 2"."""

    wind: Seat
    number: int
    honba: int
    turn: int


@dataclass(slots=True)
class LoggedHand:
    """One hand of play. `dealer` is an index into the game's names; `dealt` lacks a hand that the log hides.

    The events start with START and end with RON, TSUMO or, for a draw of any kind, PASS.
    """

    wind: Seat
    dealer: int
    honba: int
    sticks: int
    points: dict[Seat, int]
    dealt: dict[Seat, Hand]
    indicators: list[Indicator]
    ura: Tiles = ()
    events: list[Event] = field(default_factory=lambda: [Event(Act.START)])

    @property
    def is_over(self) -> bool:
        return self.events[-1].act in LAST_ACTS

    def place(self, step: int) -> Position:
        """The turn of an event is that of the player who moves: the number of their next discard."""
        seat = next((event.seat for event in reversed(self.events[: step + 1]) if event.seat), None)
        made = sum(event.seat is seat and event.act in DISCARD_ACTS for event in self.events[:step])
        return Position(self.wind, self.dealer + 1, self.honba, made + 1)


@dataclass(frozen=True, slots=True)
class Stop:
    """`how` is "at" the place's turn, "in" its hand, "after" that hand, or in it in the "next_game"."""

    how: str
    place: Position


@dataclass(frozen=True, slots=True)
class Game:
    """`preset` and `options` are what the log says of its rules; `options` always has `players`.

    The `hands` are all finished. If the log breaks off, `stops` says in or after which hand.
    `announced` are the results that it states, which serve only to notice rules that we do not know.
    """

    names: tuple[str, ...]
    hands: list[LoggedHand]
    preset: str | None
    options: dict[str, Value]
    stops: Stop | None = None
    announced: tuple[float, ...] = ()


def seat_of(player: int, dealer: int, players: int) -> Seat:
    """The seat of a player, both they and the dealer being indexes into the game's names."""
    return Seat.EAST.after(players, player - dealer)


def open_round(hand: LoggedHand, rules: Ruleset) -> Round:
    """The table as dealt, ready for `apply` to take the hand's events."""
    table = Round(rules, hand.wind, hand.sticks, hand.honba)
    for seat, dealt in hand.dealt.items():
        table.player(seat).deal(dealt)
    return table

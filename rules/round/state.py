"""The round: the state of a table whose hands may be partly unknown. `rules.round.reducer` changes it."""

from enum import IntEnum, StrEnum, auto

from rules.core.errors import Impossible
from rules.core.events import RIICHI_ACTS, Event
from rules.core.hand import Sightings
from rules.core.ruleset import Ruleset
from rules.core.tiles import DEFAULT_ROUND, Seat, seats
from rules.round.fouls import Foul
from rules.round.kans import four_kans_shared
from rules.round.player import Offer, Player

LIVE_WALL = {4: 70, 3: 55}


class Phase(IntEnum):
    """What the player whose turn it is has to do, or has just done."""

    TO_DRAW = auto()
    TO_REPLACE = auto()
    DREW = auto()
    REPLACED = auto()
    CALLED = auto()


_BEFORE_DRAW, _AFTER_DRAW = (Phase.TO_DRAW, Phase.TO_REPLACE), (Phase.DREW, Phase.REPLACED)


class Ending(StrEnum):
    RON = "ron"
    TSUMO = "tsumo"
    EXHAUSTIVE = "exhaustive"
    FOUR_RIICHI = "four_riichi"
    FOUR_KANS = "four_kans"
    FOUR_WINDS = "four_winds"
    NINE_TERMINALS = "nine_terminals"
    # Only `rules.rulings.outcome` finds these three, when it checks what is claimed.
    NAGASHI = "nagashi"
    TRIPLE_RON = "triple_ron"
    CHOMBO = "chombo"


ABORTS = frozenset(
    {Ending.FOUR_RIICHI, Ending.FOUR_KANS, Ending.FOUR_WINDS, Ending.NINE_TERMINALS, Ending.TRIPLE_RON}
)


class Round:
    """Until a START event the hand is well under way: the wall is unknown and it may be anybody's turn."""

    def __init__(self, rules: Ruleset, wind: Seat = DEFAULT_ROUND, sticks: int = 0, honba: int = 0) -> None:
        self.rules, self.wind, self.sticks, self.honba = rules, wind, sticks, honba
        self.sightings = Sightings(rules.players)
        self.players = {seat: Player(seat, self.sightings) for seat in seats(rules.players)}
        self.history: list[Event] = []
        self.turn: Seat | None = None
        self.phase = Phase.TO_DRAW
        self.wall: int | None = None
        self.offer: Offer | None = None  # the last one, until the next draw or call
        self.offer_passed = False
        self.no_calls_yet = False
        self.dora_kans = 0  # those among the events that turn an indicator, where the rules have kan dora
        self.open_kan_last = False  # nothing has been discarded or declared since the last of them
        self.claims: list[Seat] = []
        self.outranked: list[tuple[Event, Event]] = []  # each call that gave way, and the answer that beat it
        self.nine_terminals: tuple[Seat, str | None] | None = None  # who declared them, and what bars it
        self.fouls: list[Foul] = []
        self.ending: Ending | None = None
        self.game_over = False

    def under(self, rules: Ruleset) -> "Round":
        """A view of the same players and history."""
        view = Round.__new__(Round)
        vars(view).update(vars(self), rules=rules)
        return view

    def player(self, seat: Seat) -> Player:
        if seat not in self.players:
            raise Impossible("north_with_three")
        return self.players[seat]

    @property
    def kans(self) -> int:
        return sum([player.kans for player in self.players.values()])

    @property
    def indicator_due(self) -> bool:
        return self.open_kan_last and self.rules.kan_dora and self.rules.open_kan_dora != "at_once"

    @property
    def kan_indicators(self) -> int:
        return self.dora_kans - self.indicator_due if self.dora_kans and self.rules.kan_dora else 0

    @property
    def must_draw(self) -> bool:
        return self.phase in _BEFORE_DRAW

    @property
    def aborted(self) -> bool:
        return self.ending in ABORTS

    @property
    def has_drawn(self) -> bool:
        return self.phase in _AFTER_DRAW

    @property
    def untouched(self) -> bool:
        """Whether this could be the table as it was dealt."""
        return not (self.history or any(it.discards or it.melds or it.riichi for it in self.players.values()))

    @property
    def one_wind_each(self) -> bool:
        """Whether four players have each made one discard, all of the same wind."""
        if len(self.players) != 4 or any(len(it.discards) != 1 for it in self.players.values()):
            return False
        return {it.discards[0].tile for it in self.players.values()} in [{seat.tile} for seat in Seat]

    def abort_after(self, offer: Offer) -> Ending | None:
        """The abortive draw that follows if this discard passes."""
        everyone, maker = self.players.values(), self.players[offer.seat]
        if (
            self.no_calls_yet
            and len(maker.discards) == 1
            and self.one_wind_each
            and self.rules.four_winds_abort
        ):
            return Ending.FOUR_WINDS
        fourth_riichi = offer.act in RIICHI_ACTS and sum(bool(it.riichi) for it in everyone) == 4
        if fourth_riichi and self.rules.four_riichi_aborts:
            return Ending.FOUR_RIICHI
        shared = maker.kans and four_kans_shared(self.kans, max(it.kans for it in everyone))
        return Ending.FOUR_KANS if shared and self.rules.four_kans_abort else None

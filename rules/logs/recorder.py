"""What the readers share: writing down games whose players are known by number."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from rules.core.errors import TooLong, Unreadable
from rules.core.events import Act, Event
from rules.core.hand import RESTING_SIZE, Hand
from rules.core.ruleset import Value
from rules.core.tiles import Seat, Tile, Tiles
from rules.logs.model import Game, Indicator, LoggedHand, Stop, seat_of

MOST_HANDS = 100
MOST_EVENTS = 250
MOST_COUNTERS = 99
LONGEST_NAME = 32


def whole(value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise ValueError(value)
    return value


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in name[:LONGEST_NAME]).strip()


class Recorder:
    def __init__(self) -> None:
        self.names: Sequence[object] = ()
        self.preset: str | None = None
        self.options: dict[str, Value] = {}
        self.hands: list[LoggedHand] = []
        self.players = 0
        self.declaring: Seat | None = None
        self.claims_closed = False  # whether the log has said that no further ron follows
        self.stops: Stop | None = None
        self.announced: tuple[float, ...] = ()
        self._games: list[Game] = []

    @property
    def hand(self) -> LoggedHand:
        return self.hands[-1]

    def begin_game(self, names: Sequence[object] = (), preset: str | None = None) -> None:
        """Nothing that the log said of an earlier game holds for this one."""
        self._end_game()
        self.names, self.preset, self.options = names, preset, {}

    def deal(
        self,
        wind: Seat,
        dealer: int,
        counters: Sequence[int],
        points: Sequence[int],
        tiles: Sequence[Tiles | None],
        indicator: Tile,
    ) -> None:
        """`counters` are the honba and the sticks. A fourth hand with no tiles is an empty seat."""
        if self.hands and not self.hand.is_over:
            raise self.fault("log_damaged")
        if self.hands and (wind, dealer) < (self.hand.wind, self.hand.dealer):
            self._end_game()
        if len(self.hands) + sum(len(game.hands) for game in self._games) == MOST_HANDS:
            raise TooLong("log_too_many_hands", count=MOST_HANDS)
        players = whole(sum(dealt != () for dealt in tiles), range(3, 5))
        if self.players not in (0, players) or any(it and len(it) != RESTING_SIZE for it in tiles):
            raise ValueError(tiles)
        self.players, self.declaring, self.claims_closed = players, None, False
        seats = [seat_of(player, whole(dealer, range(players)), players) for player in range(players)]
        honba, sticks = (whole(count, range(MOST_COUNTERS + 1)) for count in counters)
        scores = {seat: whole(it, range(-(10**6), 10**6)) for seat, it in zip(seats, points, strict=False)}
        dealt = {seat: Hand(it) for seat, it in zip(seats, tiles, strict=False) if it}
        self.hands.append(LoggedHand(wind, dealer, honba, sticks, scores, dealt, [Indicator(indicator, 0)]))

    def seat(self, player: object) -> Seat:
        return seat_of(whole(player, range(self.players)), self.hand.dealer, self.players)

    def declare_riichi(self, player: object) -> None:
        """The player's next discard is the declaration tile."""
        self.declaring = self.seat(player)

    def move(self, act: Act, player: object, tile: Tile | None = None, meld: Tiles = ()) -> None:
        seat = self.seat(player)
        events = self.hand.events
        further_ron = act is events[-1].act is Act.RON and Event(act, seat) not in events
        if len(events) == MOST_EVENTS or (self.hand.is_over and not further_ron):
            raise ValueError(act)
        if act is Act.DISCARD and self.declaring is seat:
            act, self.declaring = Act.RIICHI, None
        if act is Act.CLOSED_KAN:
            tile = meld[0].plain
        events.append(Event(act, seat, tile, tuple(sorted(meld))))

    def turn_indicator(self, tile: Tile, *, timed: bool = True) -> None:
        self.hand.indicators.append(Indicator(tile, len(self.hand.events) if timed else None))

    def win(self, player: object, payer: object, ura: Tiles) -> None:
        self.move(Act.TSUMO if player == payer else Act.RON, player)
        self.hand.ura = ura or self.hand.ura

    def end_in_draw(self) -> None:
        if not self.hand.is_over:
            self.hand.events.append(Event(Act.PASS))

    def fault(self, key: str) -> Unreadable:
        """An error that names the hand and turn reached, if there is one."""
        if not self.hands:
            return Unreadable(key)
        place = self.hand.place(len(self.hand.events) - 1)
        return Unreadable(f"{key}_{'after' if self.hand.is_over else 'at'}", place=place)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever is missing from a log or has the wrong type, the user needs to know only where."""
        try:
            yield
        except (Unreadable, TooLong):
            raise
        except EOFError:
            self.break_off()
        except (ValueError, OverflowError, LookupError, TypeError, AttributeError) as error:
            raise self.fault("log_damaged") from error

    def break_off(self, stop: Stop | None = None) -> None:
        """The file ends too soon. A ron at its very end may have had a second one beside it."""
        if self.hands and not stop and self.hand.events[-1].act is Act.RON and not self.claims_closed:
            stop = Stop("in", self.hands.pop().place(0))
        elif self.hands and not stop and self.hand.is_over:
            stop = Stop("after", self.hand.place(0))
        self.stops = self.stops or stop
        if not (self.hands or self.stops or self._games):
            raise Unreadable("log_cut_off")

    def _end_game(self) -> None:
        if self.hands and not self.hand.is_over:
            unfinished = self.hands.pop()
            self.stops = Stop("at", unfinished.place(len(unfinished.events) - 1))
        if self.hands:
            given = [_printable(name) if isinstance(name, str) else "" for name in self.names[: self.players]]
            names = (*given, *[""] * self.players)[: self.players]
            options = self.options | {"players": self.players}
            self._games.append(Game(names, self.hands, self.preset, options, self.stops, self.announced))
            self.stops = None
        self.hands, self.players, self.announced = [], 0, ()

    def games(self) -> list[Game]:
        """Each with its finished hands. A last game that has none is told as a stop in the one before."""
        self._end_game()
        if not self._games and self.stops:
            raise Unreadable(f"log_cut_off_{self.stops.how}", place=self.stops.place)
        if not self._games:
            raise Unreadable("log_no_hands")
        if self.stops:
            self._games[-1] = replace(self._games[-1], stops=replace(self.stops, how="next_game"))
        return self._games

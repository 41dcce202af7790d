"""A stretch of play, told turn by turn with no turn left out."""

from rules.core.events import Act, Event
from rules.core.hand import GivenHand, Hand
from rules.core.readings import waits
from rules.core.tiles import COPIES, NORTH_TILE, Seat, Tile, Tiles, distinct, seats
from rules.puzzles import hands
from rules.puzzles.pool import TilePool, need


class Story:
    """The moves of players whose hands are hidden. Nobody makes a quiet move with a tile in `avoid`."""

    def __init__(self, pool: TilePool, *, opening: bool = False) -> None:
        self.pool, self.players = pool, pool.rules.players
        self.seats = seats(self.players)
        self.events = [Event(Act.START)] if opening else []
        self.turn = Seat.EAST if opening else pool.pick(self.seats)
        self.lateness = 0 if opening else pool.rng.randint(6, 11)
        self.avoid: set[Tile] = set()
        self.in_riichi: set[Seat] = set()
        self.opened: set[Seat] = set()
        self.me: Seat | None = None

    def spare(self, copies: int = 1) -> Tile:
        return self.pool.spare(self.lateness, self.avoid, copies)

    def tell(self, act: Act, seat: Seat | None = None, tile: Tile | None = None) -> None:
        self.events.append(Event(act, seat, tile))

    def discard(self, kind: Tile | None = None, act: Act = Act.DISCARD) -> None:
        """Whoever's turn it is. The asker discards the tile drawn."""
        tile = self.pool.take(kind or self.spare(), keeps_red=True)
        if self.turn is self.me:
            self.tell(Act.DRAW, self.me, tile)
        self.let_go(tile, act)

    def let_go(self, tile: Tile, act: Act = Act.DISCARD) -> None:
        self.tell(act, self.turn, tile)
        if act is Act.RIICHI:
            need(self.turn not in self.in_riichi | self.opened)
            self.in_riichi.add(self.turn)
        self.turn = self.turn.after(self.players)

    def play(self, turns: int) -> None:
        for _ in range(turns):
            self.discard()

    def until(self, seat: Seat) -> None:
        self.play((seat - self.turn) % self.players)

    def others(self) -> list[Seat]:
        """Who could call or ron the next discard, nearest first."""
        following = (self.turn.after(self.players, step) for step in range(1, self.players))
        return [seat for seat in following if seat is not self.me]

    def call(self, caller: Seat | None = None, kind: Tile | None = None, act: Act = Act.DISCARD) -> None:
        """The next discard, and a call on it. The caller has yet to discard."""
        kind = kind or self.spare(3)
        self.discard(kind, act)
        self.call_last(caller)

    def call_last(self, caller: Seat | None = None) -> None:
        pool, last = self.pool, self.events[-1]
        assert last.tile
        free = [seat for seat in self.seats if seat not in (self.me, last.seat, *self.in_riichi)]
        caller, kind = caller or pool.pick(free), last.tile.plain
        need(caller in free)
        sides = [near for step in (-1, 1) if (near := kind.shifted(step))]
        chi = self.players == 4 and caller is self.turn and len(sides) == 2 and pool.chance(0.8)
        meld = tuple(sorted((last.tile, *map(pool.take, sides if chi else (kind, kind)))))
        self.events.append(Event(Act.CHI if chi else Act.PON, caller, last.tile, meld if chi else ()))
        self.avoid.update(hands.neighbours([kind], 3 if chi else 0))  # no swap call
        self.opened.add(caller)
        self.turn = caller

    def kan(self, act: Act, kind: Tile | None = None) -> None:
        """A closed or added kan by a hidden hand, which has yet to discard."""
        need(self.turn is not self.me and self.turn not in self.in_riichi)
        kind = kind or self.spare(COPIES)
        fourth = min(self.pool.take(kind) for _ in range(COPIES))  # the red one, so that it is seen
        self.tell(act, self.turn, fourth if act is Act.ADDED_KAN else kind)
        if act is Act.ADDED_KAN:
            self.opened.add(self.turn)

    def kita(self) -> None:
        need(self.turn is not self.me)
        self.pool.take(NORTH_TILE)
        self.tell(Act.KITA, self.turn)


class OwnStory(Story):
    """With the asker in it. `first` is their hand before the story, and `hand` the plain one now."""

    me: Seat

    def __init__(self, pool: TilePool, hand: Hand, *, opening: bool = False) -> None:
        super().__init__(pool, opening=opening)
        self.me, self.round = pool.pick(self.seats), pool.pick((Seat.EAST, Seat.SOUTH))
        self.first, self.hand = GivenHand(pool.lay(hand)), hand
        self.pond: Tiles = ()
        self.riichi = False
        self.avoid.update(hand.concealed, self.waits)

    @property
    def waits(self) -> Tiles:
        return waits(self.hand, self.pool.rules)

    def wait(self, *others: Tile) -> Tile:
        """A wait with a copy left, and none of these if there is another."""
        left = [tile for tile in self.waits if self.pool.left[tile]]
        return self.pool.pick([tile for tile in left if tile not in others] or left)

    def look_alike(self) -> Tile:
        alike = hands.look_alikes(self.pool, self.hand, self.waits)
        return self.pool.pick([tile for tile in alike if self.pool.left[tile]][:2])

    def start_after_me(self, turns: int = 1) -> None:
        self.turn = self.me.after(self.players, turns)

    def start_quietly(self, planted: Tile | None = None) -> None:
        """With the earlier discards laid, at the turn of any other player."""
        self.lay_pond(planted)
        self.start_after_me(self.pool.rng.randint(1, self.players - 1))

    def past_me(self) -> None:
        """Quiet turns, up to and including the asker's own."""
        self.until(self.me)
        self.discard()

    def lay_pond(self, kind: Tile | None = None) -> None:
        """The earlier discards, with this one among those from before any riichi."""
        planted = [self.pool.take(kind, keeps_red=True)] if kind else []
        pond = self.pool.pond(self.lateness - len(planted), self.avoid)
        at = self.pool.rng.randrange(1, len(pond) - 1)
        self.pond = (*pond[:at], *planted, *pond[at:])

    def already_in_riichi(self) -> None:
        self.riichi = True
        self.in_riichi.add(self.me)

    def swap(self, drawn: Tile, discard: Tile, act: Act = Act.DISCARD) -> None:
        """The asker's turn: they keep the tile drawn."""
        self.until(self.me)
        self.tell(Act.DRAW, self.me, self.pool.take(drawn))
        self._give_up(self.hand.plus(drawn), discard, act)

    def pon(self, kind: Tile, discard: Tile) -> None:
        """The next discard, the asker's pon of it, and their own discard."""
        need(self.turn is not self.me)
        self.discard(kind)
        self.tell(Act.PON, self.me, self.events[-1].tile)
        self.turn = self.me
        self._give_up(self.hand.minus(kind, kind), discard, Act.DISCARD)

    def _give_up(self, hand: Hand, discard: Tile, act: Act) -> None:
        self.hand = hand.minus(discard)
        self.avoid.update(distinct(self.hand.concealed), self.waits)
        self.let_go(self.first.hand.find(discard) or discard, act)

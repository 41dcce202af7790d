"""A winning hand, put together set by set for a puzzle about its value."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from rules.core.events import By
from rules.core.hand import GivenHand, Hand, Meld
from rules.core.readings import Shape
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, KINDS, Seat, Tile, Tiles, seats
from rules.puzzles import hands
from rules.puzzles.pool import TilePool, need
from rules.rulings.questions import Extra, WinQuestion
from rules.rulings.win import WinRuling, rule_win
from rules.scoring.adapter import Score, Win
from rules.scoring.points import LIMIT_HAN

SETS = 4
SIMPLES = tuple(tile for tile in KINDS if not tile.is_orphan)
WINDS = hands.HONOURS[:4]
_RUNS = [KINDS[at : at + 3] for at, tile in enumerate(KINDS) if tile.shifted(2)]
# Which tile of a run completes it, by the run's first number.
_RUN_WAITS: dict[Shape, Callable[[int], list[int]]] = {
    Shape.TWO_SIDED: lambda first: [at for at in (0, 2) if (first, at) not in ((1, 2), (7, 0))],
    Shape.CLOSED: lambda first: [1],
    Shape.EDGE: lambda first: [at for at in (0, 2) if (first, at) in ((1, 2), (7, 0))],
}
NARROW = (Shape.CLOSED, Shape.EDGE, Shape.PAIR)


@lru_cache(maxsize=1)  # each offer of choices asks again
def ruled(question: WinQuestion, rules: Ruleset) -> tuple[WinRuling, Score]:
    """The ruling on a win that stands."""
    ruling = rule_win(question, rules)
    need(ruling.legal and ruling.claim.score)
    assert ruling.claim.score
    return ruling, ruling.claim.score


def about_fu(deal: Callable[[TilePool], WinQuestion], pool: TilePool) -> WinQuestion:
    """With few enough han for its fu to count."""
    question = deal(pool)
    need(ruled(question, pool.rules)[1].han < LIMIT_HAN["mangan"])
    return question


class WinningHand:
    """`sets` are the concealed ones. The winning `tile` is among them, or in the `pair`."""

    def __init__(self, pool: TilePool) -> None:
        self.pool, self.by, self.riichi = pool, pool.pick(list(By)), False
        self.seat, self.round = pool.pick(seats(pool.rules.players)), pool.pick((Seat.EAST, Seat.SOUTH))
        self.sets: list[Tiles] = []
        self.melds: list[Meld] = []
        self.pair: Tiles = ()
        self.tile: Tile | None = None

    @property
    def whole(self) -> Hand:
        return Hand(sum(self.sets, self.pair), tuple(self.melds))

    @property
    def valued(self) -> Tiles:
        return (*hands.DRAGONS, self.seat.tile, self.round.tile)

    @property
    def guests(self) -> Tiles:
        return tuple(wind for wind in WINDS if wind not in self.valued)

    @property
    def has_double_wind(self) -> bool:
        """As its pair, on whose fu tables differ."""
        return self.pair[0] is self.seat.tile is self.round.tile

    def unused(self, among: Sequence[Tile] = KINDS) -> Tile:
        held = self.whole.tiles
        return self.pool.pick([tile for tile in among if tile in self.pool.left and tile not in held])

    def runs(self, among: Sequence[Tile] = KINDS) -> list[Tiles]:
        return [run for run in _RUNS if run[1] in self.pool.left and run[0] in among and run[2] in among]

    def add_triplet(self, among: Sequence[Tile] = KINDS, *, called: bool = False) -> None:
        tiles = (self.unused(among),) * 3
        if called:
            self.melds.append(Meld(tiles))
        else:
            self.sets.append(tiles)

    def add_kan(self, among: Sequence[Tile] = KINDS, *, closed: bool) -> None:
        self.melds.append(Meld((self.unused(among),) * COPIES, closed))

    def set_pair(self, among: Sequence[Tile]) -> None:
        self.pair = (self.unused(among),) * 2

    def fill(self, among: Sequence[Tile] = KINDS, triplets: float = 0) -> None:
        """The sets that it lacks, mostly runs in the emptier suits, and a pair that is worth nothing."""
        pool = self.pool
        while len(self.sets) + len(self.melds) < SETS:
            held = self.whole.tiles
            runs = [run for run in self.runs(among) if max(map(held.count, run)) < 3]
            if pool.chance(triplets) or not runs:
                self.add_triplet(among)
            else:
                suits = [tile.suit for tile in held]
                self.sets.append(
                    min(pool.pick(runs), pool.pick(runs), key=lambda it: suits.count(it[0].suit))
                )
        if not self.pair:
            held, barred = self.whole.tiles, self.valued
            free = [tile for tile in among if tile in pool.left and held.count(tile) < 2]
            self.pair = (pool.pick([tile for tile in free if tile not in barred]),) * 2

    def call(self, among: Sequence[Tiles] | None = None) -> None:
        """One of these sets was called. Three players have no chi."""
        chi = self.pool.rules.players == 4
        tiles = self.pool.pick([it for it in among or self.sets if chi or it[0] is it[1]])
        self.sets.remove(tiles)
        self.melds.append(Meld(tiles))

    def wait(self, *shapes: Shape) -> None:
        """The winning tile completes one of these shapes, or any."""
        self.tile = self.pool.pick([tile for shape, tile in self._waits() if shape in shapes or not shapes])

    def _waits(self) -> Iterator[tuple[Shape, Tile]]:
        yield Shape.PAIR, self.pair[0]
        for tiles in self.sets:
            if tiles[0] is tiles[-1]:
                yield Shape.TWO_PAIRS, tiles[0]
            else:
                for shape, places in _RUN_WAITS.items():
                    yield from ((shape, tiles[at]) for at in places(tiles[0].number))

    def seven_pairs(self, among: Sequence[Tile] = KINDS) -> None:
        for _ in range(6):
            self.sets.append((self.unused(among),) * 2)
        self.set_pair(among)
        self.wait(Shape.PAIR)

    @property
    def win(self) -> Win:
        """Without dora, for a look at its yaku before the ruling."""
        if not self.tile:
            self.wait()
        assert self.tile
        need(max(map(self.whole.tiles.count, self.whole.tiles)) <= COPIES)
        return Win(self.whole.minus(self.tile), self.tile, self.by, self.seat, self.round)

    def ask(self, *, dora: bool = False) -> WinQuestion:
        pool, win = self.pool, self.win
        laid = pool.lay(win.hand)
        question = WinQuestion(
            GivenHand(laid),
            tile=pool.take(win.tile),
            by=self.by,
            riichi=self.riichi and laid.is_closed,
            discards=(),
            seat=self.seat,
            round=self.round,
            extra=(Extra.NONE_PASSED,),
        )
        count = 1 + laid.kans * pool.rules.kan_dora
        return replace(question, dora=tuple(self._indicator() for _ in range(count))) if dora else question

    def _indicator(self) -> Tile:
        """As often as not, one that points into the hand."""
        left = [tile for tile, count in self.pool.left.items() if count]
        pointing = [tile for tile in left if tile.shifted(1) in self.whole.tiles]
        return self.pool.take(self.pool.pick(pointing if pointing and self.pool.chance(0.3) else left))

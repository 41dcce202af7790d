"""Each yaku's conditions, as named tests on one layout of a win. They explain; the adapter scores."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from rules.core.events import Act, By
from rules.core.readings import Shape
from rules.core.tiles import ORPHANS, Seat, Tile, Tiles, parse
from rules.scoring.layouts import Group, Layout

WINDS, DRAGONS, GREEN = parse("1234z"), parse("567z"), parse("23468s6z")
SUITS = "mps"


@dataclass(frozen=True, slots=True)
class Fault:
    """`groups` hold the tiles at fault, `wanted` is what the hand lacks, and `option` a rule against it."""

    groups: Sequence[Group] = ()
    wanted: Sequence[Tiles] = ()
    option: str = ""

    @property
    def size(self) -> int:
        return max(len(self.groups), len(self.wanted))


@dataclass(frozen=True, slots=True)
class Condition:
    """Its test gives None where it holds. The conditions after a `gate` mean nothing if that fails."""

    name: str
    test: Callable[[Layout], Fault | None]
    gate: bool = False


def _fact(name: str, holds: Callable[[Layout], object], *, gate: bool = False) -> Condition:
    return Condition(name, lambda it: None if holds(it) else Fault(), gate)


def _played(option: str) -> Condition:
    def test(it: Layout) -> Fault | None:
        return Fault(option=option) if getattr(it.rules, option) in (False, "off") else None

    return Condition("played", test, gate=True)


def _blame(groups: Iterable[Group]) -> Fault | None:
    return Fault(found) if (found := list(groups)) else None


def _no_group(name: str, spoils: Callable[[Layout, Group], object], *, gate: bool = False) -> Condition:
    return Condition(name, lambda it: _blame(group for group in it.groups if spoils(it, group)), gate)


def _outside(it: Layout, allowed: Callable[[Tile], bool]) -> list[Group]:
    narrowed = (group.only(tuple(tile for tile in group.tiles if not allowed(tile))) for group in it.groups)
    return [group for group in narrowed if group.tiles]


def _only(name: str, allowed: Callable[[Tile], bool]) -> Condition:
    return Condition(name, lambda it: _blame(_outside(it, allowed)))


def _resembles(group: Group, wanted: Tiles) -> bool:
    """The same but for one tile, or but for the suit."""
    tiles = group.tiles
    if tiles[0].suit == wanted[0].suit:
        return sum(min(tiles.count(tile), wanted.count(tile)) for tile in set(wanted)) >= 2
    numbers = [tile.number for tile in tiles[:3]] == [tile.number for tile in wanted]
    return numbers and not (tiles[0].is_honour or wanted[0].is_honour)


def _one_of(name: str, patterns: Callable[[Layout], Iterable[Sequence[Tiles]]]) -> Condition:
    """The hand must hold every group of some pattern. The fault is that of the nearest."""

    def lacking(it: Layout, pattern: Sequence[Tiles]) -> tuple[list[Group], list[Tiles]]:
        spare, wanted = list(it.groups), []
        for tiles in pattern:
            if held := next((group for group in spare if group.tiles[:3] == tiles), None):
                spare.remove(held)
            else:
                wanted.append(tiles)
        return spare, wanted

    def test(it: Layout) -> Fault | None:
        tried = [lacking(it, pattern) for pattern in patterns(it)]
        if not (fewest := min(len(wanted) for _, wanted in tried)):
            return None
        faults = (
            Fault([group for group in spare if any(_resembles(group, tiles) for tiles in wanted)], wanted)
            for spare, wanted in tried
            if len(wanted) == fewest
        )
        return max(faults, key=lambda fault: min(len(fault.groups), fewest))

    return Condition(name, test)


@cache
def _run(first: int, suit: str) -> Tiles:
    return tuple(Tile.of(first + step, suit) for step in range(3))


def _honour_sets(name: str, kinds: Tiles, *, pair: bool = False) -> Condition:
    """A triplet of each of these or, with `pair`, of all but one that is the pair."""
    patterns = [[(kind,) * (2 if pair and kind is it else 3) for kind in kinds] for it in kinds]
    return _one_of(name, lambda _: patterns if pair else patterns[:1])


def _values(it: Layout) -> Tiles:
    return (*DRAGONS, it.win.seat.tile, it.win.round.tile)


def _value_triplet(it: Layout) -> Fault | None:
    if any(group.kind in _values(it) for group in it.triplets):
        return None
    guests = [group for group in it.triplets if group.kind.is_honour]
    return Fault(guests or [group for group in it.pairs if group.kind in _values(it)])


def _two_sided(it: Layout) -> Fault | None:
    # A shanpon makes a triplet, which is a fault of its own.
    fine = it.shape in (Shape.TWO_SIDED, Shape.TWO_PAIRS)
    return None if fine else _blame(group for group in it.groups if group.winning)


def _twin_runs(name: str, count: int) -> Condition:
    def test(it: Layout) -> Fault | None:
        copies = Counter(group.tiles for group in it.runs)
        return None if sum(held // 2 for held in copies.values()) >= count else Fault()

    return Condition(name, test)


def _concealed_triplets(count: int) -> tuple[Condition, Condition]:
    def concealed(it: Layout) -> Fault | None:
        ronned = it.win.by is By.RON
        opened = [group for group in it.triplets if group.called or (group.winning and ronned)]
        return Fault(opened) if len(it.triplets) - len(opened) < count else None

    enough = Condition(
        f"triplets_{count}", lambda it: Fault(it.runs) if len(it.triplets) < count else None, True
    )
    return enough, Condition("concealed_triplets", concealed)


def _kans(count: int) -> Condition:
    return _fact(f"kans_{count}", lambda it: it.win.hand.kans >= count)


def _longest_suit(it: Layout) -> str:
    return max(SUITS, key=[tile.suit for tile in it.tiles].count)


def _one_suit(it: Layout) -> Fault | None:
    kept = (_longest_suit(it), "z")
    return _blame(_outside(it, lambda tile: tile.suit in kept))


def _open_simples(it: Layout) -> Fault | None:
    fine = it.rules.open_tanyao or it.win.hand.is_closed
    return None if fine else Fault([group for group in it.groups if group.called], option="open_tanyao")


def _copies(it: Layout, fits: Callable[[int], bool]) -> Fault | None:
    held = Counter(it.tiles)
    return _blame(_outside(it, lambda tile: fits(held[tile])))


def _lacking(it: Layout, needed: Tiles) -> Fault | None:
    lacking = tuple((Counter(needed) - Counter(it.tiles)).elements())
    return Fault(wanted=[lacking]) if lacking else None


def _gates(it: Layout) -> Fault | None:
    return _lacking(it, parse(f"1112345678999{_longest_suit(it)}"))


def _waited_on_all(it: Layout) -> bool:
    """The winning tile is the spare one of thirteen orphans or nine gates."""
    return it.tiles.count(it.win.tile.plain) in (2, 4)


COMPLETE = _fact("complete", lambda it: it.reading, gate=True)
SETS = (
    COMPLETE,
    _fact("four_sets", lambda it: it.shape not in (Shape.SEVEN_PAIRS, Shape.THIRTEEN_ORPHANS), gate=True),
)
CLOSED = _no_group("closed", lambda _, group: group.called)
NO_MELDS = _fact("no_melds", lambda it: not it.win.hand.melds)
TSUMO = _fact("tsumo", lambda it: it.win.by is By.TSUMO, gate=True)
RON = _fact("ron", lambda it: it.win.by is By.RON, gate=True)
NO_HONOURS = _only("no_honours", lambda tile: not tile.is_honour)
ONLY_ORPHANS = _only("only_orphans", lambda tile: tile.is_orphan)
ONE_SUIT = Condition("one_suit", _one_suit)
OUTSIDE = _no_group("outside", lambda _, group: not any(tile.is_orphan for tile in group.tiles))
LAST_TILE = _fact("last_tile", lambda it: it.win.last_tile)
FIRST_TURN = _fact("first_turn", lambda it: it.win.first_turn)
NOT_DEALER = _fact("not_dealer", lambda it: it.win.seat is not Seat.EAST)
RIICHI = (
    COMPLETE,
    _no_group("closed", lambda _, group: group.called, gate=True),
    _fact("riichi", lambda it: it.win.riichi, gate=True),
)
DOUBLE = _fact("first_discard", lambda it: it.win.double_riichi)
OPEN_RIICHI = (
    _played("open_riichi"),
    *RIICHI,
    _fact("declared_so", lambda it: it.win.riichi is Act.OPEN_RIICHI),
)
IPPATSU = (_played("ippatsu"), *RIICHI, _fact("ippatsu", lambda it: it.win.ippatsu))
ORPHAN_HAND = (CLOSED, ONLY_ORPHANS, Condition("every_orphan", lambda it: _lacking(it, ORPHANS)))
GATES = (NO_MELDS, ONE_SUIT, NO_HONOURS, Condition("gates", _gates))
FOUR_CONCEALED = (*SETS, *_concealed_triplets(4))
FULL_WAIT = _fact("full_wait", _waited_on_all)

YAKU: dict[str, tuple[Condition, ...]] = {
    "riichi": RIICHI,
    "double_riichi": (*RIICHI, DOUBLE),
    "open_riichi": OPEN_RIICHI,
    "double_open_riichi": (*OPEN_RIICHI, DOUBLE),
    "open_riichi_ron": (*OPEN_RIICHI, RON, _fact("free_discarder", lambda it: not it.win.from_riichi_player)),
    "tsumo_only_riichi": (
        _played("tsumo_only_riichi"),
        *RIICHI,
        _fact("declared_so", lambda it: it.win.riichi is Act.TSUMO_ONLY_RIICHI),
    ),
    "ippatsu": IPPATSU,
    "super_ippatsu": (
        _played("super_ippatsu"),
        *IPPATSU,
        _fact("next_player", lambda it: it.win.from_next_player),
    ),
    "tsubame_gaeshi": (
        _played("tsubame_gaeshi"),
        COMPLETE,
        _fact("declaration_tile", lambda it: it.win.on_declaration_tile),
    ),
    "menzen_tsumo": (COMPLETE, CLOSED, TSUMO),
    "chankan": (COMPLETE, RON, _fact("robbed_kan", lambda it: it.win.chankan)),
    "rinshan": (COMPLETE, TSUMO, _fact("replacement_tile", lambda it: it.win.rinshan)),
    "haitei": (COMPLETE, TSUMO, LAST_TILE),
    "houtei": (COMPLETE, RON, LAST_TILE),
    "tenhou": (COMPLETE, TSUMO, _fact("dealer", lambda it: it.win.seat is Seat.EAST), FIRST_TURN),
    "chiihou": (COMPLETE, TSUMO, NOT_DEALER, FIRST_TURN),
    "renhou": (_played("renhou"), COMPLETE, RON, NOT_DEALER, FIRST_TURN),
    "pinfu": (
        *SETS,
        CLOSED,
        _no_group("all_runs", lambda _, group: group.is_triplet),
        Condition("plain_pair", lambda it: _blame(pair for pair in it.pairs if pair.kind in _values(it))),
        Condition("two_sided", _two_sided),
    ),
    "tanyao": (
        COMPLETE,
        _only("only_simples", lambda tile: not tile.is_orphan),
        Condition("open_simples", _open_simples),
    ),
    "iipeikou": (*SETS, CLOSED, _twin_runs("twin_runs", 1)),
    "ryanpeikou": (*SETS, CLOSED, _twin_runs("two_twin_runs", 2)),
    "yakuhai": (*SETS, Condition("value_triplet", _value_triplet)),
    **{
        name: (*SETS, _honour_sets("its_triplet", (dragon,)))
        for name, dragon in zip(("haku", "hatsu", "chun"), DRAGONS, strict=True)
    },
    "seat_wind": (*SETS, _one_of("its_triplet", lambda it: [[(it.win.seat.tile,) * 3]])),
    "round_wind": (*SETS, _one_of("its_triplet", lambda it: [[(it.win.round.tile,) * 3]])),
    "sanshoku": (
        *SETS,
        _one_of(
            "run_in_each_suit", lambda _: ([_run(first, suit) for suit in SUITS] for first in range(1, 8))
        ),
    ),
    "ittsu": (
        *SETS,
        _one_of("straight", lambda _: ([_run(first, suit) for first in (1, 4, 7)] for suit in SUITS)),
    ),
    "sanshoku_doukou": (
        *SETS,
        _one_of(
            "triplet_in_each_suit",
            lambda _: ([(Tile.of(number, suit),) * 3 for suit in SUITS] for number in range(1, 10)),
        ),
    ),
    "chanta": (*SETS, OUTSIDE),
    "junchan": (*SETS, OUTSIDE, NO_HONOURS),
    "honroutou": (COMPLETE, ONLY_ORPHANS),
    "toitoi": (*SETS, _no_group("all_triplets", lambda _, group: group.is_run)),
    "sanankou": (*SETS, *_concealed_triplets(3)),
    "sankantsu": (COMPLETE, _kans(3)),
    "chiitoitsu": (
        _fact("no_melds", lambda it: not it.win.hand.melds, gate=True),
        Condition("different_pairs", lambda it: _copies(it, lambda held: held < 4)),
        Condition("all_pairs", lambda it: _copies(it, lambda held: held % 2 == 0)),
    ),
    "shousangen": (*SETS, _honour_sets("little_dragons", DRAGONS, pair=True)),
    "honitsu": (COMPLETE, ONE_SUIT),
    "chinitsu": (COMPLETE, ONE_SUIT, NO_HONOURS),
    "kokushi": ORPHAN_HAND,
    "kokushi_13_sided": (*ORPHAN_HAND, FULL_WAIT),
    "chuuren_poutou": GATES,
    "junsei_chuuren_poutou": (*GATES, FULL_WAIT),
    "suuankou": FOUR_CONCEALED,
    "suuankou_tanki": (*FOUR_CONCEALED, _fact("pair_wait", lambda it: it.shape is Shape.PAIR)),
    "daisangen": (*SETS, _honour_sets("big_dragons", DRAGONS)),
    "shousuushii": (*SETS, _honour_sets("little_winds", WINDS, pair=True)),
    "daisuushii": (*SETS, _honour_sets("big_winds", WINDS)),
    "suukantsu": (COMPLETE, _kans(4)),
    "ryuuiisou": (COMPLETE, _only("only_green", GREEN.__contains__)),
    "tsuuiisou": (COMPLETE, _only("only_honours", lambda tile: tile.is_honour)),
    "chinroutou": (COMPLETE, ONLY_ORPHANS, NO_HONOURS),
}

"""Seeded deals, most of them stacked so that rare situations come up often."""

from collections import Counter
from dataclasses import dataclass

from rules.core.hand import RESTING_SIZE
from rules.core.tiles import COPIES, KINDS, ORPHANS, kinds_in_play, parse

POINTS = (25_000,) * 12 + (0, 900, 1000, 1100)
RARE_YAKU = (
    "123456789p",
    "789m789p789s",
    "345m345p345s",
    "999m999p999s",
    "123789p123s99s",
    "223344p667788s",
    "11123456789995s",
    "111222333444z",
    "11122233344z",
    "555666777z",
    "55566677z",
    "223344666888s66z",
    "111999p111999s11m",
    "11223344556677z",
    "2222p8888p4444s7z",
    "1111m9999p333s777s",
)


@dataclass(frozen=True)
class Deal:
    """Tiles are numbered 0 to 135, four to a kind. `hands` begin with the dealer's; `rest` with the draws."""

    hands: list[list[int]]
    rest: list[int]
    dealer: int
    wind: int
    honba: int
    sticks: int
    points: list[int]

    @property
    def dealt(self):
        """The hands' tiles in the order of a real deal: four at a time, then one each."""
        return [tile for at in range(0, RESTING_SIZE, 4) for hand in self.hands for tile in hand[at : at + 4]]


def deal(rng, players):
    kinds = kinds_in_play(players)
    stock = [kind.index * COPIES + copy for kind in kinds for copy in range(COPIES)]
    rng.shuffle(stock)
    hands = [_take(wish, stock) for wish in _wishes(rng, kinds, players)]
    rng.shuffle(stock)
    for hand in hands:
        hand += [stock.pop() for _ in range(RESTING_SIZE - len(hand))]
    rng.shuffle(hands)
    if rng.random() < 0.4:
        _bring_sets_forward(rng, hands, stock)
    points = [rng.choice(POINTS) for _ in hands]
    return Deal(hands, stock, rng.randrange(players), rng.randrange(3), *rng.choices(range(3), k=2), points)


def _take(wish, stock):
    """As many of the wished kinds as are left."""
    taken = []
    for kind in wish[:RESTING_SIZE]:
        if (tile := next((tile for tile in stock if tile // COPIES == kind.index), None)) is not None:
            stock.remove(tile)
            taken.append(tile)
    return taken


def _bring_sets_forward(rng, hands, stock):
    """Let the tiles that make a pon or a kan come early."""
    held = (Counter(tile // COPIES for tile in hand) for hand in hands)
    wanted = {kind for counts in held for kind, count in counts.items() if count > 1}
    stock.sort(key=lambda tile: rng.random() * (0.4 if tile // COPIES in wanted else 1))


def _wishes(rng, kinds, players):
    """For each player, the kinds that they would like to be dealt."""
    if rng.random() < 0.08:
        return [[]] * players
    wishes = [*_theme(rng), *([] for _ in range(players))][:players]
    left = Counter(kinds * COPIES) - Counter(kind for wish in wishes for kind in wish)
    for wish in wishes:
        kept = len(wish)
        _fill(rng, wish, _palette(rng, kinds), left)
        wish[kept:] = rng.sample(wish[kept:], len(wish) - kept)
    return wishes


def _theme(rng):
    """The tiles that the first few hands are built around."""
    middle = rng.choice([kind for kind in KINDS[9:27] if 3 <= kind.number <= 7])
    below, above = ([middle.shifted(way), middle.shifted(2 * way)] for way in (-1, 1))
    orphan, *orphans = rng.sample(ORPHANS, len(ORPHANS))
    themes = {
        "none": (5, []),
        "several rons": (2, [list(rng.choice((below, above))) for _ in range(4)]),
        "a pon, then an added kan": (5, [[middle] * 3, [middle], above, below]),
        "orphans and a closed kan": (1, [[*orphans, rng.choice(ORPHANS)], [orphan] * rng.choice((3, 4))]),
        "a wait on a fifth tile": (1, [[middle] * COPIES + rng.choice(([], [below[0], above[0]]))]),
        "a rare yaku": (4, [rng.sample(rare := parse(rng.choice(RARE_YAKU)), min(len(rare), RESTING_SIZE))]),
    }
    weights, starts = zip(*themes.values(), strict=True)
    return rng.choices(starts, weights)[0]


def _palette(rng, kinds):
    """Neighbouring tiles make the many-sided waits on which a kan in riichi is hard to judge."""
    start = rng.choice((9, 18)) + rng.randrange(4)
    orphans = [kind for kind in kinds if kind.is_orphan]
    return rng.choice((kinds, kinds, kinds, KINDS[start : start + 6], KINDS[start : start + 6], orphans))


def _fill(rng, wish, palette, left):
    """Add a pair, then sets, from what is `left`; one hand in twelve takes pairs alone."""
    runs, pairs_only, paired = rng.choice((0.2, 0.6, 0.9)), rng.random() < 1 / 12, False
    for attempt in range(60):
        if len(wish) >= RESTING_SIZE:
            return
        first = rng.choice(palette if attempt < 20 else list(left))
        if pairs_only or not paired:
            group = [first] * 2
        elif first.shifted(2) and rng.random() < runs:
            group = [first, first.shifted(1), first.shifted(2)]
        else:
            group = [first] * 3
        if Counter(group) <= left:
            left.subtract(group)
            wish += group
            paired = True

"""Hands that have a yaku, or that one flaw keeps from it. A flaw is named as the condition that it breaks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.core.events import By
from rules.core.readings import Shape
from rules.core.tiles import KINDS, ORPHANS, Tile, Tiles
from rules.puzzles import hands
from rules.puzzles.pool import TilePool
from rules.puzzles.winning import NARROW, SIMPLES, WinningHand


@dataclass(frozen=True, slots=True)
class Theme:
    """`lay` takes the flaw, or "" for none, and the tiles from which to fill up the hand."""

    yaku: str
    lay: Callable[[WinningHand, str, Sequence[Tile]], None]
    flaws: tuple[str, ...]

    def flaws_for(self, players: int) -> tuple[str, ...]:
        """With no chi, a call gives pinfu a second flaw."""
        return tuple(it for it in self.flaws if (self.yaku, it, players) != ("pinfu", "closed", 3))

    def hand(self, pool: TilePool, flaw: str) -> WinningHand:
        hand = WinningHand(pool)
        self.lay(hand, flaw, SIMPLES if pool.chance(0.45) else KINDS)
        hand.riichi = pool.chance(0.7)
        return hand


def _shifted(run: Tiles, pool: TilePool) -> Tiles:
    step = pool.pick([step for step in (-1, 1) if run[0].shifted(step) and run[2].shifted(step)])
    return tuple(tile.shifted(step) or tile for tile in run)


def _twin_or_not(hand: WinningHand, among: Sequence[Tile]) -> None:
    if hand.pool.chance(0.4):
        run = hand.pool.pick(hand.runs(among))
        hand.sets += [run, run if hand.pool.chance(0.7) else _shifted(run, hand.pool)]


def _all_simples(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    if flaw:
        hand.sets.append(hand.pool.pick([run for run in hand.runs() if run not in hand.runs(SIMPLES)]))
    _twin_or_not(hand, SIMPLES)
    hand.fill(SIMPLES, 0.1)


def _value_triplet(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    pool = hand.pool
    valued = hand.valued[-2:] if pool.chance(0.8) else hand.valued
    if flaw == "value_pair":
        hand.set_pair(valued)
    else:
        hand.add_triplet(hand.guests if flaw else valued, called=pool.chance(0.4))
    _twin_or_not(hand, KINDS)
    hand.fill(KINDS[:27], 0.1)


def _pinfu(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    if flaw == "plain_pair" or (among is KINDS and hand.pool.chance(0.6)):
        hand.set_pair(hand.valued if flaw == "plain_pair" else hand.guests)
    if flaw == "all_runs":
        hand.add_triplet(SIMPLES)
    _twin_or_not(hand, among)
    hand.fill(among)
    if flaw == "closed":
        hand.call()
    hand.wait(*(NARROW if flaw == "two_sided" else (Shape.TWO_SIDED,)))


def _tangled_pinfu(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    """Runs that overlap, so that a triplet or a narrow wait may only seem to be there."""
    suit = hands.any_suit(hand.pool)
    first = hand.pool.rng.randrange(4)
    knot = suit[first : first + 6]
    hand.sets += [hand.pool.pick(hand.runs(knot)) for _ in range(2)]
    hand.sets.append((hand.pool.pick(knot),) * 3 if flaw == "all_runs" else hand.pool.pick(hand.runs(knot)))
    hand.pair = (hand.pool.pick(hand.valued if flaw == "plain_pair" else knot),) * 2
    hand.fill(among)
    hand.wait(*(NARROW if flaw == "two_sided" else ()))


def _twin_runs(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    pool = hand.pool
    run = pool.pick(hand.runs(among))
    elsewhere = [it for it in hand.runs() if it[0].number == run[0].number and it != run]
    hand.sets += [run, pool.pick([*elsewhere, _shifted(run, pool)]) if flaw == "twin_runs" else run]
    if flaw == "closed":
        hand.add_triplet(hand.valued, called=True)
    elif pool.chance(0.2):
        hand.add_kan(among, closed=True)
    hand.fill(among, 0.1)


def _pattern(hand: WinningHand, flaw: str, runs: list[Tiles], among: Sequence[Tile]) -> None:
    first, *rest = hand.pool.shuffled(runs)
    hand.sets += [_shifted(first, hand.pool) if flaw else first, *rest]
    hand.fill(among, 0.2)
    if hand.pool.chance(0.25):
        hand.call()


def _three_colours(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    number = hand.pool.pick(hand.runs(among))[0].number
    _pattern(hand, flaw, [run for run in hand.runs() if run[0].number == number], among)


def _straight(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    suit = hands.any_suit(hand.pool)
    _pattern(hand, flaw, hand.runs(suit)[::3], hand.pool.pick((KINDS, suit + hands.HONOURS)))


def _flush(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    suit, other = hands.suits(hand.pool)[:2]
    if flaw:
        hand.set_pair(hands.HONOURS if flaw == "no_honours" else other)
    hand.fill(suit, 0.2)
    if hand.pool.chance(0.4):
        hand.call()


def _outside(hand: WinningHand, flaw: str, among: Sequence[Tile], *, pure: bool = True) -> None:
    pool, terminals = hand.pool, [tile for tile in ORPHANS if not tile.is_honour]
    ends = [run for run in hand.runs() if run not in hand.runs(SIMPLES)]
    hand.set_pair(terminals if pure and flaw != "no_honours" else hands.HONOURS)
    hand.sets += [_shifted(pool.pick(ends), pool) if flaw == "outside" else pool.pick(ends)]
    hand.sets += [pool.pick(ends), pool.pick(ends)]
    if pool.chance():
        hand.sets.append(pool.pick(ends))
    else:
        hand.add_triplet(terminals if pure else ORPHANS, called=pool.chance())


def _concealed_triplets(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    pool = hand.pool
    hand.add_triplet(among, called=flaw == "concealed_triplets")
    hand.add_triplet(among)
    if pool.chance(0.25):
        hand.add_kan(among, closed=True)
    else:
        hand.add_triplet(among)
    if flaw != "ronned_triplet" and pool.chance(0.4):
        hand.add_triplet(among, called=True)
    hand.fill(among)
    shanpon = flaw == "ronned_triplet" or pool.chance()
    hand.wait(*((Shape.TWO_PAIRS,) if shanpon else (*NARROW, Shape.TWO_SIDED)))
    if shanpon:
        hand.by = By.RON if flaw == "ronned_triplet" else By.TSUMO


def _two_twins(hand: WinningHand, flaw: str, among: Sequence[Tile]) -> None:
    """Seven pairs that are runs too, or all but."""
    one, other = (hand.pool.pick(hand.runs(among)) for _ in range(2))
    hand.sets += [one, one]
    if flaw:
        hand.sets += [(tile,) * 2 for tile in (*other[:2], hand.unused(among))]
        hand.set_pair(among)
        hand.wait(Shape.PAIR)
    else:
        hand.sets += [other, other]
        hand.fill(among)


ALL_SIMPLES = Theme("tanyao", _all_simples, ("only_simples",))
VALUE_TRIPLET = Theme("yakuhai", _value_triplet, ("guest_wind", "value_pair"))
PINFU = Theme("pinfu", _pinfu, ("closed", "all_runs", "plain_pair", "two_sided"))
TANGLED_PINFU = Theme("pinfu", _tangled_pinfu, ("all_runs", "plain_pair", "two_sided"))
TWIN_RUNS = Theme("iipeikou", _twin_runs, ("closed", "twin_runs"))
THREE_COLOURS = Theme("sanshoku", _three_colours, ("run_in_each_suit",))
STRAIGHT = Theme("ittsu", _straight, ("straight",))
FULL_FLUSH = Theme("chinitsu", _flush, ("one_suit", "no_honours"))
OUTSIDE = Theme("chanta", lambda *laid: _outside(*laid, pure=False), ("outside",))
PURE_OUTSIDE = Theme("junchan", _outside, ("outside", "no_honours"))
CONCEALED_TRIPLETS = Theme("sanankou", _concealed_triplets, ("concealed_triplets", "ronned_triplet"))
TWO_TWINS = Theme("ryanpeikou", _two_twins, ("two_twin_runs",))

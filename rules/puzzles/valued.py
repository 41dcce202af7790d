"""Winning hands as they come in play, which the puzzles on fu, points and payments share."""

from rules.core.readings import Shape
from rules.core.tiles import KINDS, ORPHANS
from rules.puzzles import hands
from rules.puzzles.pool import TilePool, need
from rules.puzzles.winning import NARROW, SIMPLES, WinningHand


def closed(pool: TilePool, triplets: float = 0) -> WinningHand:
    """In riichi, and often pinfu or all simples."""
    hand = WinningHand(pool)
    hand.fill(SIMPLES if pool.chance(0.3) else KINDS, triplets)
    hand.wait(*((Shape.TWO_SIDED,) if pool.chance(0.55) else ()))
    hand.riichi = True
    return hand


def opened(pool: TilePool, triplets: float = 0.15) -> WinningHand:
    """With a value triplet, or all simples."""
    hand = WinningHand(pool)
    if pool.rules.open_tanyao and pool.chance(0.4):
        hand.add_triplet(SIMPLES, called=True)
        hand.fill(SIMPLES, triplets)
    else:
        hand.add_triplet(hand.valued, called=True)
        hand.fill(KINDS, triplets)
    if pool.rules.players == 4 and pool.chance(0.4):
        hand.call()
    return hand


def seven_pairs(pool: TilePool) -> WinningHand:
    hand = WinningHand(pool)
    hand.seven_pairs()
    hand.riichi = pool.chance()
    return hand


def everyday(pool: TilePool) -> WinningHand:
    return closed(pool, 0.1) if pool.chance(0.65) else opened(pool, 0)


def with_triplets(pool: TilePool, count: int) -> WinningHand:
    """Some are terminals or honours, and the pair and the wait may add fu too."""
    hand = WinningHand(pool)
    if pool.chance(0.35):
        hand.add_triplet(hand.valued, called=True)
    for _ in range(count):
        hand.add_triplet(ORPHANS if pool.chance(0.65) else SIMPLES)
    return _finished(hand)


def with_kan(pool: TilePool, odds_of_orphans: float) -> WinningHand:
    hand, concealed = WinningHand(pool), pool.chance(0.6)
    hand.add_kan(ORPHANS if pool.chance(odds_of_orphans) else SIMPLES, closed=concealed)
    if not concealed or pool.chance():
        hand.add_triplet(KINDS if concealed else hand.valued, called=not concealed and pool.chance())
    return _finished(hand)


def big(pool: TilePool) -> WinningHand:
    """A flush or all triplets."""
    hand, suit = WinningHand(pool), hands.any_suit(pool)
    among = pool.pick((suit, suit + hands.HONOURS, suit + hands.HONOURS, KINDS))
    hand.fill(among, 1 if among is KINDS else 0.3)
    for _ in range(pool.rng.randint(among is KINDS, 2)):
        hand.call()
    hand.riichi = pool.chance()
    return hand


def _finished(hand: WinningHand) -> WinningHand:
    pool = hand.pool
    if pool.chance(0.3):
        hand.set_pair(hand.valued)
        need(not hand.has_double_wind)
    hand.fill()
    hand.wait(*(NARROW if pool.chance(0.4) else ()))
    hand.riichi = True
    return hand

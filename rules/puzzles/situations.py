"""Ways into furiten and near misses, which the ron and the furiten puzzles share.

Each leaves the story with another player to move.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rules.core.events import Act
from rules.core.hand import Hand
from rules.core.readings import waits, waits_by_discard
from rules.core.tiles import COPIES, Tile, distinct
from rules.puzzles import hands
from rules.puzzles.model import Level
from rules.puzzles.pool import TilePool, need
from rules.puzzles.story import OwnStory
from rules.puzzles.trap import Trap
from rules.round.furiten import Kind
from rules.rulings.questions import Question


def story_with_yaku(pool: TilePool, counts: range = range(1, 4), *, riichi: bool = False) -> OwnStory:
    """A hand with so many waits that is in riichi, all simples or holds three dragons."""
    simples = not riichi and pool.chance()
    dragons = [] if riichi or simples else [(pool.pick(hands.DRAGONS),) * 3]
    sets = (2, 3) if counts.start > 2 and not dragons else (2,) if counts.start > 2 else (1, 2)
    build = partial(hands.ready, pool, sets, *dragons, simples=simples)
    hand = hands.search(build, lambda hand: len(waits(hand, pool.rules)) in counts)
    story = OwnStory(pool, hands.with_call(pool, hand) if not riichi and pool.chance(0.3) else hand)
    if riichi:
        story.already_in_riichi()
    return story


def story_with_half_a_yaku(pool: TilePool, *, called: bool = False) -> OwnStory:
    """All simples, but one of the waits is a terminal."""

    def wanted(hand: Hand) -> bool:
        found = waits(hand, pool.rules)
        return len({tile.is_orphan for tile in found}) == 2 and (called or bool(hands.triplets(hand)))

    def build() -> Hand:
        suit = hands.any_suit(pool)
        part = pool.pick((suit[1:3], suit[6:8]))
        core = hands.cluster(pool, suit[1:-1], pool.pick((0, 1)), pair=pool.chance(0.3), start=part)
        return hands.filled(pool, core, simples=True)

    called = called or (pool.rules.open_tanyao and pool.chance(0.6))
    hand = hands.search(build, wanted)
    return OwnStory(pool, hands.with_call(pool, hand) if called else hand)


def _wait_or_not(story: OwnStory, odds: float) -> Tile:
    return story.wait() if story.pool.chance(odds) else story.look_alike()


def _may_riichi_in_furiten(pool: TilePool) -> bool:
    return pool.rules.furiten_riichi != "forbidden" and pool.chance(0.3)


def _in_the_pond(counts: range, pool: TilePool) -> OwnStory:
    story = story_with_yaku(pool, counts, riichi=_may_riichi_in_furiten(pool))
    story.start_quietly(_wait_or_not(story, 0.7))
    return story


def _let_pass(story: OwnStory, kind: Tile, own_turn: float) -> OwnStory:
    """The tile goes by, and with those odds the asker's turn comes after it."""
    pool = story.pool
    story.lay_pond()
    comes = pool.chance(own_turn)
    story.start_after_me(pool.rng.randint(1, story.players - (1 if comes else 2)))
    story.discard(kind)
    if comes:
        story.past_me()
    return story


def _passed_tile(pool: TilePool) -> OwnStory:
    story = story_with_yaku(pool)
    return _let_pass(story, _wait_or_not(story, 0.7), own_turn=0)


def _passed_in_riichi(counts: range, pool: TilePool) -> OwnStory:
    story = story_with_yaku(pool, counts, riichi=True)
    return _let_pass(story, _wait_or_not(story, 0.75), own_turn=0.8)


def _turn_between(pool: TilePool) -> OwnStory:
    riichi = pool.chance(0.35)
    story = story_with_yaku(pool, range(2, 4), riichi=riichi)
    return _let_pass(story, story.wait(), own_turn=0.9 if riichi else 0.4)


def _yakuless_pass(pool: TilePool) -> OwnStory:
    story = story_with_half_a_yaku(pool)
    return _let_pass(story, pool.pick([tile for tile in story.waits if tile.is_orphan]), own_turn=0.4)


def _skipped_turn(pool: TilePool) -> OwnStory:
    """A pon takes the turn past the asker, or falls short of them."""
    story = story_with_yaku(pool, range(2, 4))
    story.lay_pond()
    story.start_after_me(pool.rng.randint(1, story.players - 2))
    story.discard(story.wait())
    story.until(story.me.after(story.players, -1))
    story.call()
    story.discard()
    if story.turn is story.me or pool.chance(0.2):
        story.past_me()
    return story


def _passed_kan(pool: TilePool) -> OwnStory:
    story = story_with_yaku(pool, range(2, 4), riichi=pool.chance(0.4))
    story.start_after_me(pool.rng.randint(1, story.players - 2))
    story.kan(Act.ADDED_KAN if pool.chance(0.7) else Act.CLOSED_KAN, untouched_wait(story))
    story.lay_pond()
    story.discard()
    return story


def untouched_wait(story: OwnStory) -> Tile:
    """A wait of which another player could hold all four."""
    return story.pool.pick([tile for tile in story.waits if story.pool.left[tile] == COPIES])


def _changed_wait(pool: TilePool) -> OwnStory:
    """The asker changes their wait, into furiten or out of it."""
    story = story_with_yaku(pool)
    before, drawn = story.waits, story.look_alike()
    changes = waits_by_discard(story.hand.plus(drawn), pool.rules)
    discard = pool.pick([tile for tile, found in changes.items() if tile is not drawn and found != before])
    story.avoid.update(changes[discard])
    story.turn = story.me
    story.swap(drawn, discard)
    story.lay_pond(pool.pick(sorted(set(before) ^ set(story.waits))))
    return story


def _called_discard(pool: TilePool) -> OwnStory:
    """The asker throws away a winning tile that has no yaku, or one like it, and it is called."""
    story = story_with_half_a_yaku(pool, called=True)
    story.turn = story.me
    terminal = pool.pick([tile for tile in story.waits if tile.is_orphan])
    story.call(kind=terminal if pool.chance(0.8) else story.look_alike())
    story.lay_pond()
    story.discard()
    if story.turn is story.me:
        story.past_me()
    return story


def _own_call(pool: TilePool) -> OwnStory:
    """A winning tile goes by, and then the asker calls pon and waits anew."""
    dragon = pool.pick(hands.DRAGONS)
    build = partial(hands.ready_with_pair, pool, dragon)
    story = OwnStory(pool, hands.search(build, lambda hand: len(hand.copies(dragon)) == 2))
    need(dragon not in story.waits)
    changes = waits_by_discard(story.hand.minus(dragon, dragon), pool.rules)
    story.avoid.update(distinct(tile for found in changes.values() for tile in found))
    story.start_after_me()
    story.discard(story.wait())
    story.pon(dragon, pool.pick(list(changes)))
    story.lay_pond()
    return story


def _pass_and_riichi(pool: TilePool) -> OwnStory:
    """A winning tile goes by just before the asker's riichi, or just after it."""

    def wanted(hand: Hand) -> bool:
        return len(waits(hand, pool.rules)) > 1

    story = OwnStory(pool, hands.search(partial(hands.ready, pool, (1, 2)), wanted))
    story.lay_pond()
    before = pool.chance(0.35)
    story.start_after_me(-1)
    story.discard(story.wait() if before else story.look_alike())
    story.discard(act=Act.RIICHI)
    story.discard(story.look_alike() if before else story.wait())
    if pool.chance():
        story.past_me()
    return story


@dataclass(frozen=True, slots=True)
class Situation:
    """It `leads_to` these kinds of furiten, or to none."""

    name: str
    level: Level
    tell: Callable[[TilePool], OwnStory]
    leads_to: tuple[Kind, ...]

    def trap(self, ask: Callable[[OwnStory], Question], places: tuple[float, ...]) -> Trap:
        return Trap(self.name, self.level, lambda pool: ask(self.tell(pool)), places=places)


_DISCARD, _TEMPORARY, _RIICHI = (Kind.DISCARD,), (Kind.TEMPORARY,), (Kind.RIICHI,)
SITUATIONS = (
    Situation("own_discard", Level.EASY, partial(_in_the_pond, range(1, 3)), _DISCARD),
    Situation("passed_tile", Level.EASY, _passed_tile, _TEMPORARY),
    Situation("passed_in_riichi", Level.EASY, partial(_passed_in_riichi, range(1, 3)), _RIICHI),
    Situation("other_wait", Level.MEDIUM, partial(_in_the_pond, range(2, 4)), _DISCARD),
    Situation("turn_between", Level.MEDIUM, _turn_between, _TEMPORARY + _RIICHI),
    Situation("pass_and_riichi", Level.MEDIUM, _pass_and_riichi, _RIICHI),
    Situation("changed_wait", Level.MEDIUM, _changed_wait, _DISCARD),
    Situation("hidden_wait", Level.HARD, partial(_in_the_pond, range(3, 6)), _DISCARD),
    Situation("hidden_pass", Level.HARD, partial(_passed_in_riichi, range(3, 6)), _RIICHI),
    Situation("yakuless_pass", Level.HARD, _yakuless_pass, _TEMPORARY),
    Situation("skipped_turn", Level.HARD, _skipped_turn, _TEMPORARY),
    Situation("passed_kan", Level.HARD, _passed_kan, _TEMPORARY + _RIICHI),
    Situation("called_discard", Level.HARD, _called_discard, _DISCARD),
    Situation("own_call", Level.HARD, _own_call, _TEMPORARY),
)

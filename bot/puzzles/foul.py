"""What is your penalty? It is dealt here, since the rules cannot read the books."""

from functools import partial

from config.disputes import foul_clauses
from rules.core.events import Act, Event
from rules.core.hand import Hand
from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, Tile
from rules.puzzles import hands, kan
from rules.puzzles.model import Choice, Level
from rules.puzzles.pool import TilePool, need
from rules.puzzles.situations import SITUATIONS, story_with_yaku
from rules.puzzles.story import OwnStory, Story
from rules.puzzles.trap import Trap
from rules.puzzles.winning import SIMPLES
from rules.round.fouls import Penalty
from rules.rulings.questions import TableQuestion
from rules.rulings.table import TableRuling, rule_table

HOUSE_OPTIONS = ("swap_calling", "open_tanyao", "temporary_furiten_ends", "riichi_skipped_win")
_OFFERED: list[Choice] = [(), (Penalty.DEAD_HAND.value,), (Penalty.CHOMBO.value,)]


def ruled(question: TableQuestion, rules: Ruleset) -> TableRuling:
    penalties = {offence: clause.penalty for offence, clause in foul_clauses(rules.penalties).items()}
    return rule_table(question, rules, penalties)


def ronned(question: TableQuestion) -> Tile | None:
    discards = [event.tile for event in question.events if event.act is Act.DISCARD]
    return discards[-1] if any(event.act is Act.RON for event in question.events) else None


def solve(question: TableQuestion, rules: Ruleset) -> Choice:
    """At most one foul, and that the asker's."""
    ruling = ruled(question, rules)
    need([foul.seat for foul, _ in ruling.fouls] in ([], [question.seat]) and not ruling.in_doubt)
    need(not ruling.table.aborted)
    return tuple(str(penalty) for _, penalty in ruling.fouls if penalty not in (Penalty.NONE, Penalty.VOID))


def offer(question: TableQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    return _OFFERED


def _ask(story: Story, me: Seat, *, riichi: bool = False) -> TableQuestion:
    before = [Event(Act.IN_RIICHI, me)] if riichi else []
    moves = (event for event in story.events if event.act is not Act.DRAW)
    return TableQuestion((*before, *moves), me, story.pool.pick((Seat.EAST, Seat.SOUTH)))


def _ron(story: OwnStory, tile: Tile, *, rival: bool = False) -> TableQuestion:
    rivals = [story.pool.pick(story.others())] if rival else []
    story.discard(tile)
    for seat in (story.me, *rivals):
        story.tell(Act.RON, seat)
    story.events.append(Event(Act.SHOW, story.me, shown=story.first.hand))
    return _ask(story, story.me, riichi=story.riichi)


def _false_ron(counts: range, pool: TilePool, *, rival: float = 0) -> TableQuestion:
    story = story_with_yaku(pool, counts, riichi=pool.chance(0.4))
    story.start_after_me()
    story.play(pool.rng.randrange(story.players - 1))
    rivalled = pool.chance(rival)
    return _ron(story, story.wait() if not rival and pool.chance() else story.look_alike(), rival=rivalled)


def _yakuless_ron(pool: TilePool) -> TableQuestion:
    wind = pool.pick(hands.HONOURS[:4])
    story = OwnStory(pool, hands.with_call(pool, hands.plain_ready(pool, (wind,) * 3)))
    story.start_after_me(pool.rng.randrange(1, story.players))
    return _ron(story, story.wait())


def _furiten_ron(situation: str, pool: TilePool) -> TableQuestion:
    story = next(it for it in SITUATIONS if it.name == situation).tell(pool)
    return _ron(story, story.wait(*(event.tile.plain for event in story.events if event.tile)))


def _under_way(story: Story, fewest: int = 2) -> Story:
    """A few turns, in which others may riichi or call."""
    for _ in range(story.pool.rng.randint(fewest, fewest + 1)):
        if story.pool.chance(0.25):
            story.call()
        story.discard(act=Act.RIICHI if story.pool.chance(0.2) else Act.DISCARD)
    return story


def _riichi_after_set(pool: TilePool) -> TableQuestion:
    """A call opens the hand, and a closed kan does not."""
    story = _under_way(Story(pool))
    if pool.chance(0.7):
        story.call()
    else:
        story.kan(Act.CLOSED_KAN)
    me = story.turn
    story.play(story.players)
    story.opened.clear()
    story.discard(act=Act.RIICHI)
    return _ask(story, me)


def _swap_call(pool: TilePool) -> TableQuestion:
    """After the call comes the same tile, the one at the run's other end, or only a neighbour."""
    story, tile = Story(pool), pool.pick([it for it in SIMPLES if it in pool.left])
    story.avoid.update(hands.neighbours([tile], 3))
    _under_way(story, 3).discard(tile)
    claimed, step = story.events[-1].tile, pool.pick((-1, 1))
    assert claimed
    chi = story.players == 4 and pool.chance(0.85)
    me = story.turn if chi else story.turn.after(story.players, pool.rng.randrange(story.players - 1))
    sides = [tile.shifted(step * it) for it in pool.pick(((1, 2), (1, 2), (-1, 1)))] if chi else [tile, tile]
    held = [pool.take(side) for side in sides if side]
    need(len(held) == 2 and me not in story.in_riichi)
    story.events.append(
        Event(Act.CHI if chi else Act.PON, me, claimed, tuple(sorted((claimed, *held))) * chi)
    )
    story.turn = me
    story.discard(pool.pick([it for far in (0, 0, 3, 3, 3, -1, -2) if (it := tile.shifted(step * far))]))
    return _ask(story, me)


def _call_in_riichi(pool: TilePool) -> TableQuestion:
    story = _under_way(Story(pool))
    me = story.turn
    story.discard(act=Act.RIICHI)
    story.play(pool.rng.randrange(story.players - 1))
    story.in_riichi.clear()
    story.call(me)
    story.play(pool.chance(0.25))
    return _ask(story, me)


def _shown_at_draw(story: OwnStory, hand: Hand) -> TableQuestion:
    story.play(story.pool.rng.randrange(story.players))
    story.tell(Act.WALL_ENDS)
    story.events.append(Event(Act.SHOW, story.me, shown=hand))
    return _ask(story, story.me, riichi=True)


def _noten_riichi(pool: TilePool) -> TableQuestion:
    """One tile of a tenpai hand is changed, which may leave it tenpai."""
    hand = hands.ready(pool, (2, 3))
    tile = pool.pick([it for it in hand.concealed if it in SIMPLES])
    story = OwnStory(pool, hand.minus(tile).plus(pool.pick(hands.neighbours([tile]))))
    story.turn = story.me
    story.discard()
    return _shown_at_draw(story, story.first.hand)


def _kan_in_riichi(pool: TilePool) -> TableQuestion:
    """The kan may have changed the waits, though it leaves some."""
    ready = kan.deep_triplet(TilePool(pool.rules, pool.rng)).hand.hand.plain()
    tile = max(hands.triplets(ready), key=partial(kan.touches, ready))
    story = OwnStory(pool, hands.with_kan(ready, tile))
    need(story.waits and tile not in waits(Hand(story.hand.concealed), pool.rules))  # no fifth tile
    story.avoid.update(waits(ready, pool.rules))
    story.turn = story.me
    story.tell(Act.CLOSED_KAN, story.me, tile)
    story.discard()
    return _shown_at_draw(story, story.first.hand)


_BOOK = ("penalties",)
_DEAD, _CHOMBO = (1, 1, 0), (1, 0, 1)  # or no penalty
TRAPS = (
    Trap("false_ron", Level.EASY, partial(_false_ron, range(1, 3)), weight=1.5, places=_CHOMBO),
    Trap("open_hand", Level.EASY, _riichi_after_set, _BOOK, places=_DEAD),
    Trap("swap_call", Level.MEDIUM, _swap_call, _BOOK, weight=2, places=_DEAD),
    Trap("guest_wind", Level.MEDIUM, _yakuless_ron, weight=0.7, places=_CHOMBO),
    Trap("turn_between", Level.MEDIUM, partial(_furiten_ron, "turn_between"), places=_CHOMBO),
    Trap("noten_riichi", Level.MEDIUM, _noten_riichi, places=_CHOMBO),
    Trap("call_in_riichi", Level.HARD, _call_in_riichi, _BOOK, weight=2, places=(0, 1, 1)),
    Trap("riichi_kan", Level.HARD, _kan_in_riichi, ("kan_in_riichi",), weight=0.6, places=_CHOMBO),
    Trap("skipped_turn", Level.HARD, partial(_furiten_ron, "skipped_turn"), places=_CHOMBO),
    Trap("beside_a_win", Level.HARD, partial(_false_ron, range(2, 5), rival=0.7), _BOOK, places=_CHOMBO),
)

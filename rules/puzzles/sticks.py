"""Who takes the sticks?"""

from collections import Counter
from functools import partial
from math import ceil

from rules.core.events import Act
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import TilePool, need
from rules.puzzles.story import Story
from rules.puzzles.trap import MOST_CHOICES, Trap
from rules.rulings.questions import TableQuestion
from rules.rulings.table import rule_table

HOUSE_OPTIONS = ("sticks_go_to",)
FIRST_PLACE = ("first_place",)
MOST_EVENTS = 11  # what a phone shows beside the picture


def solve(question: TableQuestion, rules: Ruleset) -> Choice:
    """A seat for each stick that it takes."""
    ruling = rule_table(question, rules)
    need(ruling.ending and not ruling.fouls)
    return FIRST_PLACE if (ruling.leftover,) == FIRST_PLACE else _shares(Counter(ruling.sticks_won))


def _shares(won: Counter[Seat]) -> Choice:
    return choice(sorted(won.elements()))


def offer(question: TableQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """The ways in which people think that sticks are shared out."""
    declared = [event.seat for event in question.events if event.act is Act.RIICHI and event.seat]
    claimed = [event.seat for event in question.events if event.act in (Act.RON, Act.TSUMO) and event.seat]
    total = len(declared) + (question.sticks or 0)
    if not claimed:
        taker = pool.pick(declared) if question.sticks else declared[0].after(pool.rules.players)
        return [(), _shares(Counter(declared)), choice([taker] * total), FIRST_PLACE]
    count, winner = len(right) or total, pool.pick(claimed)
    own = Counter(declared if len(claimed) == 1 else [seat for seat in claimed if seat in declared])
    own_back = own + Counter({winner: count - own.total()})
    # The miscounts lean one way or neither, or the right count would be the one in the middle.
    lean = pool.pick((-1, 0, 1))
    steps = sorted(pool.shuffled((-3, -2, -1, 1, 2, 3)), key=lambda step: (step * lean < 0, abs(step)))
    ways = [
        *(Counter({seat: count}) for seat in pool.shuffled(claimed)),
        *(way for way in (own_back, Counter[Seat]()) if pool.chance(0.4)),
        *(Counter({winner: count + step}) for step in steps),
    ]
    choices = list(dict.fromkeys([right, *map(_shares, ways)]))
    return sorted(choices[:MOST_CHOICES], key=lambda it: (len(it), it))


def _story(pool: TilePool, riichi: int) -> Story:
    """So many players declare riichi, among quiet turns and the odd call."""
    story = Story(pool)
    story.play(pool.rng.randrange(2))
    first = story.turn
    for turns in [0, *pool.shuffled(range(1, story.players))][:riichi]:
        story.until(first.after(story.players, turns))
        story.discard(act=Act.RIICHI)
    if riichi < story.players - 1 and pool.chance():
        story.call()
        story.discard()
    story.play(pool.rng.randrange(3))
    return story


def _ron(story: Story, claims: int, act: Act = Act.DISCARD) -> None:
    """On a tile that has not gone by, which would have left the winners furiten."""
    story.avoid.update(event.tile.plain for event in story.events if event.tile)
    claimants = story.pool.shuffled(story.others())[:claims]
    story.discard(act=act)
    for seat in claimants:
        story.tell(Act.RON, seat)


def _ask(story: Story) -> TableQuestion:
    """Sticks are carried only over draws, each of which adds a honba."""
    need(len(story.events) <= MOST_EVENTS)
    rng = story.pool.rng
    sticks = rng.randint(0, 4)
    return TableQuestion(tuple(story.events), sticks=sticks, honba=rng.randint(ceil(sticks / 3), 5))


def _one_winner(pool: TilePool) -> TableQuestion:
    story = _story(pool, pool.rng.randint(1, pool.rules.players - 1))
    if pool.chance(0.65):
        _ron(story, 1)
    else:
        story.tell(Act.TSUMO, story.turn)
    return _ask(story)


def _draw(pool: TilePool, *, last_hand: bool = False) -> TableQuestion:
    story = _story(pool, pool.rng.randint(0, pool.rules.players - 2))
    story.discard(act=Act.RIICHI)
    story.play(story.players)  # every rule allows a riichi with a full go-around still to come
    story.tell(Act.WALL_ENDS)
    if last_hand:
        story.tell(Act.GAME_ENDS)
    return _ask(story)


def _declaration(claims: int, pool: TilePool) -> TableQuestion:
    """The declaration tile is won on, or only the tile after it."""
    story = _story(pool, pool.rng.randint(claims - 1, 2))
    if pool.chance(0.7):
        _ron(story, claims, Act.RIICHI)
    else:
        story.discard(act=Act.RIICHI)
        _ron(story, claims)
    return _ask(story)


def _declaration_called(pool: TilePool) -> TableQuestion:
    story = _story(pool, pool.rng.randint(0, pool.rules.players - 3))
    story.call(act=Act.RIICHI)
    _ron(story, 1)
    return _ask(story)


def _several_rons(claims: int, pool: TilePool) -> TableQuestion:
    story = _story(pool, pool.rng.randint(1, pool.rules.players - 1))
    _ron(story, claims)
    return _ask(story)


def _fourth_riichi(pool: TilePool) -> TableQuestion:
    story = _story(pool, 3)
    story.until(next(seat for seat in story.seats if seat not in story.in_riichi))
    if pool.chance(0.7):
        _ron(story, pool.pick((1, 1, 2)), Act.RIICHI)
    else:
        story.discard(act=Act.RIICHI)
        if pool.rules.four_riichi_aborts:
            story.tell(Act.PASS)
        else:
            _ron(story, 1)
    return _ask(story)


def _four_players(rules: Ruleset) -> bool:
    return rules.players == 4


_SEVERAL = ("multiple_ron", "multiple_ron_sticks")
TRAPS = (
    Trap("one_winner", Level.EASY, _one_winner),
    Trap("exhaustive_draw", Level.EASY, _draw, places=(1, 0, 0, 0)),
    Trap("declaration_ronned", Level.MEDIUM, partial(_declaration, 1), ("stick_paid",)),
    Trap("declaration_called", Level.MEDIUM, _declaration_called),
    Trap("double_ron", Level.MEDIUM, partial(_several_rons, 2), _SEVERAL),
    Trap(
        "last_hand", Level.MEDIUM, partial(_draw, last_hand=True), ("leftover_sticks",), places=(1, 0, 0, 1)
    ),
    Trap("double_ron_on_riichi", Level.HARD, partial(_declaration, 2), (*_SEVERAL, "stick_paid"), weight=0.7),
    Trap("triple_ron", Level.HARD, partial(_several_rons, 3), _SEVERAL, _four_players),
    Trap(
        "fourth_riichi",
        Level.HARD,
        _fourth_riichi,
        (*_SEVERAL, "stick_paid", "four_riichi_aborts"),
        _four_players,
    ),
)

"""Do I get ippatsu, double riichi or chankan?"""

from collections.abc import Callable
from functools import partial

from rules.core.events import Act, By
from rules.core.hand import Hand
from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.core.tiles import NORTH_TILE
from rules.puzzles import hands
from rules.puzzles.model import Choice, Level
from rules.puzzles.pool import TilePool, need
from rules.puzzles.ron import ask_to_win
from rules.puzzles.situations import untouched_wait
from rules.puzzles.story import MOST_EVENTS, OwnStory
from rules.puzzles.trap import Trap, subsets
from rules.rulings.questions import WinQuestion
from rules.rulings.win import rule_win

HOUSE_OPTIONS = ()
_YAKU = ("ippatsu", "double_riichi", "chankan")
Move = Callable[[OwnStory], None]


def solve(question: WinQuestion, rules: Ruleset) -> Choice:
    ruling = rule_win(question, rules)
    score = ruling.claim.score
    need(ruling.legal and score and "riichi" in "".join(score.yaku))  # a yakuman would hide them all
    assert score
    yaku = {name.removeprefix("super_") for name in score.yaku}
    return tuple(name for name in _YAKU if name in yaku)


def offer(question: WinQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    events = question.events or ()
    acts = {event.act for event in events}
    opening = Act.START in acts
    in_doubt = (pool.rules.ippatsu, opening, not opening and acts & {Act.ADDED_KAN, Act.KITA})
    need(any(in_doubt) and len(events) <= MOST_EVENTS)
    return subsets([name for name, doubted in zip(_YAKU, in_doubt, strict=True) if doubted])


class _Riichi(OwnStory):
    """The asker is one draw away from `ready`, and declares when it comes."""

    def __init__(self, pool: TilePool, ready: Hand | None = None, *, opening: bool = False) -> None:
        ready = ready or hands.plain_ready(pool)
        self.needed = pool.pick(ready.concealed)
        self.useless = pool.spare(0 if opening else 6, hands.neighbours(ready.concealed, 2))
        super().__init__(pool, ready.minus(self.needed).plus(self.useless), opening=opening)
        need(not self.waits)
        self.avoid.update(waits(ready, pool.rules), ready.concealed)
        if not opening:
            self.lay_pond()
            self.turn = self.me

    def declare(self) -> None:
        self.swap(self.needed, self.useless, Act.RIICHI)

    def wander(self) -> None:
        """On to some other player's turn, before the asker's next."""
        self.play(self.pool.rng.randrange(max(1, (self.me - self.turn) % self.players)))

    def dawdle(self, odds: float) -> None:
        """With these odds, the asker's next turn goes by."""
        if self.pool.chance(odds):
            self.past_me()

    def win(self) -> WinQuestion:
        if self.turn is not self.me and self.pool.chance(0.75):
            self.wander()
            self.discard(self.wait())
            return ask_to_win(self)
        self.until(self.me)
        self.tell(Act.DRAW, self.me, self.pool.take(self.wait()))
        return ask_to_win(self, By.TSUMO)


def _call(story: OwnStory) -> None:
    need(story.turn is not story.me)
    story.call()
    story.discard()


def _closed_kan(story: OwnStory) -> None:
    story.kan(Act.CLOSED_KAN)
    story.discard()


def _kita(story: OwnStory) -> None:
    need(NORTH_TILE not in story.avoid)
    story.kita()
    story.discard()


def _one_go_around(pool: TilePool) -> WinQuestion:
    story = _Riichi(pool)
    story.declare()
    story.dawdle(0.5)
    return story.win()


def _first_discard(pool: TilePool) -> WinQuestion:
    story = _Riichi(pool, opening=True)
    story.dawdle(0.5)
    story.declare()
    story.dawdle(0.5)
    return story.win()


def _interrupted(move: Move, pool: TilePool, *, opening: bool = False) -> WinQuestion:
    """The move comes before the riichi or after it."""
    story = _Riichi(pool, opening=opening)
    if pool.chance(0.6 if opening else 0.3):
        if not opening:
            story.start_after_me(-pool.rng.randint(1, 2))
        story.wander()
        move(story)
        story.declare()
        story.dawdle(0.35)
    else:
        story.declare()
        story.wander()
        move(story)
    return story.win()


def _call_or_riichi(story: OwnStory) -> None:
    """Another riichi looks like an interruption, and is none."""
    if story.pool.chance(0.7):
        _call(story)
    else:
        story.discard(act=Act.RIICHI)


def _declaration_called(pool: TilePool) -> WinQuestion:
    story = _Riichi(pool, opening=True)
    story.declare()
    story.call_last()
    story.discard()
    return story.win()


def _added_kan(odds_robbed: float, pool: TilePool, *, called: bool = False) -> WinQuestion:
    """The asker robs it, or it is of another tile and completes. A call may come first."""
    story = _Riichi(pool)
    story.declare()
    if called and pool.chance(0.3):
        _call(story)
    story.dawdle(1 if story.turn is story.me else 0.1 if called else 0.4)
    story.wander()
    if pool.chance(odds_robbed):
        story.kan(Act.ADDED_KAN, untouched_wait(story))
        return ask_to_win(story)
    story.kan(Act.ADDED_KAN)
    story.discard(story.wait())
    return ask_to_win(story)


def _own_kan(pool: TilePool) -> WinQuestion:
    """The first draw after the riichi makes a kan, and the replacement tile wins."""
    tile = pool.pick(hands.HONOURS)
    build = partial(hands.ready, pool, (1, 2), (tile,) * 3)
    story = _Riichi(pool, hands.search(build, lambda it: tile not in waits(it, pool.rules)), opening=True)
    story.declare()
    story.until(story.me)
    story.tell(Act.DRAW, story.me, pool.take(tile))
    story.tell(Act.CLOSED_KAN, story.me, tile)
    return story.win()


def _robbed_kita(pool: TilePool) -> WinQuestion:
    def build() -> Hand:
        return hands.filled(pool, (NORTH_TILE,) * pool.pick((1, 2)))

    story = _Riichi(pool, hands.search(build, lambda it: NORTH_TILE in waits(it, pool.rules)))
    story.declare()
    story.dawdle(0.3)
    story.wander()
    story.kita()
    return ask_to_win(story)


def _has_ippatsu(rules: Ruleset) -> bool:
    return rules.ippatsu


def _has_kita(rules: Ruleset) -> bool:
    return rules.players == 3


TRAPS = (
    Trap("one_go_around", Level.EASY, _one_go_around, arises=_has_ippatsu),
    Trap("first_discard", Level.EASY, _first_discard),
    Trap("call_and_ippatsu", Level.MEDIUM, partial(_interrupted, _call_or_riichi), arises=_has_ippatsu),
    Trap("call_and_double", Level.MEDIUM, partial(_interrupted, _call, opening=True)),
    Trap("robbed_kan", Level.MEDIUM, partial(_added_kan, 0.8)),
    Trap("closed_kan", Level.HARD, partial(_interrupted, _closed_kan, opening=True)),
    Trap("completed_kan", Level.HARD, partial(_added_kan, 0.8, called=True)),
    Trap("declaration_called", Level.HARD, _declaration_called),
    Trap(
        "own_kan", Level.HARD, _own_kan, arises=lambda rules: rules.ippatsu and rules.kan_in_riichi != "never"
    ),
    Trap("kita", Level.HARD, partial(_interrupted, _kita, opening=True), arises=_has_kita),
    Trap("robbed_kita", Level.HARD, _robbed_kita, arises=_has_kita),
)

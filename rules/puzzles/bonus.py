"""Do I get ippatsu, double riichi or chankan?"""

from collections.abc import Callable
from dataclasses import replace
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
from rules.puzzles.story import OwnStory
from rules.puzzles.trap import Trap, subsets
from rules.rulings.questions import WinQuestion
from rules.rulings.win import rule_win

HOUSE_OPTIONS = ()
_YAKU = ("ippatsu", "double_riichi", "chankan")
MOST_MOVES = 12  # as many as the picture numbers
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
    return subsets([name for name, doubted in zip(_YAKU, in_doubt, strict=True) if doubted])


def _wanted(pool: TilePool) -> tuple[bool, bool]:
    """Whether the story is to give ippatsu, and the other yaku in doubt."""
    if not pool.rules.ippatsu:
        return pool.chance(), pool.aim((False, True))
    return pool.aim(((False, False), (True, False), (False, True), (True, True)))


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

    def dawdle(self, unless: bool) -> None:
        """The asker's next turn goes by."""
        if not unless:
            self.past_me()

    def meet(self, move: Move) -> None:
        """Another player's move, before the asker's next turn."""
        self.wander()
        move(self)

    def before_riichi(self, move: Move) -> None:
        if self.pond:
            self.start_after_me(-self.pool.rng.randint(1, 2))
        elif self.turn is self.me:  # the dealer, whom nobody precedes
            self.discard()
        self.meet(move)
        self.declare()

    def win(self) -> WinQuestion:
        if self.turn is not self.me and self.pool.chance(0.75):
            self.wander()
            self.discard(self.wait())
            return self.ask()
        self.until(self.me)
        self.tell(Act.DRAW, self.me, self.pool.take(self.wait()))
        return self.ask(By.TSUMO)

    def ask(self, by: By = By.RON) -> WinQuestion:
        need(sum(event.act not in (Act.START, Act.DRAW) for event in self.events) <= MOST_MOVES)
        return ask_to_win(self, by)


def _call(story: OwnStory) -> None:
    need(story.turn is not story.me)
    story.call()
    story.discard()


def _kan(act: Act, story: OwnStory) -> None:
    story.kan(act)
    story.discard()


def _kita(story: OwnStory) -> None:
    need(NORTH_TILE not in story.avoid)
    story.kita()
    story.discard()


def _riichi(story: OwnStory) -> None:
    """It looks like an interruption, and is none."""
    need(story.turn is not story.me)
    story.discard(act=Act.RIICHI)


def _one_go_around(pool: TilePool) -> WinQuestion:
    story = _Riichi(pool)
    story.declare()
    story.dawdle(unless=pool.aim((False, True)))
    return story.win()


def _first_discard(pool: TilePool) -> WinQuestion:
    story, (ippatsu, double) = _Riichi(pool, opening=True), _wanted(pool)
    story.dawdle(unless=double)
    story.declare()
    story.dawdle(unless=ippatsu)
    return story.win()


def _call_and_ippatsu(pool: TilePool) -> WinQuestion:
    story, ippatsu = _Riichi(pool), pool.aim((False, True))
    if pool.chance(0.5 if ippatsu else 0.2):
        story.before_riichi(_call)
        story.dawdle(unless=ippatsu)
    else:
        story.declare()
        story.meet(_riichi if ippatsu else _call)
    return story.win()


def _interrupted(move: Move, pool: TilePool) -> WinQuestion:
    """Before the riichi the move ends double riichi, and after it ippatsu."""
    story, (ippatsu, double) = _Riichi(pool, opening=True), _wanted(pool)
    if double:
        story.declare()
        story.meet(move)
    else:
        story.before_riichi(move)
        story.dawdle(unless=ippatsu)
    return story.win()


def _rival_riichi(pool: TilePool) -> WinQuestion:
    story, (ippatsu, double) = _Riichi(pool, opening=True), _wanted(pool)
    story.dawdle(unless=double)
    if earlier := story.turn is not story.me and pool.chance(0.7):
        story.meet(_riichi)
    story.declare()
    if not earlier or pool.chance(0.4):
        story.meet(_riichi)
    story.dawdle(unless=ippatsu)
    return story.win()


def _declaration_called(pool: TilePool) -> WinQuestion:
    story = _Riichi(pool, opening=True)
    story.dawdle(unless=_wanted(pool)[1])
    story.declare()
    story.call_last()
    story.discard()
    return story.win()


def _added_kan(pool: TilePool, *, called: bool = False) -> WinQuestion:
    """The asker robs it, or it is of another tile and completes. A call may come first."""
    story, (ippatsu, robbed) = _Riichi(pool), _wanted(pool)
    if ippatsu and not robbed:
        story.before_riichi(partial(_kan, Act.ADDED_KAN))
        return story.win()
    story.declare()
    if robbed and not ippatsu:
        if called:
            _call(story)
        story.dawdle(unless=called and story.turn is not story.me)
    story.wander()
    story.kan(Act.ADDED_KAN, untouched_wait(story) if robbed else None)
    if not robbed:
        story.discard(story.wait())
    return story.ask()


def _own_kan(pool: TilePool) -> WinQuestion:
    """The first draw after the riichi makes a kan, and the replacement tile wins."""
    tile = pool.pick(hands.HONOURS)
    build = partial(hands.ready, pool, (1, 2), (tile,) * 3)
    story = _Riichi(pool, hands.search(build, lambda it: tile not in waits(it, pool.rules)), opening=True)
    story.dawdle(unless=_wanted(pool)[1])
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
    story.dawdle(unless=_wanted(pool)[0])
    story.wander()
    story.kita()
    return story.ask()


def _has_ippatsu(rules: Ruleset) -> bool:
    return rules.ippatsu


def _has_kita(rules: Ruleset) -> bool:
    return rules.players == 3


def _may_kan_for_ippatsu(rules: Ruleset) -> bool:
    return rules.ippatsu and rules.kan_in_riichi != "never"


def _in_doubt(yaku: str, *traps: Trap) -> list[Trap]:
    return [replace(trap, group=yaku) for trap in traps]


_NOT_BOTH, _NO_IPPATSU, _NO_OTHER = (1, 1, 1, 0), (1, 0, 1, 0), (1, 1, 0, 0)
_CLOSED_KAN = partial(_kan, Act.CLOSED_KAN)
TRAPS = (
    *_in_doubt(
        "ippatsu",
        Trap("one_go_around", Level.EASY, _one_go_around, arises=_has_ippatsu, weight=0.5),
        Trap("call_and_ippatsu", Level.MEDIUM, _call_and_ippatsu, arises=_has_ippatsu, weight=0.7),
    ),
    *_in_doubt(
        "double_riichi",
        Trap("first_discard", Level.EASY, _first_discard),
        Trap("call_and_double", Level.MEDIUM, partial(_interrupted, _call), places=_NOT_BOTH),
        Trap("riichi_and_double", Level.MEDIUM, _rival_riichi, weight=0.2),
        Trap("closed_kan", Level.HARD, partial(_interrupted, _CLOSED_KAN), places=_NOT_BOTH),
        Trap("declaration_called", Level.HARD, _declaration_called, weight=0.7, places=_NO_IPPATSU),
        Trap("own_kan", Level.HARD, _own_kan, arises=_may_kan_for_ippatsu, weight=0.7, places=_NO_IPPATSU),
        Trap("kita", Level.HARD, partial(_interrupted, _kita), arises=_has_kita, places=_NOT_BOTH),
        Trap("rival_riichi", Level.HARD, _rival_riichi, weight=0.15),
    ),
    *_in_doubt(
        "chankan",
        Trap("robbed_kan", Level.MEDIUM, _added_kan),
        Trap("completed_kan", Level.HARD, partial(_added_kan, called=True), weight=1.5),
        Trap("robbed_kita", Level.HARD, _robbed_kita, arises=_has_kita, weight=1.5, places=_NO_OTHER),
    ),
)

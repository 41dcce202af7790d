"""May I ron this?"""

from functools import partial

from rules.core.events import Act, By
from rules.core.readings import waits
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tiles
from rules.puzzles import hands, near_yaku
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.pool import TilePool
from rules.puzzles.situations import SITUATIONS, story_with_half_a_yaku, story_with_yaku, untouched_wait
from rules.puzzles.story import OwnStory
from rules.puzzles.trap import Trap
from rules.rulings.questions import WinQuestion
from rules.rulings.win import rule_win

HOUSE_OPTIONS = ("temporary_furiten_ends", "open_tanyao")


def solve(question: WinQuestion, rules: Ruleset) -> Choice:
    """The obstacles. A win skipped in riichi is furiten, whatever else the rules make of it."""
    return choice(it for it in rule_win(question, rules).reasons if it is not Reason.SKIPPED_WIN)


def offer(question: WinQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """One obstacle each, so a deal with two is thrown back."""
    on_a_kan = question.events and question.events[-1].act in (Act.ADDED_KAN, Act.CLOSED_KAN)
    obstacles = [Reason.FURITEN, Reason.NO_YAKU, *([Reason.CLOSED_KAN] if on_a_kan else [])]
    return [(), *(choice([reason]) for reason in obstacles)]


def ask_to_win(story: OwnStory, by: By = By.RON) -> WinQuestion:
    """About the tile of the story's last move."""
    return WinQuestion(
        story.first,
        by=by,
        riichi=story.riichi,
        discards=story.pond,
        events=tuple(story.events),
        seat=story.me,
        round=story.round,
    )


def _ask(story: OwnStory) -> WinQuestion:
    """Mostly on another wait than the one that the player has already seen."""
    seen = [tile.plain for tile in (*story.pond, *(event.tile for event in story.events)) if tile]
    story.discard(story.wait(*seen) if story.pool.chance(0.85) else story.wait())
    return ask_to_win(story)


def _ask_at_once(story: OwnStory) -> WinQuestion:
    story.start_quietly()
    return _ask(story)


def _plain_story(pool: TilePool, *sets: Tiles, called: bool = False) -> OwnStory:
    """Out of riichi, with a yaku only by luck."""
    hand = hands.plain_ready(pool, *sets)
    return OwnStory(pool, hands.with_call(pool, hand) if called else hand)


def _no_yaku(pool: TilePool) -> WinQuestion:
    return _ask_at_once(_plain_story(pool, called=pool.chance(0.3)))


def _guest_wind(pool: TilePool) -> WinQuestion:
    wind = pool.pick(hands.HONOURS[:4])
    return _ask_at_once(_plain_story(pool, (wind,) * 3, called=pool.chance()))


def _half_a_yaku(pool: TilePool) -> WinQuestion:
    return _ask_at_once(story_with_half_a_yaku(pool))


def _almost_pinfu(pool: TilePool) -> WinQuestion:
    """Runs, a pair of honours that may be worth something, and a wait that may not be two-sided."""
    build = partial(hands.ready_with_pair, pool, pool.pick(hands.HONOURS[:5]))
    hand = hands.search(build, lambda it: waits(it, pool.rules) and not hands.triplets(it))
    return _ask_at_once(OwnStory(pool, hand))


def _almost_a_yaku(pool: TilePool) -> WinQuestion:
    """A straight or three suits that is one step off, or that only one of the waits completes."""
    themes = (near_yaku.STRAIGHT, near_yaku.THREE_COLOURS)
    theme = pool.pick(themes[: 2 if pool.rules.players == 4 else 1])
    hand = theme.hand(pool, pool.pick(("", *theme.flaws))).win.hand
    return _ask_at_once(OwnStory(pool, hand))


def _robbed_kan(pool: TilePool) -> WinQuestion:
    """A closed kan is offered only to a hand that nothing else stops, or two choices would be true."""
    closed = pool.chance(0.35)
    story = story_with_yaku(pool, riichi=True) if closed else _plain_story(pool, called=pool.chance(0.3))
    kind = untouched_wait(story)
    story.start_after_me(pool.rng.randint(1, story.players - 1))
    story.kan(Act.CLOSED_KAN if closed else Act.ADDED_KAN, kind)
    story.lay_pond(story.wait() if not closed and pool.chance(0.4) else None)
    return ask_to_win(story)


_NOT_FURITEN = (1, 0, 1)
TRAPS = (
    *(situation.trap(_ask, (1, 1, 0)) for situation in SITUATIONS),
    Trap("no_yaku", Level.EASY, _no_yaku, places=_NOT_FURITEN),
    Trap("guest_wind", Level.MEDIUM, _guest_wind, places=_NOT_FURITEN),
    Trap("half_a_yaku", Level.MEDIUM, _half_a_yaku, places=_NOT_FURITEN),
    Trap("almost_pinfu", Level.HARD, _almost_pinfu, weight=0.6, places=_NOT_FURITEN),
    Trap("almost_a_yaku", Level.HARD, _almost_a_yaku, places=_NOT_FURITEN),
    Trap("robbed_kan", Level.HARD, _robbed_kan, places=(1, 1, 0, 1)),
)

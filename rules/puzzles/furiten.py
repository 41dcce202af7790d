"""Which kind of furiten, and when does it end?"""

from rules.core.ruleset import Ruleset
from rules.puzzles.model import Choice, choice
from rules.puzzles.pool import TilePool
from rules.puzzles.situations import SITUATIONS
from rules.puzzles.story import OwnStory
from rules.round.furiten import Kind
from rules.rulings.furiten import rule_furiten
from rules.rulings.questions import FuritenQuestion

HOUSE_OPTIONS = ("temporary_furiten_ends",)


def solve(question: FuritenQuestion, rules: Ruleset) -> Choice:
    return choice(rule_furiten(question, rules).furiten.kinds)


def offer(question: FuritenQuestion, right: Choice, pool: TilePool) -> list[Choice]:
    """One kind each, so a deal in which two hold at once is thrown back."""
    return [(), *(choice([kind]) for kind in Kind)]


def _ask(story: OwnStory) -> FuritenQuestion:
    # The last tile is still on offer, so it is one that does not matter.
    story.discard()
    return FuritenQuestion(story.first, story.pond, tuple(story.events), story.me, story.riichi)


TRAPS = tuple(it.trap(_ask, (1, *(kind in it.leads_to for kind in Kind))) for it in SITUATIONS)

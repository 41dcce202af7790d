"""Which kind of furiten, and when does it end?"""

from rules.furiten import Kind, rule_furiten
from rules.puzzles.dealer import Dealer
from rules.puzzles.model import Choice, choice
from rules.puzzles.situations import SITUATIONS
from rules.puzzles.story import OwnStory
from rules.questions import FuritenQuestion
from rules.ruleset import Ruleset

HOUSE_OPTIONS = ("temporary_furiten_ends",)


def solve(question: FuritenQuestion, rules: Ruleset) -> Choice:
    return choice(rule_furiten(question, rules).furiten.kinds)


def offer(question: FuritenQuestion, right: Choice, dealer: Dealer) -> list[Choice]:
    """One kind each, so a deal in which two hold at once is thrown back."""
    return [(), *(choice([kind]) for kind in Kind)]


def _ask(story: OwnStory) -> FuritenQuestion:
    # The last tile is still on offer, so it is one that does not matter.
    story.discard()
    return FuritenQuestion(story.first, story.pond, tuple(story.events), story.me, story.riichi)


TRAPS = tuple(situation.trap(_ask) for situation in SITUATIONS)

"""New puzzles on a subject, in the form in which they are stored, and back from that form."""

import asyncio
import json
import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import lru_cache
from random import Random

from bot.puzzles import dump, load, make_puzzle, traps_of
from bot.service.worker import Arguments, Result
from bot.storage.puzzles import OWN, Draft
from bot.storage.questions import OwnQuestion
from config.presets import HouseRules
from rules.puzzles import Kind, Level, Puzzle, Topic

ANY = "any"
SUBJECTS: tuple[str, ...] = (*Topic, OWN)
USUAL_TOPICS: tuple[str, ...] = (Topic.RIICHI, Topic.KAN, Topic.FURITEN)
KEPT = 24  # puzzles in each cache, as a crowd sees the same one

_BACKGROUND = ThreadPoolExecutor(1, "dealer")


async def in_background(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """In a thread of its own, so that a wave of posts never fills the one that commands are answered in."""
    return await asyncio.get_running_loop().run_in_executor(_BACKGROUND, work, *arguments)


@dataclass(frozen=True, slots=True)
class OwnPuzzle:
    """A server's own question as one game asks it: `choices` are shuffled, and `level` is only its worth."""

    text: str
    choices: list[str]
    right: int
    explanation: str
    hand: str
    level: Level


def secret_random() -> Random:
    return Random(secrets.randbits(128))


def rising(position: int, of: int) -> Level:
    return list(Level)[(position - 1) * len(Level) // of]


def kinds_in(topic: str, house: HouseRules) -> list[Kind]:
    """Of a topic or of ANY, those that can arise under these rules. Failing that, any that can."""
    possible = [kind for kind in Kind if traps_of(kind, house.rules)]
    return [kind for kind in possible if kind.topic == topic] or possible


def deal(kind: Kind, level: Level, house: HouseRules, trap: str | None = None) -> Draft:
    """Keep it off the loop."""
    puzzle = make_puzzle(kind, level, house.rules, secret_random(), trap)
    return Draft(puzzle.kind, puzzle.trap, dump(puzzle, house))


def deal_on(topic: str, level: Level, house: HouseRules, asked: Sequence[str] = ()) -> Draft:
    """Of a kind that the game has `asked` least."""
    kinds = kinds_in(topic, house)
    return deal(min(secret_random().sample(kinds, len(kinds)), key=asked.count), level, house)


def deal_own(question_id: int, question: OwnQuestion, level: Level) -> Draft:
    choices = secret_random().sample(question.choices, len(question.choices))
    right = choices.index(question.choices[0])
    puzzle = OwnPuzzle(question.text, choices, right, question.explanation, question.hand, level)
    return Draft(OWN, str(question_id), json.dumps({OWN: asdict(puzzle)}))


@lru_cache(KEPT)
def _load(content: str) -> tuple[Puzzle, HouseRules] | OwnPuzzle:
    own = json.loads(content).get(OWN)
    return OwnPuzzle(**own | {"level": Level(own["level"])}) if own else load(content)


def puzzle_of(content: str) -> Puzzle | OwnPuzzle:
    loaded = _load(content)
    return loaded if isinstance(loaded, OwnPuzzle) else loaded[0]


def ruled(content: str) -> tuple[Puzzle, HouseRules]:
    """A puzzle that is known to be the engine's, and its rules."""
    loaded = _load(content)
    assert not isinstance(loaded, OwnPuzzle)
    return loaded

"""A stored puzzle as parts of a message. What is drawn is kept, as a crowd sees the same puzzle."""

import secrets
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from discord import ButtonStyle, ui
from discord.utils import as_chunks

from bot.discord.actions import Action
from bot.discord.messages import Part, Picture
from bot.parsing.asked import Asked
from bot.puzzles import dump, load, name_of, pose, trap_name
from bot.service.worker import compute
from bot.storage.puzzles import Draft, Given
from bot.text.phrasebook import Phrasebook
from cogs.referee.rulings import rule_on
from config.messages import Language
from config.presets import HouseRules
from rules.puzzles import Kind, Level, Puzzle, make_puzzle

KEPT = 24
SHORT_LABEL = 16  # two of these fit side by side on a phone

_load = lru_cache(KEPT)(load)


def secret_random() -> Random:
    return Random(secrets.randbits(128))


def deal(kind: Kind, level: Level, house: HouseRules, trap: str | None = None) -> Draft:
    """Keep it off the loop."""
    puzzle = make_puzzle(kind, level, house.rules, secret_random(), trap)
    return Draft(puzzle.kind, puzzle.trap, dump(puzzle, house))


def puzzle_of(content: str) -> Puzzle:
    return _load(content)[0]


def house_of(content: str) -> HouseRules:
    return _load(content)[1]


def solution(content: str, say: Phrasebook) -> str:
    puzzle = puzzle_of(content)
    return pose(puzzle, say).labels[puzzle.right]


@dataclass(frozen=True, slots=True)
class Card:
    """A puzzle as it is put to players."""

    about: str
    prompt: str
    picture: Picture
    labels: list[str]

    def under(self, heading: str) -> list[Part]:
        return [f"{heading}\n-# {self.about}\n{self.prompt}", self.picture]

    def choices(self, action: Action, *arguments: object, right: int | None = None) -> list[Part]:
        """The choice's index follows the arguments. With `right`, the buttons only show which it was."""
        buttons = (
            action.button(label, *arguments, at, style=_style(at, right), disabled=right is not None)
            for at, label in enumerate(self.labels)
        )
        across = 2 if max(map(len, self.labels)) <= SHORT_LABEL else 1
        return [ui.ActionRow(*row) for row in as_chunks(buttons, across)]


def _style(at: int, right: int | None) -> ButtonStyle:
    if right is None:
        return ButtonStyle.primary
    return ButtonStyle.success if at == right else ButtonStyle.secondary


@lru_cache(KEPT)
def _card(content: str, language: Language) -> Card:
    say, (puzzle, house) = Phrasebook(language), _load(content)
    posed = pose(puzzle, say)
    about = say("quiz.about", topic=name_of(puzzle.topic, say), level=name_of(puzzle.level, say), rules=house)
    return Card(about, posed.prompt, Picture.of(posed.rows), posed.labels)


@lru_cache(KEPT)
def _explanation(content: str, language: Language) -> list[Part]:
    puzzle, house = _load(content)
    return rule_on(Asked(puzzle.question, house), Phrasebook(language))


async def card(content: str, say: Phrasebook) -> Card:
    return await compute(_card, content, say.language)


async def explanation(content: str, say: Phrasebook) -> list[Part]:
    """The usual ruling. Other components must follow it, or its own would replace the whole message."""
    return [ui.Separator(), *await compute(_explanation, content, say.language)]


async def verdict(content: str, given: Given, say: Phrasebook, gain: str) -> list[Part]:
    """Whether the answer was right, what it earned, and why."""
    puzzle, labels = puzzle_of(content), (await card(content, say)).labels
    key = "quiz.right" if given.correct else "quiz.wrong"
    lines = [
        say(key, chosen=labels[given.choice], right=labels[puzzle.right]),
        "-# " + " · ".join(filter(None, [trap_name(puzzle.trap, say), gain])),
    ]
    return ["\n".join(lines), *await explanation(content, say)]


def tally(right: int, answered: int, say: Phrasebook) -> str:
    return say("quiz.tally" if answered else "quiz.no_answers", right=right, answered=answered)

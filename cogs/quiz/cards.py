"""A stored puzzle as parts of a message. What is drawn is kept, as a crowd sees the same puzzle.

A button that leads to a puzzle stands beside the heading, and the choices at the bottom. So the second half
of a double tap finds nothing to press, whichever end of the message stays in place.
"""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import Any

from discord import ButtonStyle, SeparatorSpacing, ui
from discord.utils import as_chunks, utcnow
from PIL import Image

from bot.discord.actions import Action, action
from bot.discord.context import Interaction
from bot.discord.messages import Part, Picture, send
from bot.quiz import wording
from bot.quiz.answering import Click, require_puzzle
from bot.quiz.dealing import KEPT, OwnPuzzle, puzzle_of
from bot.service.worker import compute
from bot.storage.puzzles import Given, Stored
from bot.text.phrasebook import Phrasebook
from cogs.referee.rulings import render
from config.messages import Language

SHORT_LABEL = 16  # two of these fit side by side on a phone
TALLEST_GLANCE = 0.7  # of its width: a taller picture would push the verdict off a phone's screen


def click_of(interaction: Interaction, puzzle_id: str, choice: str) -> Click:
    return Click(interaction.user.id, interaction.user.display_name, int(puzzle_id), int(choice), utcnow())


def headed(heading: str, onward: ui.Button[Any] | None) -> Part:
    return ui.Section[ui.LayoutView](heading, accessory=onward) if onward else heading


@dataclass(frozen=True, slots=True)
class Card:
    """A puzzle as it is put to players. `labels` are for its buttons, and `said` the same for Markdown."""

    about: str
    prompt: str
    picture: Part
    glance: Part  # as much of the picture as fits under a verdict
    labels: list[str]
    said: list[str]

    def under(self, heading: str, onward: ui.Button[Any] | None = None) -> list[Part]:
        return [headed(f"{heading}\n-# {self.about}", onward), self.prompt, self.picture]

    def choices(self, action: Action, *arguments: object) -> list[Part]:
        """The choice's index follows the arguments."""
        buttons = enumerate(self.labels)
        return self._rows(
            [action.button(it, *arguments, at, style=ButtonStyle.primary) for at, it in buttons]
        )

    def closed_choices(self, marked: int, style: ButtonStyle) -> list[Part]:
        styles = {marked: style}
        return self._rows(
            [
                ui.Button(
                    label=it, custom_id=str(at), style=styles.get(at, ButtonStyle.secondary), disabled=True
                )
                for at, it in enumerate(self.labels)
            ]
        )

    def _rows(self, buttons: list[ui.Button[Any]]) -> list[Part]:
        across = 2 if max(map(wording.width, self.labels)) <= SHORT_LABEL else 1
        return [ui.ActionRow(*row) for row in as_chunks(iter(buttons), across)]


def _tallness(picture: Picture) -> float:
    with Image.open(BytesIO(picture.png)) as image:
        return image.height / image.width


@lru_cache(KEPT)
def drawn(content: str, language: Language) -> Card:
    """It draws, so keep it off the loop."""
    say = Phrasebook(language)
    posed, said = wording.posed(content, say)
    picture = glance = Picture.of(posed.rows) if posed.rows else None
    if picture and _tallness(picture) > TALLEST_GLANCE:
        glance = min((Picture.of([row]) for row in posed.rows), key=_tallness)
    return Card(wording.about(content, say), posed.prompt, picture or "", glance or "", posed.labels, said)


@lru_cache(KEPT)
def _reason(content: str, language: Language) -> tuple[str, str]:
    return wording.reason(content, Phrasebook(language))


async def card(content: str, say: Phrasebook) -> Card:
    return await compute(drawn, content, say.language)


async def reason(content: str, say: Phrasebook, *small_print: str) -> str:
    why, trap = await compute(_reason, content, say.language)
    small = " · ".join(filter(None, [trap, *small_print]))
    return "\n".join(filter(None, [why, small and f"-# {small}"]))


def ruling_buttons(stored: Stored, say: Phrasebook) -> list[ui.Button[Any]]:
    """None for a server's own question, which has no ruling."""
    own = isinstance(puzzle_of(stored.content), OwnPuzzle)
    return [] if own else [_full_ruling.button(say("quiz.ruling"), stored.id)]


async def verdict(
    stored: Stored, given: Given, say: Phrasebook, gain: str, onward: ui.Button[Any], *, recall: bool = False
) -> list[Part]:
    """Right or wrong, why, and a glance at the puzzle. `recall` shows it whole, for a later review."""
    shown = await card(stored.content, say)
    said = {"chosen": shown.said[given.choice], "right": shown.said[puzzle_of(stored.content).right]}
    buttons = ruling_buttons(stored, say)
    return [
        headed(say("quiz.right" if given.correct else "quiz.wrong", **said), onward),
        await reason(stored.content, say, gain),
        ui.Separator(spacing=SeparatorSpacing.large),
        shown.prompt if recall or not buttons else "",
        shown.picture if recall else shown.glance,
        ui.ActionRow(*buttons) if buttons else "",
    ]


@action("quiz.ruling")
async def _full_ruling(interaction: Interaction, puzzle_id: str) -> None:
    stored = await require_puzzle(interaction.client.db, int(puzzle_id))
    say = (await interaction.client.context(interaction)).say
    parts = await compute(lambda: render(wording.ruling(stored.content, say), say))
    await send(interaction, *parts, private=True)

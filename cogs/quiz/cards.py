"""A stored puzzle as parts of a message. What is drawn is kept, as a crowd sees the same puzzle.

A button that leads to a puzzle stands beside the heading, and the choices at the bottom. So the second half
of a double tap seldom finds anything to press. If it does, it comes too soon to count.
"""

from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import Any

from discord import ButtonStyle, SeparatorSpacing, ui
from discord.utils import utcnow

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

DOUBLE_TAP = timedelta(seconds=0.7)  # by Discord's clock, from the edit that shows a puzzle
WIDEST_ROW, BUTTON_MARGIN = 41, 5  # on a phone, in Latin letters


def click_of(interaction: Interaction, puzzle_id: str, choice: str) -> Click:
    user, shown_at = interaction.user, interaction.message and interaction.message.edited_at
    hasty = bool(shown_at and interaction.created_at - shown_at < DOUBLE_TAP)
    return Click(user.id, user.display_name, int(puzzle_id), int(choice), utcnow(), hasty)


def headed(heading: str, onward: ui.Button[Any] | None) -> Part:
    return ui.Section[ui.LayoutView](heading, accessory=onward) if onward else heading


@dataclass(frozen=True, slots=True)
class Card:
    """A puzzle as it is put to players. `labels` are for its buttons, and `said` the same for Markdown."""

    about: str
    prompt: str
    picture: Part
    labels: list[str]
    said: list[str]

    def under(self, heading: str, onward: ui.Button[Any] | None = None) -> list[Part]:
        return [headed(f"{heading}\n-# {self.about}", onward), self.prompt, self.picture]

    def choices(self, action: Action, *arguments: object) -> list[Part]:
        """The choice's index follows the arguments."""
        buttons = enumerate(self.labels)
        return _rows([action.button(it, *arguments, at, style=ButtonStyle.primary) for at, it in buttons])

    def closed_choices(self, marked: int, style: ButtonStyle) -> list[Part]:
        styles = {marked: style}
        return _rows(
            [
                ui.Button(
                    label=it, custom_id=str(at), style=styles.get(at, ButtonStyle.secondary), disabled=True
                )
                for at, it in enumerate(self.labels)
            ]
        )


def _fit(buttons: list[ui.Button[Any]]) -> bool:
    return sum(wording.width(it.label or "") + BUTTON_MARGIN for it in buttons) <= WIDEST_ROW


def _rows(buttons: list[ui.Button[Any]]) -> list[Part]:
    """All in one row if they fit, or else in pairs where those do."""
    rows: list[Part] = []
    while buttons:
        count = len(buttons) if not rows and _fit(buttons) else 2 if _fit(buttons[:2]) else 1
        rows.append(ui.ActionRow(*buttons[:count]))
        buttons = buttons[count:]
    return rows


@lru_cache(KEPT)
def drawn(content: str, language: Language) -> Card:
    """It draws, so keep it off the loop."""
    say = Phrasebook(language)
    posed, said = wording.posed(content, say)
    picture = Picture.of(posed.rows) if posed.rows else ""
    return Card(wording.about(content, say), posed.prompt, picture, posed.labels, said)


@lru_cache(KEPT)
def _glance(content: str, language: Language) -> Part:
    """As much of the picture as fits under a verdict."""
    rows = wording.posed(content, Phrasebook(language))[0].glance
    return Picture.of(rows) if rows else drawn(content, language).picture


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
    right = puzzle_of(stored.content).right
    said = {"chosen": shown.said[given.choice], "right": shown.said[right]}
    buttons = ruling_buttons(stored, say)
    return [
        headed(say("quiz.right" if given.correct else "quiz.wrong", **said), onward),
        await reason(stored.content, say, gain),
        ui.Separator(spacing=SeparatorSpacing.large),
        shown.prompt if recall or not (buttons and shown.picture) else "",
        shown.picture if recall else await compute(_glance, stored.content, say.language),
        *([ui.ActionRow(*buttons)] if buttons else shown.closed_choices(right, ButtonStyle.success)),
    ]


@action("quiz.ruling")
async def _full_ruling(interaction: Interaction, puzzle_id: str) -> None:
    stored = await require_puzzle(interaction.client.db, int(puzzle_id))
    say = (await interaction.client.context(interaction)).say
    parts = await compute(lambda: render(wording.ruling(stored.content, say), say))
    await send(interaction, *parts, private=True)

"""Buttons, menus and forms. A component's custom_id holds all its state, so it outlives a restart.

@action("quiz.answer")
async def answered(interaction: Interaction, puzzle: str, choice: str) -> None: ...

answered.button("Yes", puzzle.id, "yes")
answered.menu("Pick one", options, puzzle.id)  # what was picked follows the arguments
"""

import zlib
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

import discord
from discord import ui

from bot.discord.context import Interaction
from bot.discord.messages import clip
from bot.discord.requests import Refusal, serve

LONGEST_ID = 100
LONGEST_LABEL = 80
FORM_SECONDS = 3600

Handler = Callable[..., Awaitable[None]]

_HANDLERS: dict[str, Handler] = {}


@dataclass(frozen=True, slots=True)
class Action:
    """Makes the components that call one handler. Arguments reach it as text."""

    name: str

    def custom_id(self, *arguments: object) -> str:
        escaped = (str(argument).replace("%", "%25").replace(":", "%3A") for argument in arguments)
        return ":".join([self.name, *escaped])

    def button(self, label: str, *arguments: object, **options: Any) -> ui.Button[Any]:
        return ui.Button(label=clip(label, LONGEST_LABEL), custom_id=self.custom_id(*arguments), **options)

    def menu(
        self, placeholder: str, entries: Iterable[discord.SelectOption], *arguments: object, **options: Any
    ) -> ui.ActionRow[Any]:
        return self.menu_of(ui.Select, placeholder, *arguments, options=list(entries), **options)

    def menu_of(
        self, kind: Callable[..., ui.Item[Any]], placeholder: str, *arguments: object, **options: Any
    ) -> ui.ActionRow[Any]:
        """A menu of any kind, such as `ui.ChannelSelect`, whose picks arrive as ids."""
        custom_id = self.custom_id(*arguments)
        # A client may remember a pick by its menu's id, which by default is only the menu's position.
        steady_id = zlib.crc32(custom_id.encode()) >> 2
        return ui.ActionRow(kind(placeholder=placeholder, custom_id=custom_id, id=steady_id, **options))


def action(name: str) -> Callable[[Handler], Action]:
    """Old messages keep the name for ever, so it must never change."""

    def register(handler: Handler) -> Action:
        if _HANDLERS.setdefault(name, handler) is not handler:
            raise ValueError(f"two actions are called {name}")
        return Action(name)

    return register


async def on_click(interaction: Interaction) -> None:
    """Hands every click to the action that its custom_id names."""
    if interaction.type is discord.InteractionType.component:
        await serve(interaction.client, interaction, lambda: _dispatch(interaction))


async def _dispatch(interaction: Interaction) -> None:
    data: Any = interaction.data
    name, *arguments = map(unquote, data["custom_id"].split(":"))
    if name not in _HANDLERS:
        raise Refusal("app.outdated")
    await _HANDLERS[name](interaction, *arguments, *data.get("values", ()))


class Form(ui.Modal):
    """A modal of these fields, whose handler is served like any other."""

    def __init__(
        self, title: str, handler: Callable[[Interaction], Awaitable[None]], *fields: ui.Item[Any]
    ) -> None:
        super().__init__(title=title, timeout=FORM_SECONDS)
        self._handler = handler
        for field in fields:
            self.add_item(field)

    async def on_submit(self, interaction: Any, /) -> None:
        await serve(interaction.client, interaction, lambda: self._handler(interaction))

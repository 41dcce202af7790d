"""Autocomplete that always answers, and within Discord's limits."""

from collections.abc import Callable, Coroutine, Iterable
from itertools import islice
from typing import Any

from discord.app_commands import Choice

from bot.discord.context import Context, Interaction
from bot.discord.messages import clip
from bot.discord.requests import report

MOST_SUGGESTIONS = 25
LONGEST_SUGGESTION = 100

Suggest = Callable[[Interaction, Context, str], Iterable[tuple[str, str]]]


def suggestions(suggest: Suggest) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """Makes an autocomplete callback of a function from what was typed to (label, value) pairs."""

    async def autocomplete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            pairs = suggest(interaction, await interaction.client.context(interaction), typed)
            fitting = (
                Choice(name=clip(label, LONGEST_SUGGESTION), value=value)
                for label, value in pairs
                if len(value) <= LONGEST_SUGGESTION
            )
            return list(islice(fitting, MOST_SUGGESTIONS))
        except Exception as error:
            await report(interaction.client, interaction, error)
            return []

    return autocomplete

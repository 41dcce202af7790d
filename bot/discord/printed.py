"""A command printed in a message, which its buttons read back: a custom_id has no room for it."""

from typing import Any

import discord
from discord import ui

from bot.discord.context import Interaction
from bot.discord.requests import Refusal
from bot.text.printing import command_line

# The ids of the components that hold one. Old messages keep them for ever.
COMMAND_ID = 1000
TOPIC_ID = 1001  # a handbook entry's /rule, beside its example's command
WANTED_ID = 1001  # the rules that an admin is asked to switch to
FIRST_CHOICE_ID = 1010  # and up: the meanings of a doubtful question


def printed(command: str, component_id: int = COMMAND_ID) -> ui.TextDisplay[Any]:
    return ui.TextDisplay(command_line(command), id=component_id)


def printed_in(interaction: Interaction, component_id: int = COMMAND_ID) -> str:
    """What the clicked message prints as code in that component."""
    components = interaction.message.components if interaction.message else []
    text = discord.utils.get(components, id=component_id)
    if not isinstance(text, discord.TextDisplay):
        raise Refusal("app.outdated")
    return text.content.split("`")[1]

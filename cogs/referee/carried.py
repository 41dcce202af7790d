"""The question that a message's buttons ask again. A custom_id has no room for it, and nothing is stored.

A short command is printed. A long one would fill a phone's screen, so it is cut into the values of the
"other rules" menu, which nobody sees and which come back with every click.
"""

from collections.abc import Sequence

import discord

from bot.discord.printed import COMMAND_ID

MENU = "answer.rules"
LONGEST_PRINTED = 100
LONGEST_VALUE = 100
_END = "|"  # keeps a value from ending in a space, which a client might trim


def in_values(command: str, presets: Sequence[str]) -> list[str] | None:
    """Each preset's name with a piece of the command, or None if it has to be printed."""
    if len(command) <= LONGEST_PRINTED:
        return None
    values = []
    for name in presets:
        room = LONGEST_VALUE - len(f"{name}:{_END}")
        values.append(f"{name}:{command[:room]}{_END}")
        command = command[room:]
    return None if command else values


def preset_in(value: str) -> str:
    return value.partition(":")[0]


def rules_menu(message: discord.Message) -> discord.SelectMenu | None:
    firsts = (row.children[0] for row in message.components if isinstance(row, discord.ActionRow))
    return next((it for it in firsts if isinstance(it, discord.SelectMenu) and it.custom_id == MENU), None)


def command_in(message: discord.Message | None) -> str:
    """Empty if the message holds none."""
    if not message:
        return ""
    if isinstance(text := discord.utils.get(message.components, id=COMMAND_ID), discord.TextDisplay):
        return text.content.split("`")[1]
    entries = menu.options if (menu := rules_menu(message)) else []
    return "".join(entry.value.partition(":")[2].removesuffix(_END) for entry in entries)

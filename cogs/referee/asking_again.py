"""What the buttons under a ruling or a confirmation share: putting its question again."""

from collections.abc import Callable, Mapping

import discord

from bot.discord.context import Interaction
from bot.discord.messages import Part, edit, send, update
from bot.discord.replies import parts_of
from bot.discord.requests import Refusal
from bot.parsing.asked import Asked
from bot.parsing.options import read_command
from bot.service.reply import Reply
from bot.service.worker import compute
from bot.text.phrasebook import Phrasebook
from cogs.referee.carried import command_in, rules_menu
from config.presets import GENERAL


def clicked_command(interaction: Interaction) -> str:
    if not (command := command_in(interaction.message)):
        raise Refusal("app.outdated")
    return command


def require_asker(interaction: Interaction, asker: str) -> None:
    if int(asker) != interaction.user.id:
        raise Refusal("confirm.askers_only")


async def asked_again(
    interaction: Interaction,
    reply_on: Callable[[Asked, Phrasebook], Reply],
    changes: Mapping[str, str] = {},
    command: str = "",
) -> list[Part]:
    """The reply to the clicked message's question, or to `command`, with these options changed."""
    command, context = command or clicked_command(interaction), await interaction.client.context(interaction)
    reply = await compute(lambda: reply_on(read_command(command, GENERAL, changes), context.say))
    return await parts_of(reply, interaction.client.db, context)


def _is_part_of_another(message: discord.Message | None) -> bool:
    """Whether another feature's components, such as a quiz's, follow the answer."""
    menu, last = (rules_menu(message), message.components[-1]) if message else (None, None)
    return bool(menu) and not (isinstance(last, discord.ActionRow) and menu in last.children)


async def show(interaction: Interaction, parts: list[Part], asker: str = "0") -> None:
    """The asker changes the message itself. Anybody else's change stays private."""
    if _is_part_of_another(interaction.message):
        await send(interaction, *parts, private=True)
    elif int(asker) == interaction.user.id:
        await edit(interaction, *parts)
    else:
        await update(interaction, *parts)

"""A question with a few meanings, and the buttons that choose among them."""

import discord

from bot.discord.actions import action
from bot.discord.context import Context, Interaction
from bot.discord.messages import LONGEST_MESSAGE, Part, button_rows, update
from bot.discord.printed import FIRST_CHOICE_ID, printed, printed_in
from bot.discord.replies import parts_of
from bot.service.dispatch import reply_to
from bot.service.rulings import AskingBack
from bot.service.worker import compute
from bot.storage.database import Reader


@parts_of.register
async def _choices(asking: AskingBack, db: Reader, context: Context) -> list[Part]:
    if len(asking.text) > LONGEST_MESSAGE:  # A command that was cut short would ask something else.
        return [asking.question]
    numbered = list(enumerate(asking.choices.items(), FIRST_CHOICE_ID))
    return [
        asking.question,
        *button_rows(
            [_choose.button(label, at, style=discord.ButtonStyle.primary) for at, (_, label) in numbered]
        ),
        *(printed(command, at) for at, (command, _) in numbered),
    ]


@action("ask.choice")
async def _choose(interaction: Interaction, component_id: str) -> None:
    context = await interaction.client.context(interaction)
    reply = await compute(reply_to, printed_in(interaction, int(component_id)), context.house, context.say)
    await update(interaction, *await parts_of(reply, interaction.client.db, context))

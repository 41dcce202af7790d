"""/houserules: the rules played here, for anyone to read."""

from discord import app_commands

from bot.client import Shinpan
from bot.context import Interaction
from bot.ui.messages import send


@app_commands.command()
async def houserules(interaction: Interaction) -> None:
    context = await interaction.client.context(interaction)
    say, house = context.say, context.house
    changes = "\n".join(f"- {say.rule(name, value)}" for name, value in house.changes.items())
    await send(interaction, say("app.rules_here", rules=house), changes, private=not context.public)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(houserules)

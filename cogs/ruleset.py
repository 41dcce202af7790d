"""/ruleset: admins choose the server's rules."""

import discord
from discord import app_commands

from bot.client import Shinpan
from bot.context import Interaction
from bot.storage import house_rules
from bot.ui.messages import send
from bot.ui.serving import Refusal
from bot.ui.tree import choices
from config.presets import PRESETS, HouseRules

ruleset = app_commands.Group(
    name="ruleset",
    description="…",
    default_permissions=discord.Permissions(manage_guild=True),
    guild_only=True,
)


@ruleset.command()
@app_commands.choices(preset=choices("preset", PRESETS))
async def use(interaction: Interaction, preset: str) -> None:
    context = await interaction.client.context(interaction)
    if not (context.server_id and interaction.permissions.manage_guild):
        raise Refusal("app.admins_only")
    house = HouseRules(PRESETS[preset])
    async with interaction.client.db.transaction() as tx:
        await house_rules.save(tx, house_rules.Owner(context.server_id), house)
    await send(interaction, context.say("app.rules_chosen", rules=house), private=True)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(ruleset)

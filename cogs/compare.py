"""/compare: where two rulesets differ."""

from functools import partial

from discord import app_commands

from bot.client import Shinpan
from bot.context import Interaction
from bot.dispatch import run
from bot.ui.presets import suggest_presets
from bot.ui.replies import send_reply


@app_commands.command()
@app_commands.autocomplete(other=suggest_presets, rules=suggest_presets)
async def compare(interaction: Interaction, other: str, rules: str = "", private: bool = False) -> None:
    comparing = partial(run, "compare", {"other": other, "rules": rules})
    await send_reply(interaction.client, interaction, "/compare", comparing, private)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(compare)

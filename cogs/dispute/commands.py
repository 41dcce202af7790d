"""/dispute: something went wrong at a real table."""

from functools import partial

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.presets import suggest_presets
from bot.discord.replies import send_reply
from bot.disputes.ruling import is_listed
from bot.service.dispatch import run


@app_commands.command()
@app_commands.autocomplete(rules=suggest_presets)
async def dispute(interaction: Interaction, what: str = "", rules: str = "", private: bool = False) -> None:
    # An id says nothing of the user's language.
    words = "/dispute" if is_listed(what) else what
    look_up = partial(run, "dispute", {"what": what, "rules": rules})
    await send_reply(interaction.client, interaction, words, look_up, private)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(dispute)

"""/rule: the handbook."""

from functools import partial

from discord import app_commands

from bot.client import Shinpan
from bot.context import Interaction
from bot.dispatch import run
from bot.ui.presets import suggest_presets
from bot.ui.replies import send_reply
from bot.ui.topics import suggest_topics
from config.handbook import TOPICS


@app_commands.command()
@app_commands.autocomplete(topic=suggest_topics, rules=suggest_presets)
async def rule(interaction: Interaction, topic: str = "", rules: str = "", private: bool = False) -> None:
    # An id comes from the list, and says nothing of the user's language.
    words = topic if topic and topic not in TOPICS else "/rule"
    look_up = partial(run, "rule", {"topic": topic, "rules": rules})
    await send_reply(interaction.client, interaction, words, look_up, private)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(rule)

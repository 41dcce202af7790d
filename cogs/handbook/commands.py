"""/rule: the handbook."""

from functools import partial

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Context, Interaction
from bot.discord.messages import Part
from bot.discord.presets import suggest_presets
from bot.discord.replies import parts_of, send_reply
from bot.handbook.entry import Contents, Entry
from bot.service.dispatch import run
from bot.storage.database import Reader
from cogs.handbook.checklist import step_parts
from cogs.handbook.entries import contents_parts, entry_parts
from cogs.handbook.topics import suggest_topics
from config.handbook import CHECKLIST, TOPICS


@parts_of.register
async def _entry(shown: Entry, db: Reader, context: Context) -> list[Part]:
    if shown.topic.id == CHECKLIST:
        return await step_parts(db, context, shown.house)
    return await entry_parts(db, context, shown)


@parts_of.register
async def _contents(shown: Contents, db: Reader, context: Context) -> list[Part]:
    return contents_parts(shown.house, context.say)


@app_commands.command()
@app_commands.autocomplete(topic=suggest_topics, rules=suggest_presets)
async def rule(interaction: Interaction, topic: str = "", rules: str = "", private: bool = False) -> None:
    # An id comes from the list, and says nothing of the user's language.
    words = topic if topic and topic not in TOPICS else "/rule"
    look_up = partial(run, "rule", {"topic": topic, "rules": rules})
    await send_reply(interaction.client, interaction, words, look_up, private)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(rule)

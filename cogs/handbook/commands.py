"""/rule: the handbook."""

from functools import partial

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Context, Interaction, server_id_of
from bot.discord.messages import Part
from bot.discord.presets import suggest_presets
from bot.discord.replies import parts_of, send_reply
from bot.handbook.entry import Article, Contents
from bot.service import looking_up
from bot.storage import house_notes
from bot.storage.database import Reader
from cogs.handbook.checklist import step_parts
from cogs.handbook.entries import article_parts, contents_parts, offer_parts
from cogs.handbook.topics import suggest_topics
from config.handbook import CHECKLIST, entries


@parts_of.register
async def _article(shown: Article, db: Reader, context: Context) -> list[Part]:
    if shown.entry.id == CHECKLIST:
        return await step_parts(db, context, shown.house)
    return await article_parts(db, context, shown)


@parts_of.register
async def _contents(shown: Contents, db: Reader, context: Context) -> list[Part]:
    return contents_parts(shown.house, context.say)


@parts_of.register
async def _offer(offer: looking_up.Offer, db: Reader, context: Context) -> list[Part]:
    return offer_parts(offer)


@app_commands.command()
@app_commands.autocomplete(topic=suggest_topics, rules=suggest_presets)
async def rule(interaction: Interaction, topic: str = "", rules: str = "", private: bool = False) -> None:
    # An id comes from the list, and says nothing of the user's language.
    words = topic if topic and topic not in entries() else "/rule"
    notes = await house_notes.of_server(interaction.client.db, server_id_of(interaction))
    look_up = partial(looking_up.rule, {"topic": topic, "rules": rules}, notes=notes)
    await send_reply(interaction.client, interaction, words, look_up, private)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(rule)

"""/practice: private puzzles without end."""

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.tree import choices
from cogs.quiz.practice import ANY, serve_puzzle
from rules.puzzles import Topic


@app_commands.command()
@app_commands.choices(topic=choices("puzzle.topic", Topic))
async def practice(interaction: Interaction, topic: str = ANY) -> None:
    await serve_puzzle(interaction, topic)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(practice)

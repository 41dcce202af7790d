"""/practice: private puzzles without end."""

from discord import app_commands

from bot.client import Shinpan
from bot.context import Interaction
from bot.quiz.practice import ANY, serve_puzzle
from bot.ui.tree import choices
from rules.puzzles import Topic


@app_commands.command()
@app_commands.choices(topic=choices("puzzle.topic", Topic))
async def practice(interaction: Interaction, topic: str = ANY) -> None:
    await serve_puzzle(interaction, topic)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(practice)

"""/practice: private puzzles without end, or an exam."""

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.tree import choices
from bot.quiz.dealing import ANY
from cogs.quiz.exam import open_exam
from cogs.quiz.practice import serve_puzzle
from rules.puzzles import Topic


@app_commands.command()
@app_commands.choices(topic=choices("puzzle.topic", Topic))
async def practice(interaction: Interaction, topic: str = ANY, exam: bool = False) -> None:
    await (open_exam if exam else serve_puzzle)(interaction, topic)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(practice)

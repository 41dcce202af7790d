"""/language: the language in which the bot answers one user."""

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import send
from bot.discord.tree import choices
from bot.storage import users
from config.messages import Language

AUTOMATIC = "auto"


@app_commands.command()
@app_commands.choices(language=choices("language.name", [*Language, AUTOMATIC]))
async def language(interaction: Interaction, language: str) -> None:
    chosen = None if language == AUTOMATIC else Language(language)
    async with interaction.client.db.transaction() as tx:
        await users.set_language(tx, interaction.user.id, chosen)
    say = (await interaction.client.context(interaction)).say
    await send(interaction, say("language.chosen" if chosen else "language.automatic"), private=True)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(language)

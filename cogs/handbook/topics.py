"""The handbook's topics, as a command offers them."""

from bot.discord.context import Context, Interaction
from bot.discord.suggestions import suggestions
from bot.handbook.entry import title
from bot.handbook.names import entries_like


@suggestions
def suggest_topics(interaction: Interaction, context: Context, typed: str) -> list[tuple[str, str]]:
    return [(title(topic, context.say), topic) for topic in entries_like(typed)]

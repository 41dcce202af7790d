"""The handbook's topics, as a command offers them."""

from bot.context import Context, Interaction
from bot.ui.suggestions import suggestions
from config.handbook import TOPICS


@suggestions
def suggest_topics(interaction: Interaction, context: Context, typed: str) -> list[tuple[str, str]]:
    titles = ((context.say(f"topic.{name}.title"), name) for name in TOPICS)
    return [(title, name) for title, name in titles if typed.casefold() in f"{title} {name}".casefold()]

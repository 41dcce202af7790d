"""The presets, as a command offers them."""

from bot.discord.context import Context, Interaction
from bot.discord.suggestions import suggestions
from config.presets import PRESETS


@suggestions
def suggest_presets(interaction: Interaction, context: Context, typed: str) -> list[tuple[str, str]]:
    """Text that is no part of a preset's name, such as a preset with changes, is offered as it stands."""
    wanted = typed.strip().casefold()
    titles = {preset: context.say.format_field(preset, "") for preset in PRESETS.values()}
    found = [
        (title, preset.name)
        for preset, title in titles.items()
        if any(wanted in name.casefold() for name in (title, preset.name, *preset.aliases))
    ]
    return found or [(typed, typed)]

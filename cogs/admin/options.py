"""A preset, a ruleset option and its value, as a command offers and reads them."""

from collections.abc import Iterable
from contextlib import suppress

from bot.admin.presets import named_preset
from bot.discord.context import Context, Interaction
from bot.discord.suggestions import suggestions
from bot.parsing.lexicon import squash
from bot.parsing.rulesets import preset_names, read_option, read_value
from bot.text.phrasebook import Phrasebook
from cogs.admin.wording import menu_label
from config.messages import Language, catalogue
from config.presets import PRESETS, HouseRules
from rules.core.errors import InputError
from rules.core.ruleset import OPTIONS, Option, Value, spell

SERVER = "server"  # in place of a preset: a channel follows the server again


def read_preset(text: str) -> HouseRules | None:
    """None for the server's rules."""
    labels = (catalogue(language)["switch.choice.server"] for language in Language)
    return None if squash(text) in map(squash, [SERVER, *labels]) else named_preset(text)


def read_setting(say: Phrasebook, option_text: str, value_text: str) -> tuple[Option, Value]:
    """Discord sends a suggestion's label in place of its value when a command is pasted or edited."""
    option = read_option(option_text)
    for key in filter(say.sentences.get, [f"option.{option.name}.any", f"menu.{option.name}.any"]):
        before, _, after = say(key, value="|").casefold().partition("|")
        value_text = value_text.casefold().removeprefix(before).removesuffix(after)
    named = (value for value in option.values.values() if isinstance(value, str) or not option.free)
    labelled = {
        squash(label): value
        for value in named
        for label in (say.rule(option.name, value), menu_label(say, option.name, value))
    }
    typed = squash(value_text)
    return option, labelled[typed] if typed in labelled else read_value(option, value_text)


def _matching(pairs: list[tuple[str, str]], typed: str) -> list[tuple[str, str]]:
    wanted = squash(typed)
    return [pair for pair in pairs if any(wanted in squash(text) for text in pair)]


@suggestions
def suggest_switches(interaction: Interaction, context: Context, typed: str) -> list[tuple[str, str]]:
    say, wanted = context.say, squash(typed)
    presets = (it for it in PRESETS.values() if any(wanted in squash(name) for name in preset_names(it)))
    following = _matching([(say("switch.choice.server"), SERVER)], typed)
    return [*((say.format_field(preset, ""), preset.name) for preset in presets), *following]


@suggestions
def suggest_options(interaction: Interaction, context: Context, typed: str) -> list[tuple[str, str]]:
    """The house changes come first. Another name for an option, or a slip, finds it too."""
    names = sorted(OPTIONS, key=lambda name: name not in context.house.changes)
    if found := _matching([(context.say.option(name), name) for name in names], typed):
        return found
    try:
        name = read_option(typed).name
    except InputError as error:
        name = str(error.details["nearest"])
    return [(context.say.option(name), name)]


@suggestions
def suggest_values(interaction: Interaction, context: Context, typed: str) -> list[tuple[str, str]]:
    try:
        option = read_option(interaction.namespace.option or "")
    except InputError:
        return []

    def labelled(values: Iterable[Value]) -> list[tuple[str, str]]:
        return [(menu_label(context.say, option.name, value), spell(value)) for value in values]

    pairs = labelled(option.offered(context.house.rules).values())
    found = _matching(pairs, typed)
    if option.free:
        with suppress(InputError):
            found = list(dict.fromkeys([*labelled([read_value(option, typed)]), *found]))
    return found or pairs

"""A client may send a suggestion's label in place of its value, so every label reads back."""

import pytest

from bot.discord.context import LOCALES
from bot.handbook.names import entry_named, find_topic
from bot.parsing.rulesets import read_option, read_rules
from bot.quiz import clock, zones
from bot.text.phrasebook import Phrasebook
from cogs.admin.options import read_preset, read_setting
from config.handbook import entries
from config.presets import GENERAL
from rules.core.ruleset import OPTIONS

# For each autocomplete: how its option is read, and what to type to be offered everything.
READERS = {
    ("rule", "topic"): (entry_named, list(entries())),
    ("ruleset note", "topic"): (find_topic, ["", "kan"]),
    ("ruleset use", "preset"): (read_preset, [""]),
    ("ruleset set", "option"): (read_option, list(OPTIONS)),
    ("waits", "rules"): (lambda text: read_rules(text, GENERAL), [""]),
    ("setup daily", "time"): (clock.read_time, [""]),
    ("setup daily", "timezone"): (zones.read_zone, ["", "tokyo", "america", "utc+5:30", "東京"]),
}


@pytest.fixture(params=["en-US", "ja", "zh-CN", "zh-TW"])
def say(request, chat):
    chat.set_locale(request.param)
    return Phrasebook(next(language for locale, language in LOCALES.items() if locale.value == request.param))


async def test_labels(chat, say):
    for (command, option), (read, typed) in READERS.items():
        offered = {}
        for text in typed:
            offered |= await chat.suggest(command, option, text, who=chat.admin)
        assert offered and [label for label, value in offered.items() if read(label) != read(value)] == []


async def test_the_labels_of_an_options_values(chat, say):
    for name, option in OPTIONS.items():
        offered = await chat.suggest("ruleset set", "value", "", who=chat.admin, option=name)
        assert list(offered.values()) == list(option.offered(GENERAL.rules))
        for label, value in offered.items():
            assert read_setting(say, name, label) == (option, option.parse(value))

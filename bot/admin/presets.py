"""Rules that an admin names outright."""

from bot.parsing.rulesets import read_rules
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.errors import Unreadable


def named_preset(text: str) -> HouseRules:
    """Perhaps with changes. Such words as "here" name none: they mean whatever rules they are read under."""
    one, other = (read_rules(text, under) for under in (GENERAL, HouseRules(PRESETS["tenhou"])))
    if one != other:
        raise Unreadable("admin.not_a_preset", spot=text)
    return one

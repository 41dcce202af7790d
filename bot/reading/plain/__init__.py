"""Questions in plain words, turned into the commands that ask them."""

from bot.reading.plain.language import detect_language
from bot.reading.plain.question import read_plain
from bot.reading.plain.understood import Choice, Understood, Unsure

__all__ = ["Choice", "Understood", "Unsure", "detect_language", "read_plain"]

"""The command that a reply prints under itself, which asks the same again."""

from collections.abc import Mapping

from bot.text.phrasebook import code


def written(command: str, options: Mapping[str, object]) -> str:
    """A command as Discord copies it."""
    return " ".join([f"/{command}", *(f"{name}:{value}" for name, value in options.items() if value)])


def command_line(command: str) -> str:
    return f"-# {code(command)}"

"""The rules commands, such as /waits and /win, each made from its question's fields."""

from functools import partial
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Context, Interaction
from bot.discord.presets import suggest_presets
from bot.discord.replies import send_reply
from bot.discord.suggestions import suggestions
from bot.discord.tree import Command
from bot.parsing.options import OptionField, option_fields
from bot.service.dispatch import run
from bot.service.examples import EXAMPLES
from bot.service.seen_questions import run_on_picture
from cogs.referee.pictures import see
from config.messages import Language, catalogue
from rules.rulings.questions import QUESTIONS, Question


def _parameter(name: str, annotation: Any, required: bool = False) -> Parameter:
    default = Parameter.empty if required else None
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def _annotation(field: OptionField) -> Any:
    if field.bounds:
        return app_commands.Range[int, field.bounds.low, field.bounds.high]
    return bool if field.type is bool else str


def _suggest(field: OptionField) -> Any:
    """Fixed choices would refuse a pasted `by:ron`, as Discord compares it with the name that it shows."""

    @suggestions
    def suggest(interaction: Interaction, context: Context, typed: str) -> list[tuple[str, str]]:
        labels = [(context.say(f"command.choice.{value}"), value) for value in field.choices]
        return [it for it in labels if typed.casefold() in " ".join(it).casefold()] or [(typed, typed)]

    return suggest


def _as_typed(field: OptionField, value: object) -> str:
    """A client may send a suggestion's label in place of its value."""
    labelled = (
        it
        for it in field.choices
        for language in Language
        if catalogue(language)[f"command.choice.{it}"] == value
    )
    return next(labelled, str(value))


def _command(kind: type[Question]) -> Command:
    fields = {field.attribute: field for field in option_fields(kind)}

    async def ask(
        interaction: Interaction,
        rules: str | None,
        private: bool | None,
        picture: discord.Attachment | None = None,
        **values: object,
    ) -> None:
        given = ((fields[name], value) for name, value in values.items() if value is not None)
        options = {field.name: _as_typed(field, value) for field, value in given} | {"rules": rules or ""}
        bot = interaction.client
        runner = partial(run_on_picture, await see(bot, interaction, picture)) if picture else run
        await send_reply(
            bot, interaction, f"/{kind.command}", partial(runner, kind.command, options), private
        )

    # discord.py learns a command's options from its callback's signature. A picture can stand for the hand.
    own = [_parameter(name, _annotation(it), it.required and name != "hand") for name, it in fields.items()]
    if "hand" in fields:
        own.insert(1, _parameter("picture", discord.Attachment))
    ask.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            _parameter("interaction", Interaction, required=True),
            *own,
            _parameter("rules", str),
            _parameter("private", bool),
        ]
    )
    app_commands.rename(**{name: field.name for name, field in fields.items()})(ask)
    offered = {name: _suggest(field) for name, field in fields.items() if field.choices}
    app_commands.autocomplete(rules=suggest_presets, **offered)(ask)
    return app_commands.command(name=kind.command, extras={"example": EXAMPLES[kind.command]})(ask)


async def setup(bot: Shinpan) -> None:
    for kind in QUESTIONS.values():
        bot.tree.add_command(_command(kind))

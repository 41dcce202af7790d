"""/waits, /riichi, /kan, /furiten, /win and /table, each made from its question's fields."""

from functools import partial
from inspect import Parameter, Signature
from typing import Any

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.presets import suggest_presets
from bot.discord.replies import send_reply
from bot.discord.tree import Command, choices
from bot.parsing.options import OptionField, option_fields
from bot.service.dispatch import run
from bot.service.examples import EXAMPLES
from rules.rulings.questions import QUESTIONS, Question


def _parameter(name: str, annotation: Any, required: bool = False) -> Parameter:
    default = Parameter.empty if required else None
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def _annotation(field: OptionField) -> Any:
    if field.bounds:
        return app_commands.Range[int, field.bounds.low, field.bounds.high]
    return bool if field.type is bool else str


def _command(kind: type[Question]) -> Command:
    fields = {field.attribute: field for field in option_fields(kind)}

    async def ask(
        interaction: Interaction, rules: str | None, private: bool | None, **values: object
    ) -> None:
        options = {fields[name].name: str(value) for name, value in values.items() if value is not None}
        ruling = partial(run, kind.command, options | {"rules": rules or ""})
        await send_reply(interaction.client, interaction, f"/{kind.command}", ruling, private)

    # discord.py learns a command's options from its callback's signature.
    ask.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            _parameter("interaction", Interaction, required=True),
            *(_parameter(name, _annotation(field), field.required) for name, field in fields.items()),
            _parameter("rules", str),
            _parameter("private", bool),
        ]
    )
    offered = {
        name: choices("command.choice", field.choices) for name, field in fields.items() if field.choices
    }
    app_commands.choices(**offered)(ask)
    app_commands.rename(**{name: field.name for name, field in fields.items()})(ask)
    app_commands.autocomplete(rules=suggest_presets)(ask)
    return app_commands.command(name=kind.command, extras={"example": EXAMPLES[kind.command]})(ask)


async def setup(bot: Shinpan) -> None:
    for kind in QUESTIONS.values():
        bot.tree.add_command(_command(kind))

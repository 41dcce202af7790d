"""Change…: the question in a form. A phone cannot paste a printed command, so this is how to correct one."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import ui

from bot.answers.retelling import option_name
from bot.discord.actions import Form, action
from bot.discord.context import Interaction
from bot.discord.messages import button_rows, clip, send
from bot.discord.printed import printed
from bot.parsing.options import OptionField, option_fields, split_command
from bot.service.rulings import ruling_on
from bot.text.phrasebook import Phrasebook
from cogs.referee.asking_again import asked_again, clicked_command, require_asker, show
from rules.core.errors import InputError
from rules.rulings.questions import QUESTIONS

MOST_MENUS = 4  # a form has five fields
LONGEST_TEXT = 3500
NOT_SAID = "-"


def _values(field: OptionField) -> tuple[str, ...]:
    return ("true", "false") if field.type is bool else field.choices


def _menu(field: OptionField, now: str, say: Phrasebook) -> ui.Select[Any]:
    labels = {NOT_SAID: say("change_form.not_said")} | {
        it: say(f"command.choice.{it}") for it in _values(field)
    }
    now = now if now in labels else NOT_SAID
    entries = [discord.SelectOption(label=label, value=it, default=it == now) for it, label in labels.items()]
    return ui.Select(custom_id=field.name, options=entries, required=False)


def _options_in(command: str) -> tuple[str, Mapping[str, str]]:
    """What was typed into a form may be anything, and then comes back as it stands."""
    try:
        return split_command(command)
    except InputError:
        name, _, typed = command.removeprefix("/").partition(" ")
        return name, {"": typed}


@action("answer.change")
async def change(interaction: Interaction, asker: str, askers_only: str = "") -> None:
    if askers_only:
        require_asker(interaction, asker)
    say = (await interaction.client.context(interaction)).say
    name, options = _options_in(clicked_command(interaction))
    fields = option_fields(QUESTIONS[name])
    picked = [] if "" in options else [field for field in fields if _values(field)][:MOST_MENUS]
    typed = [field.name for field in fields if field not in picked]
    lines = (f"{option}: {options.get(option, '')}".strip() for option in (*typed, "rules"))
    text = ui.TextInput[Any](
        custom_id="options",
        style=discord.TextStyle.paragraph,
        default=(options.get("") or "\n".join(lines))[:LONGEST_TEXT],
        max_length=LONGEST_TEXT,
    )
    menus = {field: _menu(field, options.get(field.name, ""), say) for field in picked}

    async def submitted(submission: Interaction) -> None:
        chosen = (
            f"{field.name}:{it}" for field, menu in menus.items() for it in menu.values if it != NOT_SAID
        )
        await _rule(submission, " ".join([f"/{name}", text.value, *chosen]), asker, say)

    await interaction.response.send_modal(
        Form(
            say("change_form.title"),
            submitted,
            ui.Label(text=say("change_form.options"), description=say("change_form.hint"), component=text),
            *(ui.Label(text=option_name(field, say), component=menu) for field, menu in menus.items()),
        )
    )


async def _rule(submission: Interaction, command: str, asker: str, say: Phrasebook) -> None:
    try:
        parts = await asked_again(submission, ruling_on, command=command)
    except InputError as error:
        # The form has closed, so this message keeps what was typed.
        again = change.button(say("change_form.open"), submission.user.id)
        await send(
            submission, clip(say.error(error), 300), printed(command), *button_rows([again]), private=True
        )
    else:
        await show(submission, parts, asker)

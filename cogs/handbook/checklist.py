"""“Why can't I ron?” by buttons, which end in the reason or in a form that asks for the hand."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import ui

from bot.discord.actions import Form, action
from bot.discord.context import Context, Interaction
from bot.discord.messages import Part, button_rows, send, update
from bot.discord.printed import printed, printed_in
from bot.discord.requests import Refusal
from bot.handbook.entry import as_played, title
from bot.parsing.options import read_question, split_command
from bot.service.worker import compute
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from bot.text.printing import written
from cogs.handbook.entries import context_and_rules, notes_on, printed_topic, read_on
from cogs.referee.rulings import rule_on
from config.handbook import CHECKLIST, CHECKS, entries
from config.presets import HouseRules
from rules.core.errors import InputError
from rules.rulings.questions import WinQuestion

FIRST = next(iter(CHECKS))
# Tiles that three players can hold too.
PLACEHOLDERS = {"hand": "34678p11789s (777z)", "tile": "5p", "discards": "9m 2p 1z"}
LONGEST_FIELD = 800


async def step_parts(db: Reader, context: Context, house: HouseRules, step: str = FIRST) -> list[Part]:
    """`step` is a question of the checklist, or the topic in which it ends."""
    say = context.say
    text, buttons = _question(step, say) if step in CHECKS else _reason(step, house, say)
    topic = CHECKLIST if step == FIRST else step
    return [
        f"### {title(CHECKLIST, say)}\n{text}",
        await notes_on(db, context, [topic]),
        *button_rows(buttons),
        printed_topic(CHECKLIST, house),
    ]


def _question(step: str, say: Phrasebook) -> tuple[str, list[ui.Button[Any]]]:
    progress = say("checklist.step", number=list(CHECKS).index(step) + 1, total=len(CHECKS))
    answers = (
        _go.button(say(f"checklist.{answer}"), leads_to, style=discord.ButtonStyle.primary)
        for answer, leads_to in CHECKS[step].items()
    )
    text = f"{progress}\n{say(f'checklist.question.{step}')}"
    return text, [*answers, _ask_for_hand.button(say("checklist.unsure"))]


def _reason(topic: str, house: HouseRules, say: Phrasebook) -> tuple[str, list[ui.Button[Any]]]:
    rules = (f"-# {as_played(option, house, say)}" for option in entries()[topic].options[:1])
    return "\n".join([say(f"checklist.reason.{topic}"), *rules]), [
        _ask_for_hand.button(say("checklist.check_hand"), style=discord.ButtonStyle.primary),
        read_on.button(say("checklist.read_more"), topic),
        _go.button(say("checklist.restart"), FIRST),
    ]


@action("checklist.go")
async def _go(interaction: Interaction, step: str) -> None:
    if step not in CHECKS and step not in entries():
        raise Refusal("app.outdated")
    context, house = await context_and_rules(interaction)
    await update(interaction, *await step_parts(interaction.client.db, context, house, step))


@action("checklist.hand")
async def _ask_for_hand(interaction: Interaction) -> None:
    await _open_form(interaction, {})


@action("checklist.correct")
async def _correct(interaction: Interaction) -> None:
    try:
        _, typed = split_command(printed_in(interaction))
    except InputError:
        typed = {}
    await _open_form(interaction, typed)


async def _open_form(interaction: Interaction, typed: Mapping[str, str]) -> None:
    context, house = await context_and_rules(interaction)
    say = context.say
    inputs = {
        name: ui.TextInput[Any](
            custom_id=name,
            placeholder=placeholder,
            default=typed.get(name),
            required=name != "discards",
            max_length=LONGEST_FIELD,
        )
        for name, placeholder in PLACEHOLDERS.items()
    }

    async def submitted(submission: Interaction) -> None:
        options = {name: field.value for name, field in inputs.items()} | {"by": "ron"}
        parts = await compute(_ruling, options, house, say)
        await send(submission, *parts, private=True, written_in=say.language)

    fields = (
        ui.Label(
            text=say(f"checklist.form.{name}"),
            description=say("checklist.form.notation") if name == "hand" else None,
            component=field,
        )
        for name, field in inputs.items()
    )
    await interaction.response.send_modal(Form(title(CHECKLIST, say), submitted, *fields))


def _ruling(options: Mapping[str, str], house: HouseRules, say: Phrasebook) -> list[Part]:
    try:
        return rule_on(read_question(WinQuestion, options, house), say)
    except InputError as error:
        # The form has closed, so this message keeps what was typed.
        return [
            say.error(error),
            printed(written("win", options)),
            *button_rows([_correct.button(say("checklist.correct"))]),
            printed_topic(CHECKLIST, house),
        ]

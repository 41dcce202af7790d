"""A server's own questions, as its admins list, write, edit and delete them."""

import re
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.discord.actions import Form, action
from bot.discord.context import Interaction
from bot.discord.messages import Part, Picture, button_rows, clip, update
from bot.discord.pager import Page
from bot.discord.permissions import require_manager
from bot.discord.requests import Refusal
from bot.quiz import own
from bot.quiz.wording import as_text, hand_rows, in_bold, width
from bot.service.worker import compute
from bot.storage import questions
from bot.storage.questions import OwnQuestion
from bot.text.phrasebook import Phrasebook
from rules.core.errors import InputError

PAGE = 7
GLIMPSE, LONGEST_ENTRY = 60, 100  # two lines on a phone, and all that a menu takes
NEW = "0"
FIELDS = ("question", "right", "wrong", "explanation", "hand")
REFUSED_ID = 3100  # and up: the components that keep what a refused form held


async def admin_in(interaction: Interaction) -> tuple[int, Phrasebook]:
    return await require_manager(interaction), (await interaction.client.context(interaction)).say


def _glimpse(text: str) -> str:
    return clip(text, GLIMPSE * len(text) // width(text))


async def listing(interaction: Interaction, page: int = 0) -> list[Part]:
    server_id, say = await admin_in(interaction)
    stored = await questions.of_server(interaction.client.db, server_id)
    shown = Page(page, PAGE, len(stored))
    entries = [
        SelectOption(
            label=clip(f"{number}. {' '.join(question.text.split())}", LONGEST_ENTRY), value=str(id_)
        )
        for number, (id_, question) in enumerate(shown.of([*stored.items()]), shown.start + 1)
    ]
    adding = _write.button(say("own.add"), NEW, style=ButtonStyle.success)
    return [
        say("own.title", count=len(stored), most=own.MOST_QUESTIONS),
        "\n".join(as_text(_glimpse(it.label)) for it in entries),
        _open.menu(say("own.pick"), entries) if entries else "",
        *button_rows([adding, *shown.buttons(say, _list.button, ("board.previous", "board.next"))]),
        say("own.hint"),
    ]


def list_button(say: Phrasebook, page: int = 0) -> ui.Button[Any]:
    return _list.button(say("own.all"), page)


@action("own.list")
async def _list(interaction: Interaction, page: str) -> None:
    await update(interaction, *await listing(interaction, int(page)))


async def _stored(interaction: Interaction, server_id: int, question_id: str) -> OwnQuestion:
    if question := await questions.load(interaction.client.db, server_id, int(question_id)):
        return question
    raise Refusal("own.deleted_meanwhile")


async def _show(interaction: Interaction, question_id: str, note: str = "") -> None:
    server_id, say = await admin_in(interaction)
    question = await _stored(interaction, server_id, question_id)
    choices = (f"{'⬜' if at else '🟩'} {as_text(it)}" for at, it in enumerate(question.choices))
    picture = await compute(lambda: Picture.of(hand_rows(question.hand, say))) if question.hand else ""
    page = [*await questions.of_server(interaction.client.db, server_id)].index(int(question_id)) // PAGE
    buttons = ui.ActionRow[ui.LayoutView](
        _write.button(say("own.edit"), question_id, style=ButtonStyle.primary),
        _confirm.button(say("own.delete"), question_id, page),
        list_button(say, page),
    )
    texts = in_bold(question.text), picture, "\n".join(choices), as_text(question.explanation)
    await update(interaction, note, ui.Separator() if note else "", *texts, buttons)


_open = action("own.open")(_show)


@action("own.confirm")
async def _confirm(interaction: Interaction, question_id: str, page: str) -> None:
    server_id, say = await admin_in(interaction)
    question = await _stored(interaction, server_id, question_id)
    delete = _delete.button(say("own.yes"), question_id, page, style=ButtonStyle.danger)
    asking = ui.Section[ui.LayoutView](say("own.sure"), accessory=delete)
    await update(
        interaction, asking, as_text(question.text), ui.ActionRow(_open.button(say("own.keep"), question_id))
    )


@action("own.delete")
async def _delete(interaction: Interaction, question_id: str, page: str) -> None:
    server_id, say = await admin_in(interaction)
    async with interaction.client.db.transaction() as tx:
        await questions.delete(tx, server_id, int(question_id))
    await update(interaction, say("own.deleted"), *await listing(interaction, int(page)))


def _typed_before(message: discord.Message | None) -> dict[str, str]:
    """What the refused form in this message held. `as_text` put a backslash before each sign."""
    texts = {
        it.id: it.content
        for it in (message.components if message else ())
        if isinstance(it, discord.TextDisplay)
    }
    kept = {name: texts[REFUSED_ID + at] for at, name in enumerate(FIELDS) if REFUSED_ID + at in texts}
    return {name: re.sub(r"\\(.)", r"\1", text) for name, text in kept.items()}


async def write(interaction: Interaction, question_id: str) -> None:
    server_id, say = await admin_in(interaction)
    typed = _typed_before(interaction.message)
    if not typed and question_id != NEW:
        it = await _stored(interaction, server_id, question_id)
        values = it.text, it.choices[0], "\n".join(it.choices[1:]), it.explanation, it.hand
        typed = dict(zip(FIELDS, values, strict=True))
    longest = own.LONGEST | {"wrong": (own.LONGEST["wrong"] + 1) * own.MOST_WRONG}
    inputs = {
        name: ui.TextInput[Form](
            custom_id=name,
            default=typed.get(name) or None,
            max_length=longest[name],
            required=name not in ("explanation", "hand"),
            style=discord.TextStyle.short if name in ("right", "hand") else discord.TextStyle.paragraph,
        )
        for name in FIELDS
    }

    async def submitted(submission: Interaction) -> None:
        await _save(submission, question_id, [it.value for it in inputs.values()])

    labelled = (ui.Label[Form](text=say(f"own.field.{name}"), component=it) for name, it in inputs.items())
    title = say("own.add" if question_id == NEW else "own.edit")
    await interaction.response.send_modal(Form(title, submitted, *labelled))


_write = action("own.write")(write)


async def _save(interaction: Interaction, question_id: str, typed: list[str]) -> None:
    (server_id, say), (text, right, wrong, explanation, hand) = await admin_in(interaction), typed
    try:
        question = await compute(own.read_question, text, right, wrong.splitlines(), explanation, hand)
        async with interaction.client.db.transaction() as tx:
            if not await questions.change(tx, server_id, int(question_id), question):
                await own.take_in(tx, server_id, [question])
                stored = await questions.of_server(tx, server_id)
                question_id = next(str(id_) for id_, it in stored.items() if it == question)
    except InputError as fault:
        kept: list[Part] = []
        for at, (name, text) in enumerate(zip(FIELDS, typed, strict=True)):
            if text.strip():
                kept += [f"-# {say(f'own.field.{name}')}", ui.TextDisplay(as_text(text), id=REFUSED_ID + at)]
        again = _write.button(say("own.correct"), question_id, style=ButtonStyle.primary)
        await update(interaction, say("own.not_saved", fault=say.error(fault)), ui.ActionRow(again), *kept)
    else:
        await _show(interaction, question_id, say("own.saved"))

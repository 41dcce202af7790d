"""An answer as a Discord message, and its buttons, which read the question back from that message."""

from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any

import discord
from discord import ui

from bot.answers import referee
from bot.answers.answer import Answer
from bot.discord.actions import LONGEST_ID, action
from bot.discord.context import Context, Interaction
from bot.discord.messages import LONGEST_MESSAGE, Part, Picture, button_rows, pages, send, update
from bot.discord.pager import Page
from bot.discord.printed import printed, printed_in
from bot.discord.replies import parts_of
from bot.parsing.asked import Asked
from bot.parsing.options import print_command, read_command
from bot.pictures.model import ROWS_A_PAGE
from bot.service.rulings import Ruling
from bot.service.worker import compute
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from config.presets import GENERAL, PRESETS

SHORT_COMMAND = 400  # up to here a command is kept, even if an overlong answer must give way
MOST_FOLLOW_UPS = 15


def render(answer: Answer, say: Phrasebook, asked: Asked | None = None, page: int = 0) -> list[Part]:
    """Without `asked` there is no printed command and no component. It draws, so keep it off the loop."""
    shown = Page(page, ROWS_A_PAGE, len(answer.rows))
    rows = shown.of(answer.rows)
    parts: list[Part] = [answer.above_picture, Picture.of(rows) if rows else "", answer.below_picture]
    if asked is None:
        return parts
    command = printed(print_command(asked))
    if len(command.content) > max(LONGEST_MESSAGE - len(answer.text), SHORT_COMMAND):
        return parts
    return [*parts, command, *_controls(answer, say, asked, shown)]


@parts_of.register
async def _ruling_parts(ruling: Ruling, db: Reader, context: Context) -> list[Part]:
    return await compute(render, ruling.answer, context.say, ruling.asked)


def rule_on(asked: Asked, say: Phrasebook, page: int = 0) -> list[Part]:
    """The ruling, rendered. Keep it off the loop."""
    return render(referee.answer(asked, say), say, asked, page)


def ruling_button(label: str) -> ui.Button[Any]:
    """Rules privately on the command that its message prints as code in the component COMMAND_ID."""
    return _follow_up.button(label)


def _controls(answer: Answer, say: Phrasebook, asked: Asked, page: Page) -> list[Part]:
    labels = {tuple(chain(*follow_up.options.items())): follow_up.label for follow_up in answer.follow_ups}
    follow_ups = [
        _follow_up.button(label, *changes, style=discord.ButtonStyle.primary)
        for changes, label in labels.items()
        if len(_follow_up.custom_id(*changes)) <= LONGEST_ID
    ]
    buttons: list[ui.Button[Any]] = []
    if answer.details:
        buttons.append(_why.button(say("app.why")))
    buttons += page.buttons(say, _turn_page.button)
    others = (
        discord.SelectOption(label=say.format_field(preset, ""), value=preset.name)
        for preset in PRESETS.values()
        if preset is not asked.house.preset or asked.house.changes
    )
    return [
        *button_rows(follow_ups[:MOST_FOLLOW_UPS]),
        *button_rows(buttons),
        _other_rules.menu(say("app.other_rules"), others),
    ]


async def _ask_again(
    interaction: Interaction, changes: Mapping[str, str], show: Callable[[Asked, Phrasebook], list[Part]]
) -> list[Part]:
    """Puts the question printed in the clicked message once more, with these options changed."""
    text = printed_in(interaction)
    say = (await interaction.client.context(interaction)).say
    return await compute(lambda: show(read_command(text, GENERAL, changes), say))


async def _replace(interaction: Interaction, parts: list[Part]) -> None:
    """An answer that is followed by another feature's components, such as a quiz's, must stay."""
    last = interaction.message.components[-1] if interaction.message else None
    if isinstance(last, discord.ActionRow) and last.children[0].custom_id == _other_rules.name:
        await update(interaction, *parts)
    else:
        await send(interaction, *parts, private=True)


@action("again")  # short, to leave room for the changes
async def _follow_up(interaction: Interaction, *changes: str) -> None:
    options = dict(zip(changes[::2], changes[1::2], strict=True))
    await _replace(interaction, await _ask_again(interaction, options, rule_on))


@action("answer.page")
async def _turn_page(interaction: Interaction, page: str) -> None:
    parts = await _ask_again(interaction, {}, lambda asked, say: rule_on(asked, say, int(page)))
    await _replace(interaction, parts)


@action("answer.rules")
async def _other_rules(interaction: Interaction, preset: str) -> None:
    await _replace(interaction, await _ask_again(interaction, {"rules": preset}, rule_on))


@action("answer.why")
async def _why(interaction: Interaction) -> None:
    def details(asked: Asked, say: Phrasebook) -> list[Part]:
        return [*pages(referee.answer(asked, say).details)] or [say("app.outdated")]

    # A user-installed app may send five follow-ups.
    for text in (await _ask_again(interaction, {}, details))[:5]:
        await send(interaction, text, private=True)

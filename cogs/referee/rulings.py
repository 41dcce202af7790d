"""An answer as a Discord message, and its buttons, which read the question back from that message."""

from itertools import chain
from typing import Any

import discord
from discord import ui

from bot.answers import referee
from bot.answers.answer import Answer
from bot.answers.fitting import fitted
from bot.discord.actions import LONGEST_ID, action
from bot.discord.context import Context, Interaction
from bot.discord.messages import LONGEST_MESSAGE, Part, Picture, button_rows, pages, send
from bot.discord.pager import Page
from bot.discord.printed import printed
from bot.discord.replies import parts_of
from bot.parsing.asked import Asked
from bot.parsing.options import print_command, read_command
from bot.pictures.grid import draw_grid
from bot.service.rulings import Ruling, ruling_on
from bot.service.worker import compute
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from bot.text.printing import command_line
from cogs.referee import carried
from cogs.referee.asking_again import asked_again, clicked_command, show
from cogs.referee.change_form import change
from config.presets import GENERAL

SHORT_COMMAND = 400  # up to here a command is kept, even if an overlong answer must give way
MOST_FOLLOW_UPS = 15
MOST_FOLLOW_UP_MESSAGES = 5  # for a user-installed app


def render(
    answer: Answer, say: Phrasebook, asked: Asked | None = None, page: int = 0, asker: int = 0
) -> list[Part]:
    """Without `asked` there is no printed command and no component. It draws, so keep it off the loop."""
    if command := print_command(asked) if asked else "":
        answer = _for_a_phone(answer, command)
    shown = Page(page, answer.rows_a_page, len(answer.rows))
    rows = shown.of(answer.rows)
    grid = Picture(draw_grid(answer.grid), answer.grid.alt) if answer.grid else ""
    parts: list[Part] = [answer.above_picture, Picture.of(rows) if rows else grid, answer.below_picture]
    if asked is None:
        return parts
    presets = referee.other_presets(asked)
    names = [preset.name for preset in presets]
    if not (values := carried.in_values(command, names)):
        line = printed(command)
        if len(line.content) > max(LONGEST_MESSAGE - len(answer.text), SHORT_COMMAND):
            return parts
        parts.append(line)
    entries = (
        discord.SelectOption(label=say.format_field(preset, ""), value=value)
        for preset, value in zip(presets, values or names, strict=True)
    )
    return [*parts, *_buttons(answer, say, shown, asker), _other_rules.menu(say("app.other_rules"), entries)]


def _for_a_phone(answer: Answer, command: str) -> Answer:
    return fitted(answer, command_line(command) if len(command) <= carried.LONGEST_PRINTED else "")


@parts_of.register
async def _ruling_parts(ruling: Ruling, db: Reader, context: Context) -> list[Part]:
    return await compute(render, ruling.answer, context.say, ruling.asked, 0, context.user_id)


def rule_on(asked: Asked, say: Phrasebook, page: int = 0) -> list[Part]:
    """The ruling, rendered. Keep it off the loop."""
    return render(referee.answer(asked, say), say, asked, page)


def ruling_button(label: str) -> ui.Button[Any]:
    """Rules privately on the command that its message prints as code in the component COMMAND_ID."""
    return _follow_up.button(label)


def _buttons(answer: Answer, say: Phrasebook, page: Page, asker: int) -> list[Part]:
    labels = {tuple(chain(*follow_up.options.items())): follow_up.label for follow_up in answer.follow_ups}
    follow_ups = [
        _follow_up.button(label, *changes, style=discord.ButtonStyle.primary)
        for changes, label in labels.items()
        if len(_follow_up.custom_id(*changes)) <= LONGEST_ID
    ]
    buttons = [_why.button(say("app.why"))] if answer.details else []
    buttons += [change.button(say("change_form.open"), asker), *page.buttons(say, _turn_page.button)]
    return [*button_rows(follow_ups[:MOST_FOLLOW_UPS]), *button_rows(buttons)]


@action("again")  # short, to leave room for the changes
async def _follow_up(interaction: Interaction, *changes: str) -> None:
    options = dict(zip(changes[::2], changes[1::2], strict=True))
    await show(interaction, await asked_again(interaction, ruling_on, options))


@action(carried.MENU)
async def _other_rules(interaction: Interaction, value: str) -> None:
    await show(interaction, await asked_again(interaction, ruling_on, {"rules": carried.preset_in(value)}))


@action("answer.page")
async def _turn_page(interaction: Interaction, page: str) -> None:
    command, say = clicked_command(interaction), (await interaction.client.context(interaction)).say
    await show(interaction, await compute(lambda: rule_on(read_command(command, GENERAL), say, int(page))))


@action("answer.why")
async def _why(interaction: Interaction) -> None:
    command, say = clicked_command(interaction), (await interaction.client.context(interaction)).say
    asked = await compute(read_command, command, GENERAL)
    answer = _for_a_phone(await compute(referee.answer, asked, say), print_command(asked))
    for text in pages(answer.details)[:MOST_FOLLOW_UP_MESSAGES] or [say("app.outdated")]:
        await send(interaction, text, private=True)

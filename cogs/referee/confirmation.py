"""The confirmation screen, and the buttons that ask which was meant. Both turn into the ruling in place."""

from typing import Any

import discord
from discord import ui

from bot.discord.actions import action
from bot.discord.context import Context, Interaction
from bot.discord.messages import LONGEST_MESSAGE, Part, Picture, button_rows
from bot.discord.printed import FIRST_CHOICE_ID, printed, printed_in
from bot.discord.replies import parts_of
from bot.discord.requests import Refusal
from bot.parsing.asked import Asked
from bot.parsing.options import print_command, read_command
from bot.service.confirmation import Confirmation, DoubtfulTile, confirm, with_tile_corrected
from bot.service.dispatch import reply_to
from bot.service.reply import Reply
from bot.service.rulings import AskingBack, ruling_on
from bot.service.worker import compute
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from cogs.referee.asking_again import asked_again, require_asker, show
from cogs.referee.change_form import change
from rules.core.errors import TooLong
from rules.core.tiles import parse

MOST_CORRECTIONS = 10
MOST_CHOICES = 20
_PRIMARY = discord.ButtonStyle.primary


def _check_room(*texts: str) -> None:
    """A command that was cut short would ask something else."""
    if sum(map(len, texts)) > LONGEST_MESSAGE:
        raise TooLong("too_long_to_confirm")


def _change_button(context: Context) -> ui.Button[Any]:
    return change.button(context.say("change_form.open"), context.user_id, "only")


@parts_of.register
async def _confirmation(shown: Confirmation, db: Reader, context: Context) -> list[Part]:
    say, asker = context.say, context.user_id
    _check_room(shown.text)
    corrections = [
        _correct.button(
            say("confirm.instead", seen=it.tile, meant=meant), asker, at, it.option, it.tile, meant
        )
        for rank in range(2)
        for at, it in enumerate(shown.doubtful)
        for meant in it.alternatives[rank : rank + 1]
    ]
    rivals = list(enumerate(shown.others.items(), FIRST_CHOICE_ID))
    right = _confirmed.button(say("confirm.right"), asker, style=discord.ButtonStyle.success)
    return [
        "\n".join(shown.lines),
        await compute(Picture.of, shown.rows) if shown.rows else "",
        *button_rows([right, _change_button(context)]),
        *button_rows([_choose.button(label, at, asker) for at, (_, label) in rivals]),
        *button_rows(corrections[:MOST_CORRECTIONS]),
        printed(print_command(shown.asked)),
        *(printed(command, at) for at, (command, _) in rivals),
    ]


@parts_of.register
async def _asking_back(asking: AskingBack, db: Reader, context: Context) -> list[Part]:
    labels, asker = list(asking.choices.values())[:MOST_CHOICES], context.user_id
    if asking.asked:
        _check_room(asking.question, command := print_command(asking.asked))
        ways = [_take_way.button(label, asker, at, style=_PRIMARY) for at, label in enumerate(labels)]
        picture = await compute(Picture.of, asking.rows) if asking.rows else ""
        return [asking.question, picture, *button_rows([*ways, _change_button(context)]), printed(command)]
    _check_room(asking.text)
    choices = (
        _choose.button(label, at, asker, style=_PRIMARY) for at, label in enumerate(labels, FIRST_CHOICE_ID)
    )
    commands = (printed(command, at) for at, command in enumerate(asking.choices, FIRST_CHOICE_ID))
    return [asking.question, *button_rows(list(choices)), *commands]


@action("confirm.right")
async def _confirmed(interaction: Interaction, asker: str) -> None:
    require_asker(interaction, asker)
    await show(interaction, await asked_again(interaction, ruling_on), asker)


@action("confirm.way")
async def _take_way(interaction: Interaction, asker: str, number: str) -> None:
    """The same question has the same ways, so a number is enough to name one."""

    def that_way(asked: Asked, say: Phrasebook) -> Reply:
        asking = ruling_on(asked, say)
        if not isinstance(asking, AskingBack) or int(number) >= len(asking.choices):
            raise Refusal("app.outdated")
        return ruling_on(read_command(list(asking.choices)[int(number)], asked.house), say)

    require_asker(interaction, asker)
    await show(interaction, await asked_again(interaction, that_way), asker)


@action("ask.choice")
async def _choose(interaction: Interaction, component_id: str, asker: str = "0") -> None:
    if int(asker):
        require_asker(interaction, asker)
    context = await interaction.client.context(interaction)
    reply = await compute(reply_to, printed_in(interaction, int(component_id)), context.house, context.say)
    await show(interaction, await parts_of(reply, interaction.client.db, context), asker)


def _still_doubtful(interaction: Interaction, settled: str) -> list[DoubtfulTile]:
    """The other doubts of the clicked message, as its buttons hold them."""
    components = interaction.message.components if interaction.message else []
    buttons = (it for row in components if isinstance(row, discord.ActionRow) for it in row.children)
    doubts: dict[str, DoubtfulTile] = {}
    for name, *arguments in (str(button.custom_id).split(":") for button in buttons):
        if name == _correct.name and arguments[1] != settled:
            _, at, option, seen, meant = arguments
            earlier = doubts[at].alternatives if at in doubts else ()
            doubts[at] = DoubtfulTile(option, parse(seen)[0], earlier + parse(meant))
    return list(doubts.values())


@action("confirm.tile")
async def _correct(interaction: Interaction, asker: str, at: str, option: str, seen: str, meant: str) -> None:
    def corrected(asked: Asked, say: Phrasebook) -> Reply:
        asked = with_tile_corrected(asked, option, *parse(seen + meant))
        left = _still_doubtful(interaction, at)
        return confirm(asked, say, doubtful=left) if left else ruling_on(asked, say)

    require_asker(interaction, asker)
    await show(interaction, await asked_again(interaction, corrected), asker)

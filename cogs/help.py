"""/help: what to ask, and how to type a hand."""

from discord import app_commands, ui
from discord.utils import as_chunks

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Picture, button_rows, send
from bot.discord.replies import send_reply
from bot.pictures.model import Face, Group, Row
from bot.service.examples import EXAMPLES
from bot.service.worker import compute
from bot.text.phrasebook import Phrasebook, code
from cogs.handbook.entries import contents_parts
from rules.core.tiles import parse

EXAMPLES_A_ROW = 3  # as many buttons as fit across a phone


def _faces(mpsz: str) -> Group:
    return tuple(Face(tile) for tile in parse(mpsz))


def _notation(say: Phrasebook) -> Picture:
    """One row for each line of `help.notation`."""
    (one, *run), (three, _) = _faces("123p"), _faces("33s")
    called = (Face(one.tile, sideways=True), *run)
    closed = (Face(None), three, three, Face(None))
    return Picture.of(
        [
            Row((_faces("123m"), _faces("406p"), _faces("789s")), say("help.alt.suits")),
            Row((_faces("1234z"), _faces("567z")), say("help.alt.honours")),
            Row((called, closed), say("help.alt.melds")),
        ]
    )


@app_commands.command(name="help")
async def show_help(interaction: Interaction) -> None:
    say = (await interaction.client.context(interaction)).say
    questions = (f"{say(f'help.question.{name}')}\n{code(example)}" for name, example in EXAMPLES.items())
    examples = (try_example.button(f"/{name}", name) for name in EXAMPLES)
    await send(
        interaction,
        say("help.notation"),
        await compute(_notation, say),
        say("ask.how", example=code(say("ask.example"))),
        *button_rows([try_words.button(say("ask.try")), open_handbook.button(say("handbook.contents"))]),
        "\n".join([say("help.questions"), *questions, say("help.options")]),
        *(ui.ActionRow(*row) for row in as_chunks(examples, EXAMPLES_A_ROW)),
        ui.Separator(),
        ui.ActionRow(other_commands.button(say("help.more"))),
        say("help.admins"),
        private=True,
    )


@action("help.example")
async def try_example(interaction: Interaction, name: str) -> None:
    await send_reply(interaction.client, interaction, EXAMPLES[name], private=True)


@action("help.words")
async def try_words(interaction: Interaction) -> None:
    say = (await interaction.client.context(interaction)).say
    await send_reply(interaction.client, interaction, say("ask.example"), private=True)


@action("help.handbook")
async def open_handbook(interaction: Interaction) -> None:
    context = await interaction.client.context(interaction)
    await send(interaction, *contents_parts(context.house, context.say), private=True)


@action("help.more")
async def other_commands(interaction: Interaction) -> None:
    """Every command that has no example and that members can see."""
    say = (await interaction.client.context(interaction)).say
    commands = (
        f"- `/{command.name}` {say(f'command.{command.name}.about')}"
        for command in interaction.client.tree.walk_commands()
        if not (command.parent or command.default_permissions or command.name in (*EXAMPLES, "help"))
    )
    await send(interaction, "\n".join([f"### {say('help.more')}", *commands]), private=True)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(show_help)

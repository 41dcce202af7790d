"""/compare: where two rulesets differ."""

from functools import partial

from discord import app_commands

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Context, Interaction
from bot.discord.messages import Part, button_rows, update
from bot.discord.pager import Page
from bot.discord.presets import suggest_presets
from bot.discord.printed import printed, printed_in
from bot.discord.replies import parts_of, send_reply
from bot.parsing.options import split_command
from bot.service.compare import Comparison, compare_rules
from bot.service.dispatch import run
from bot.service.worker import compute
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook

DIFFERENCES_A_PAGE = 5


@parts_of.register
async def _first_page(comparison: Comparison, db: Reader, context: Context) -> list[Part]:
    return _page(comparison, context.say, 0)


def _page(comparison: Comparison, say: Phrasebook, number: int) -> list[Part]:
    page = Page(number, DIFFERENCES_A_PAGE, len(comparison.points))
    points = "\n\n".join(page.of(comparison.points))
    return [
        comparison.heading,
        points,
        printed(comparison.command),
        *button_rows(page.buttons(say, _turn_page.button)),
    ]


@action("compare.page")
async def _turn_page(interaction: Interaction, number: str) -> None:
    context = await interaction.client.context(interaction)
    _, options = split_command(printed_in(interaction))
    comparison = await compute(compare_rules, options, context.house, context.say)
    await update(interaction, *_page(comparison, context.say, int(number)))


@app_commands.command()
@app_commands.autocomplete(other=suggest_presets, rules=suggest_presets)
async def compare(interaction: Interaction, other: str, rules: str = "", private: bool = False) -> None:
    comparing = partial(run, "compare", {"other": other, "rules": rules})
    await send_reply(interaction.client, interaction, "/compare", comparing, private)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(compare)

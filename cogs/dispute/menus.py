"""A dispute as a message: a button for the kind of mistake, a menu for the topic, a button for the case."""

import discord
from discord import ui

from bot.discord.actions import action
from bot.discord.context import Context, Interaction
from bot.discord.messages import Part, button_rows, update
from bot.discord.printed import printed, printed_in
from bot.discord.replies import parts_of
from bot.discord.requests import Refusal
from bot.disputes.ruling import Dispute, is_listed, menu, rule_on
from bot.parsing.options import split_command
from bot.parsing.rulesets import read_rules
from bot.service.worker import compute
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from config.disputes import MENUS, TOPICS, question
from config.presets import HouseRules


@parts_of.register
async def _dispute_parts(dispute: Dispute, db: Reader, context: Context) -> list[Part]:
    return _parts(dispute, context.say)


def _parts(dispute: Dispute, say: Phrasebook) -> list[Part]:
    style = discord.ButtonStyle.secondary if dispute.case else discord.ButtonStyle.primary
    choices = [_open.button(label, what, style=style) for what, label in dispute.choices.items()]
    if dispute.topic:
        rows = button_rows([*choices, _open.button(say("dispute.back"), "")])
    else:
        kinds = [_browse.button(say(f"dispute.menu.{name}"), name) for name in MENUS]
        rows = [*(ui.ActionRow(choice) for choice in choices), *button_rows(kinds)]
    return [dispute.body, printed(dispute.command), *rows]


async def _as_asked(interaction: Interaction) -> tuple[HouseRules, Phrasebook]:
    """With the rules that the clicked message prints."""
    context = await interaction.client.context(interaction)
    _, options = split_command(printed_in(interaction))
    return read_rules(options["rules"], context.house), context.say


@action("dispute.browse")
async def _browse(interaction: Interaction, name: str) -> None:
    if name not in MENUS:
        raise Refusal("app.outdated")
    house, say = await _as_asked(interaction)
    await update(
        interaction,
        f"### {say(f'dispute.menu.{name}')}",
        _open.menu(say("dispute.which"), await compute(_topics_under, name, say)),
        printed(menu(house, say).command),
        *button_rows([_open.button(say("dispute.back"), "")]),
    )


def _topics_under(name: str, say: Phrasebook) -> list[discord.SelectOption]:
    topics = (topic.id for topic in TOPICS.values() if topic.menu == name)
    return [discord.SelectOption(label=question(topic, say.language), value=topic) for topic in topics]


@action("dispute.open")
async def _open(interaction: Interaction, what: str) -> None:
    if not is_listed(what):
        raise Refusal("app.outdated")
    house, say = await _as_asked(interaction)
    await update(interaction, *_parts(await compute(rule_on, what, house, say), say))

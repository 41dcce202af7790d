"""/ruleset edit: every option by group, each with a menu of its values."""

from collections.abc import Mapping

import discord
from discord import app_commands

from bot.admin.desk import EDIT, Desk, RuledChannel
from bot.admin.wording import capitalised, example, lines, place_name
from bot.client import Shinpan
from bot.context import Interaction
from bot.ui.actions import action
from bot.ui.admin import add_ruleset_commands
from bot.ui.messages import Part, clip
from config.presets import HouseRules
from rules.ruleset import OPTIONS, Group, Option

LONGEST_DESCRIPTION = 100


def _option_menu(desk: Desk, house: HouseRules, option: Option) -> list[Part]:
    say, name = desk.say, desk.say.option(option.name)
    entries = (
        discord.SelectOption(
            label=capitalised(say.rule(option.name, value)),
            value=spelling,
            description=say("panel.as_in", preset=house.preset)
            if value == option.of(house.preset.rules)
            else None,
            default=value == option.of(house.rules),
        )
        for spelling, value in option.values.items()
    )
    label = say("panel.changed" if option.name in house.changes else "panel.unchanged", option=name)
    return [label, choose_value.menu(name, entries, desk.address, option.name)]


async def _panel(desk: Desk, shown: Group, below: Mapping[str, list[Part]] = {}) -> list[Part]:
    """`below` is what to show under an option's menu, where the admin is looking."""
    say, now = desk.say, await desk.standing()
    members = {group: [option for option in OPTIONS.values() if option.group is group] for group in Group}
    groups = (
        discord.SelectOption(
            label=say(f"group.{group}"),
            value=group,
            description=clip(say.join((say.option(it.name) for it in options), "list"), LONGEST_DESCRIPTION),
            default=group is shown,
        )
        for group, options in members.items()
    )
    title = say("panel.title", place=place_name(say, desk.place.channel_id), rules=now.house)
    parts: list[Part] = [
        lines(title, say("panel.follows") if now.follows else "", say("panel.hint")),
        open_group.menu(say("panel.group"), groups, desk.address),
        discord.ui.Separator(),
    ]
    for option in members[shown]:
        parts += [*_option_menu(desk, now.house, option), *below.get(option.name, [])]
    return [*parts, *desk.links(EDIT)]


@app_commands.command()
async def edit(interaction: Interaction, channel: RuledChannel | None = None) -> None:
    desk = await Desk.open(interaction, channel)
    await desk.show(*await _panel(desk, Group.TABLE))


@action(EDIT.name)
async def open_group(interaction: Interaction, address: str, group: str = Group.TABLE) -> None:
    desk = await Desk.open(interaction, address)
    await desk.show(*await _panel(desk, Group(group)))


@action("rules.value")
async def choose_value(interaction: Interaction, address: str, name: str, spelling: str) -> None:
    desk = await Desk.open(interaction, address)
    change = await desk.amend(lambda house: house.changed({name: OPTIONS[name].values[spelling]}))
    flip = await example(desk.say, change.before.house, change.after.house)
    await desk.show_changed(*await _panel(desk, OPTIONS[name].group, {name: flip}))


async def setup(bot: Shinpan) -> None:
    add_ruleset_commands(bot, edit)

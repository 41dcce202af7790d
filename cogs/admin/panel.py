"""/ruleset edit: every option by group, each with a menu of its values."""

from collections.abc import Mapping

import discord
from discord import app_commands

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, clip
from bot.discord.permissions import add_ruleset_commands
from cogs.admin.request import EDIT, AdminRequest, RuledChannel
from cogs.admin.wording import capitalised, example, lines, menu_label, place_name
from config.presets import HouseRules
from rules.core.ruleset import OPTIONS, Group, Option

LONGEST_DESCRIPTION = 100


def _option_menu(request: AdminRequest, house: HouseRules, option: Option) -> list[Part]:
    say, name = request.say, request.say.option(option.name)
    entries = (
        discord.SelectOption(
            label=menu_label(say, option.name, value),
            value=spelling,
            description=say("panel.as_in", preset=house.preset)
            if value == option.of(house.without(option.name).rules)
            else None,
            default=value == option.of(house.rules),
        )
        for spelling, value in option.offered(house.rules).items()
    )
    label = say("panel.changed" if option.name in house.changes else "panel.unchanged", option=name)
    played = option.of(house.rules)
    in_full = capitalised(say.rule(option.name, played))
    label = lines(label, "" if in_full == menu_label(say, option.name, played) else f"-# {in_full}")
    return [label, choose_value.menu(name, entries, request.address, option.name)]


async def _panel(request: AdminRequest, shown: Group, below: Mapping[str, list[Part]] = {}) -> list[Part]:
    """`below` is what to show under an option's menu, where the admin is looking."""
    say, now = request.say, await request.standing()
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
    title = say("panel.title", place=place_name(say, request.place.channel_id), rules=now.house)
    other_numbers = say("panel.other_numbers") if any(option.free for option in members[shown]) else ""
    parts: list[Part] = [
        lines(title, say("panel.follows") if now.follows else "", say("panel.hint"), other_numbers),
        *await request.passes_by("panel.servers_rules"),
        open_group.menu(say("panel.group"), groups, request.address),
        discord.ui.Separator(),
    ]
    for option in members[shown]:
        parts += [*_option_menu(request, now.house, option), *below.get(option.name, [])]
    return [*parts, *request.links(EDIT)]


@app_commands.command()
async def edit(interaction: Interaction, channel: RuledChannel | None = None) -> None:
    request = await AdminRequest.open(interaction, channel)
    await request.show(*await _panel(request, Group.TABLE))


@action(EDIT.name)
async def open_group(interaction: Interaction, address: str, group: str = Group.TABLE) -> None:
    request = await AdminRequest.open(interaction, address)
    await request.show(*await _panel(request, Group(group)))


@action("rules.value")
async def choose_value(interaction: Interaction, address: str, name: str, spelling: str) -> None:
    request = await AdminRequest.open(interaction, address)
    change = await request.amend(lambda house: house.changed({name: OPTIONS[name].parse(spelling)}))
    effect = await example(request.say, change.before.house, change.after.house)
    await request.show_changed(*await _panel(request, OPTIONS[name].group, {name: effect}))


async def setup(bot: Shinpan) -> None:
    add_ruleset_commands(bot, edit)

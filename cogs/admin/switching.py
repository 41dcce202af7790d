"""Replacing a place's rules whole, by a preset or a file, after asking."""

import discord

from bot.admin import editing
from bot.admin.editing import Change, Place, Standing
from bot.discord.actions import action
from bot.discord.context import Interaction
from bot.discord.messages import button_rows
from bot.discord.printed import WANTED_ID, printed, printed_in
from bot.parsing.rulesets import read_rules
from cogs.admin.request import AdminRequest
from cogs.admin.wording import FEW, difference, lines, place_name, rule_list
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.ruleset import OPTIONS, Value

SERVER = "server"  # in place of a preset: a channel follows the server again


async def switch(request: AdminRequest, wanted: HouseRules | None) -> Change | None:
    """Switches at once if no house change is lost. Otherwise it asks, and returns None."""
    now = await request.standing()
    if _dropped(now, await _played_after(request, wanted)):
        await ask(request, wanted, most=FEW)
        return None
    return await _replace(request, wanted, now.fingerprint)


async def _played_after(request: AdminRequest, wanted: HouseRules | None) -> HouseRules:
    return wanted or (await editing.standing(request.bot.db, Place(request.place.server_id))).house


def _dropped(now: Standing, after: HouseRules) -> dict[str, Value]:
    """A house change is not lost if the new rules play that way anyhow."""
    changes = now.own.changes if now.own else {}
    return {name: value for name, value in changes.items() if OPTIONS[name].of(after.rules) != value}


async def _replace(request: AdminRequest, wanted: HouseRules | None, fingerprint: str) -> Change | None:
    change = await editing.replace(
        request.bot.db, request.place, request.interaction.user.id, wanted, fingerprint
    )
    if not change:
        await ask(request, wanted, request.say("switch.meanwhile"))
    return change


async def ask(
    request: AdminRequest, wanted: HouseRules | None, lead: str = "", most: int = len(OPTIONS)
) -> None:
    """`most` limits the list of differences."""
    say, now = request.say, await request.standing()
    after = await _played_after(request, wanted)
    dropped = _dropped(now, after)
    buttons = [
        _confirm.button(
            say("switch.yes"), request.address, now.fingerprint, style=discord.ButtonStyle.primary
        )
    ]
    if dropped and wanted and not wanted.changes and wanted.preset is not now.house.preset:
        buttons.append(_keep_changes.button(say("switch.keep"), request.address, wanted.preset.name))
    differing = difference(say, now.house, after, most)
    await request.show(
        lines(
            lead,
            say("switch.question", place=place_name(say, request.place.channel_id), old=now.house, new=after),
        ),
        lines(say("switch.drops"), rule_list(say, dropped)) if dropped else "",
        lines(say("switch.differences"), differing) if differing else say("switch.no_differences"),
        printed(f"rules:{wanted or SERVER}", WANTED_ID),
        *button_rows([*buttons, _cancel.button(say("switch.cancel"), request.address)]),
    )


@action("rules.switch")
async def _confirm(interaction: Interaction, address: str, fingerprint: str) -> None:
    request = await AdminRequest.open(interaction, address)
    text = printed_in(interaction, WANTED_ID).removeprefix("rules:")
    if change := await _replace(request, None if text == SERVER else read_rules(text, GENERAL), fingerprint):
        await request.report(change)


@action("rules.switch.keep")
async def _keep_changes(interaction: Interaction, address: str, preset: str) -> None:
    request = await AdminRequest.open(interaction, address)
    await request.report(
        await request.amend(lambda house: HouseRules(PRESETS[preset]).changed(house.changes))
    )


@action("rules.switch.cancel")
async def _cancel(interaction: Interaction, address: str) -> None:
    request = await AdminRequest.open(interaction, address)
    await request.show(request.say("switch.cancelled"), *request.links())

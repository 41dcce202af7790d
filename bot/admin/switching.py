"""Replacing a place's rules whole, by a preset or a file, after asking."""

import discord

from bot.admin import editing
from bot.admin.desk import Desk
from bot.admin.editing import Change, Place, Standing
from bot.admin.wording import FEW, difference, lines, place_name, rule_list
from bot.context import Interaction
from bot.reading.rulesets import read_rules
from bot.ui.actions import action
from bot.ui.messages import button_rows
from bot.ui.printed import WANTED_ID, printed, printed_in
from config.presets import GENERAL, PRESETS, HouseRules
from rules.ruleset import OPTIONS, Value

SERVER = "server"  # in place of a preset: a channel follows the server again


async def switch(desk: Desk, wanted: HouseRules | None) -> Change | None:
    """Switches at once if no house change is lost. Otherwise it asks, and returns None."""
    now = await desk.standing()
    if _dropped(now, await _played_after(desk, wanted)):
        await ask(desk, wanted, most=FEW)
        return None
    return await _replace(desk, wanted, now.fingerprint)


async def _played_after(desk: Desk, wanted: HouseRules | None) -> HouseRules:
    return wanted or (await editing.standing(desk.bot.db, Place(desk.place.server_id))).house


def _dropped(now: Standing, after: HouseRules) -> dict[str, Value]:
    """A house change is not lost if the new rules play that way anyhow."""
    changes = now.own.changes if now.own else {}
    return {name: value for name, value in changes.items() if OPTIONS[name].of(after.rules) != value}


async def _replace(desk: Desk, wanted: HouseRules | None, fingerprint: str) -> Change | None:
    change = await editing.replace(desk.bot.db, desk.place, desk.interaction.user.id, wanted, fingerprint)
    if not change:
        await ask(desk, wanted, desk.say("switch.meanwhile"))
    return change


async def ask(desk: Desk, wanted: HouseRules | None, lead: str = "", most: int = len(OPTIONS)) -> None:
    """`most` limits the list of differences."""
    say, now = desk.say, await desk.standing()
    after = await _played_after(desk, wanted)
    dropped = _dropped(now, after)
    buttons = [
        _confirm.button(say("switch.yes"), desk.address, now.fingerprint, style=discord.ButtonStyle.primary)
    ]
    if dropped and wanted and not wanted.changes and wanted.preset is not now.house.preset:
        buttons.append(_keep_changes.button(say("switch.keep"), desk.address, wanted.preset.name))
    differing = difference(say, now.house, after, most)
    await desk.show(
        lines(
            lead,
            say("switch.question", place=place_name(say, desk.place.channel_id), old=now.house, new=after),
        ),
        lines(say("switch.drops"), rule_list(say, dropped)) if dropped else "",
        lines(say("switch.differences"), differing) if differing else say("switch.no_differences"),
        printed(f"rules:{wanted or SERVER}", WANTED_ID),
        *button_rows([*buttons, _cancel.button(say("switch.cancel"), desk.address)]),
    )


@action("rules.switch")
async def _confirm(interaction: Interaction, address: str, fingerprint: str) -> None:
    desk = await Desk.open(interaction, address)
    text = printed_in(interaction, WANTED_ID).removeprefix("rules:")
    if change := await _replace(desk, None if text == SERVER else read_rules(text, GENERAL), fingerprint):
        await desk.report(change)


@action("rules.switch.keep")
async def _keep_changes(interaction: Interaction, address: str, preset: str) -> None:
    desk = await Desk.open(interaction, address)
    await desk.report(await desk.amend(lambda house: HouseRules(PRESETS[preset]).changed(house.changes)))


@action("rules.switch.cancel")
async def _cancel(interaction: Interaction, address: str) -> None:
    desk = await Desk.open(interaction, address)
    await desk.show(desk.say("switch.cancelled"), *desk.links())

"""Replacing a place's rules whole, by a preset or a file, after asking."""

from collections.abc import Sequence

import discord
from cachetools import TTLCache

from bot.admin import editing
from bot.admin.editing import Change, Place
from bot.admin.notes import Draft, drafts
from bot.discord.actions import action
from bot.discord.context import Interaction
from bot.discord.messages import button_rows
from bot.discord.printed import WANTED_ID, printed, printed_in
from bot.discord.requests import Refusal
from bot.parsing.rulesets import read_rules
from bot.storage import house_notes
from cogs.admin.options import SERVER
from cogs.admin.request import AdminRequest
from cogs.admin.wording import FEW, at_most, bullets, difference, lines, note_changes, place_name, rule_list
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.ruleset import OPTIONS, Value

MOST_NOTES_LISTED = 10

# A file's notes wait here for the admin's answer, by the interaction that asked: a message cannot hold them.
_waiting_notes: TTLCache[str, Sequence[Draft]] = TTLCache(maxsize=200, ttl=24 * 3600)


async def switch(request: AdminRequest, wanted: HouseRules | None) -> Change | None:
    """Switches at once if no house change is lost. Otherwise it asks, and returns None."""
    seen = await editing.fingerprint(request.bot.db, request.place)
    if await _dropped(request, await _played_after(request, wanted)):
        await ask(request, wanted, most=FEW)
        return None
    return await _replace(request, wanted, seen)


async def _played_after(request: AdminRequest, wanted: HouseRules | None) -> HouseRules:
    return wanted or (await editing.standing(request.bot.db, Place(request.place.server_id))).house


async def _dropped(request: AdminRequest, after: HouseRules) -> dict[str, Value]:
    """A house change is not lost if the new rules play that way anyhow."""
    chosen = await editing.chosen_changes(request.bot.db, request.place)
    return {name: value for name, value in chosen.items() if OPTIONS[name].of(after.rules) != value}


async def _replace(
    request: AdminRequest, wanted: HouseRules | None, seen: str, notes: Sequence[Draft] = ()
) -> Change | None:
    user_id = request.interaction.user.id
    change = await editing.replace(request.bot.db, request.place, user_id, wanted, seen, notes)
    if not change:
        await ask(request, wanted, notes, request.say("switch.meanwhile"))
    return change


async def ask(
    request: AdminRequest,
    wanted: HouseRules | None,
    notes: Sequence[Draft] = (),
    lead: str = "",
    most: int = len(OPTIONS),
) -> None:
    """`notes`, if there are any, replace the server's. `most` limits the list of differences."""
    say, db, place = request.say, request.bot.db, request.place
    seen, now = await editing.fingerprint(db, place, bool(notes)), await request.standing()
    after = await _played_after(request, wanted)
    dropped, ticket, changed_notes = await _dropped(request, after), "", []
    if notes:
        ticket = str(request.interaction.id)
        _waiting_notes[ticket] = notes
        changed_notes = note_changes(say, drafts(await house_notes.of_server(db, place.server_id)), notes)
    primary = discord.ButtonStyle.primary
    buttons = [_confirm.button(say("switch.yes"), request.address, seen, ticket, style=primary)]
    if dropped and wanted and not (wanted.changes or notes) and wanted.preset is not now.house.preset:
        buttons.append(_keep_changes.button(say("switch.keep"), request.address, wanted.preset.name))
    differing = difference(say, now.house, after, most)
    question = say("switch.question", place=place_name(say, place.channel_id), old=now.house, new=after)
    await request.show(
        lines(lead, question),
        lines(say("switch.drops"), rule_list(say, dropped)) if dropped else "",
        lines(say("switch.differences"), differing) if differing else say("switch.no_differences"),
        lines(say("switch.notes"), bullets(at_most(say, changed_notes, MOST_NOTES_LISTED)))
        if changed_notes
        else "",
        printed(f"rules:{wanted or SERVER}", WANTED_ID),
        *button_rows([*buttons, _cancel.button(say("switch.cancel"), request.address)]),
        *await request.passes_by(),
    )


@action("rules.switch")
async def _confirm(interaction: Interaction, address: str, seen: str, ticket: str = "") -> None:
    request = await AdminRequest.open(interaction, address)
    text, notes = printed_in(interaction, WANTED_ID).removeprefix("rules:"), _waiting_notes.get(ticket, ())
    if ticket and not notes:
        raise Refusal("file.forgotten")
    if change := await _replace(request, None if text == SERVER else read_rules(text, GENERAL), seen, notes):
        await request.report(change)


@action("rules.switch.keep")
async def _keep_changes(interaction: Interaction, address: str, preset: str) -> None:
    request = await AdminRequest.open(interaction, address)
    chosen = await editing.chosen_changes(request.bot.db, request.place)
    kept = await request.amend(lambda house: HouseRules(PRESETS[preset]).changed(chosen | house.changes))
    await request.report(kept)


@action("rules.switch.cancel")
async def _cancel(interaction: Interaction, address: str) -> None:
    request = await AdminRequest.open(interaction, address)
    await request.show(request.say("switch.cancelled"), *request.links())

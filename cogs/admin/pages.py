"""What members read: the page of house rules, every rule, and every note."""

import hashlib
from dataclasses import dataclass

import discord
from discord import ui

from bot.admin.editing import Place, standing
from bot.answers.sources import cite
from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import LONGEST_MESSAGE, Part, button_rows, pages, send, update
from bot.discord.pager import Page
from bot.storage import house_notes, house_rules
from bot.storage.house_notes import Note
from bot.text.notes import note_text
from bot.text.phrasebook import Phrasebook
from cogs.admin.history import open_history
from cogs.admin.wording import FEW, at_most, bullets, lines, rule_list
from config.presets import GENERAL, HouseRules
from rules.core.ruleset import OPTIONS, Group

NOTES_A_PAGE = 8
MOST_CHANNELS_LISTED = 15
ROOM_FOR_A_FOOTER = 200


@dataclass(frozen=True, slots=True)
class HousePage:
    say: Phrasebook
    texts: list[str]
    buttons: list[ui.Button[ui.LayoutView]]

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr([self.texts, [it.label for it in self.buttons]]).encode()).hexdigest()[:16]

    def parts(self, footer: str, *more: ui.Button[ui.LayoutView]) -> list[Part]:
        today = discord.utils.format_dt(discord.utils.utcnow(), "D")
        return [*self.texts, self.say(footer, date=today), *button_rows([*self.buttons, *more])]


def _section(heading: str, body: str) -> str:
    return body and f"### {heading}\n{body}"


def _base_and_changes(say: Phrasebook, title: str, house: HouseRules) -> str:
    return lines(
        f"## {title}",
        say("page.base" if house.changes else "page.base_alone", preset=house.preset),
        say("page.general") if house.preset is GENERAL.preset else "",
        _section(say("page.changes"), rule_list(say, house.changes)),
    )


def own_page(say: Phrasebook, house: HouseRules) -> list[Part]:
    """For DMs and servers that the bot is not in."""
    text = _base_and_changes(say, say("page.own_title"), house)
    return [text, say("page.own_hint"), ui.ActionRow(every_rule.button(say("page.every_rule")))]


def retired_page(say: Phrasebook) -> list[Part]:
    """In place of a published page that is no longer kept current."""
    return [say("page.retired"), ui.ActionRow(every_rule.button(say("page.every_rule")))]


async def _ruled_channels(bot: Shinpan, server_id: int) -> dict[int, HouseRules]:
    """Those with rules of their own that still exist."""
    stored = await house_rules.of_channels(bot.db, server_id)
    return {channel_id: house for channel_id, house in stored.items() if bot.get_channel(channel_id)}


async def unreached(bot: Shinpan, say: Phrasebook, place: Place) -> str:
    """Names the channels that a change to the whole server's rules leaves as they are."""
    channels = [] if place.channel_id else [f"<#{it}>" for it in await _ruled_channels(bot, place.server_id)]
    return say("vote.unreached", channels=at_most(say, channels, FEW)) if channels else ""


def _note_lines(notes: list[Note]) -> list[str]:
    return [f"- {note_text(note.text)}" for note in notes]


async def house_page(bot: Shinpan, say: Phrasebook, place: Place) -> HousePage:
    here = await standing(bot.db, place)
    channel_id = place.channel_id if here.own else None
    title = say("page.channel_title", channel=f"<#{channel_id}>") if channel_id else say("page.title")
    others = [
        say("page.other", place=f"<#{other}>", rules=house)
        for other, house in (await _ruled_channels(bot, place.server_id)).items()
        if other != channel_id
    ]
    others = at_most(say, others, MOST_CHANNELS_LISTED)
    if channel_id:
        server = await standing(bot.db, Place(place.server_id))
        others.append(say("page.other", place=say("page.elsewhere"), rules=server.house))
    rules, elsewhere = (
        _base_and_changes(say, title, here.house),
        _section(say("page.others"), bullets(others)),
    )
    notes = _note_lines(await house_notes.of_server(bot.db, place.server_id))
    room = LONGEST_MESSAGE - ROOM_FOR_A_FOOTER - len(rules) - len(elsewhere)
    fitting, *rest = pages(notes, room) or [""]
    buttons = [every_rule.button(say("page.every_rule")), open_history.button(say("page.history"))]
    if rest:
        buttons.insert(0, every_note.button(say("page.every_note", count=len(notes)), 0))
    return HousePage(say, [rules, _section(say("page.notes"), fitting), elsewhere], buttons)


@action("notes.all")
async def every_note(interaction: Interaction, number: str) -> None:
    context = await interaction.client.context(interaction)
    say, notes = context.say, await house_notes.of_server(interaction.client.db, context.server_id)
    page = Page(int(number), NOTES_A_PAGE, len(notes))
    text = lines(f"### {say('page.notes')}", *page.of(_note_lines(notes)))
    await update(interaction, text, *button_rows(page.buttons(say, every_note.button)))


@action("rules.all")
async def every_rule(interaction: Interaction) -> None:
    context = await interaction.client.context(interaction)
    say, house = context.say, context.house
    groups = (
        _section(
            say(f"group.{group}"),
            bullets(cite(say, house, name) for name, option in OPTIONS.items() if option.group is group),
        )
        for group in Group
    )
    for text in pages([f"## {say.format_field(house, '')}", *groups]):
        await send(interaction, text, private=True)

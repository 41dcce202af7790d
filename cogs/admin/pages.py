"""What members read: the page of house rules, every rule, and the history."""

from collections.abc import Iterator

import discord
from discord import ui

from bot.admin.editing import Place, standing
from bot.answers.sources import cite
from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, button_rows, pages, send, update
from bot.discord.pager import Page
from bot.storage import house_notes, house_rules, rule_history
from bot.storage.rule_history import Entry
from bot.text.notes import note_text
from bot.text.phrasebook import Phrasebook
from cogs.admin.wording import FEW, at_most, bullets, lines, place_name, rule_list
from config.presets import GENERAL, HouseRules
from rules.core.ruleset import OPTIONS, Group, differences

ENTRIES_A_PAGE = 6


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


async def house_page(
    bot: Shinpan, say: Phrasebook, place: Place, footer: str, *more: ui.Button[ui.LayoutView]
) -> list[Part]:
    here = await standing(bot.db, place)
    channel_id = place.channel_id if here.own else None
    title = say("page.channel_title", channel=f"<#{channel_id}>") if channel_id else say("page.title")
    notes = await house_notes.of_server(bot.db, place.server_id)
    others = [
        say("page.other", place=f"<#{other}>", rules=house)
        for other, house in (await house_rules.of_channels(bot.db, place.server_id)).items()
        if other != channel_id and bot.get_channel(other)
    ]
    if channel_id:
        server = await standing(bot.db, Place(place.server_id))
        others.append(say("page.other", place=say("page.elsewhere"), rules=server.house))
    return [
        _base_and_changes(say, title, here.house),
        _section(say("page.notes"), "\n".join(f"- {note_text(note.text)}" for note in notes)),
        _section(say("page.others"), bullets(others)),
        say(footer, date=discord.utils.format_dt(discord.utils.utcnow(), "D")),
        *button_rows([every_rule.button(say("page.every_rule")), history.button(say("page.history")), *more]),
    ]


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


def _what_changed(say: Phrasebook, old: HouseRules | None, new: HouseRules | None) -> Iterator[str]:
    if not new:
        yield say("history.follows")
        return
    if not old:
        yield say("history.own", preset=new.preset)
    elif old.preset is not new.preset:
        yield say("history.preset", old=old, new=new.preset)
    base = old.rules if old and old.preset is new.preset else new.preset.rules
    options = differences(base, new.rules)
    yield from at_most(say, [say.rule(option.name, option.of(new.rules)) for option in options], FEW)


def _entry_text(say: Phrasebook, entry: Entry) -> str:
    heading = say(
        "history.undid" if entry.undoes else "history.changed",
        when=f"<t:{entry.made_at}:f>",
        who=f"<@{entry.user_id}>" if entry.user_id else say("history.somebody"),
        place=place_name(say, entry.channel_id),
    )
    return lines(heading, bullets(_what_changed(say, entry.old, entry.new)))


async def history_page(interaction: Interaction, skip: int = 0) -> list[Part]:
    context = await interaction.client.context(interaction)
    say = context.say
    db = interaction.client.db
    page = Page(skip // ENTRIES_A_PAGE, ENTRIES_A_PAGE, await rule_history.count(db, context.server_id))
    entries = await rule_history.newest(db, context.server_id, page.size, page.start)
    buttons = page.buttons(
        say, lambda label, to: turn_history.button(label, to * page.size), ("history.newer", "history.older")
    )
    texts = [_entry_text(say, entry) for entry in entries] or [say("history.empty")]
    return [say("history.title"), *texts, *button_rows(buttons)]


@action("rules.history")
async def history(interaction: Interaction) -> None:
    await send(interaction, *await history_page(interaction), private=True)


@action("rules.history.page")
async def turn_history(interaction: Interaction, skip: str) -> None:
    await update(interaction, *await history_page(interaction, int(skip)))

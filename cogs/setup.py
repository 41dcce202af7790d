"""/setup start: one panel for the rules, the language, public answers, managers and the daily challenge."""

import discord
from discord import app_commands, ui

from bot.admin import switching
from bot.admin.desk import SETUP, Desk
from bot.admin.wording import difference, example, lines
from bot.client import Shinpan
from bot.context import LOCALES, Interaction
from bot.quiz.panel import daily_status
from bot.storage import servers, settings
from bot.ui.actions import action
from bot.ui.admin import missing_permissions, setup_group
from bot.ui.messages import Part, layout
from bot.ui.serving import Refusal
from bot.ui.tree import Command
from bot.words import Words
from config.messages import Language
from config.presets import PRESETS, HouseRules

AUTOMATIC = "auto"
MOST_PICKS = 25
_CHANNEL_TYPES = [discord.ChannelType[name] for name in ("text", "news", "forum", "voice")]


async def _rules(desk: Desk) -> list[Part]:
    say, house = desk.say, (await desk.standing()).house
    entries = (
        discord.SelectOption(label=say.format_field(preset, ""), value=name, default=preset is house.preset)
        for name, preset in PRESETS.items()
    )
    return [say("setup.rules", rules=house), choose_preset.menu(say("setup.pick_preset"), entries)]


def _language(say: Words, chosen: Language | None) -> list[Part]:
    entries = (
        discord.SelectOption(label=say(f"language.name.{it}"), value=it, default=it == (chosen or AUTOMATIC))
        for it in [*Language, AUTOMATIC]
    )
    return [say("setup.language"), choose_language.menu(say("setup.pick_language"), entries)]


async def _channels(desk: Desk, guild: discord.Guild) -> list[Part]:
    say, chosen = desk.say, await settings.public_channels(desk.bot.db, guild.id)
    channels = list(filter(None, map(guild.get_channel, chosen)))
    checked = channels or filter(None, [guild.get_channel(desk.context.channel_id or 0)])
    lacks = (
        say("admin.missing", channel=channel.mention, permissions=missing)
        for channel in checked
        if (missing := missing_permissions(channel, say, "send_polls"))
    )
    state = "setup.public_chosen" if channels else "setup.public_deleted" if chosen else "setup.public_all"
    menu = choose_channels.menu_of(
        ui.ChannelSelect,
        say("setup.pick_channels"),
        channel_types=_CHANNEL_TYPES,
        min_values=0,
        max_values=MOST_PICKS,
        default_values=channels[:MOST_PICKS],
    )
    return [say(state), menu, lines(*lacks)]


def _managers(desk: Desk, role: discord.Role | None) -> list[Part]:
    menu = choose_role.menu_of(
        ui.RoleSelect,
        desk.say("setup.pick_role"),
        min_values=0,
        default_values=[role] if role else [],
        disabled=not desk.interaction.permissions.manage_guild,
    )
    hint = desk.say("setup.role_hint", role=role.mention) if role else ""
    return [desk.say("setup.managers"), menu, hint]


async def _panel(desk: Desk, *below_rules: Part) -> list[Part]:
    guild = desk.interaction.guild
    assert guild
    chosen = await settings.load(desk.bot.db, guild.id)
    return [
        desk.say("setup.title"),
        *await _rules(desk),
        *below_rules,
        *_language(desk.say, chosen.language),
        *await _channels(desk, guild),
        *_managers(desk, guild.get_role(chosen.manager_role_id or 0)),
        *await daily_status(desk.bot, guild.id, desk.say),
        desk.say("setup.last"),
        *desk.links(SETUP),
    ]


async def _open(interaction: Interaction) -> None:
    desk = await Desk.open(interaction)
    await desk.show(*await _panel(desk))


action(SETUP.name)(_open)
start: Command = app_commands.command(name="start")(_open)


@action("setup.preset")
async def choose_preset(interaction: Interaction, preset: str) -> None:
    desk = await Desk.open(interaction)
    if change := await switching.switch(desk, HouseRules(PRESETS[preset])):
        say, before, after = desk.say, change.before.house, change.after.house
        flip = await example(say, before, after)
        await desk.show_changed(*await _panel(desk, difference(say, before, after, most=2), *flip))


@action("setup.language")
async def choose_language(interaction: Interaction, language: str) -> None:
    desk = await Desk.open(interaction)
    async with desk.bot.db.transaction() as tx:
        await servers.set_language(
            tx, desk.place.server_id, None if language == AUTOMATIC else Language(language)
        )
    await desk.show_changed(*await _panel(await Desk.open(interaction)))


def _channels_shown(interaction: Interaction) -> set[int]:
    components = interaction.message.components if interaction.message else []
    menus = (row.children[0] for row in components if isinstance(row, discord.ActionRow))
    menu = discord.utils.get(menus, custom_id=choose_channels.name)
    return {value.id for value in menu.default_values} if isinstance(menu, discord.SelectMenu) else set()


@action("setup.channels")
async def choose_channels(interaction: Interaction, *picked: str) -> None:
    """Only what this admin added or removed counts, so another's choice since the panel opened stays."""
    desk = await Desk.open(interaction)
    server_id, shown, wanted = desk.place.server_id, _channels_shown(interaction), set(map(int, picked))
    async with desk.bot.db.transaction() as tx:
        stored = {it for it in await settings.public_channels(tx, server_id) if desk.bot.get_channel(it)}
        await settings.set_public_channels(tx, server_id, stored - (shown - wanted) | (wanted - shown))
    await desk.show(*await _panel(desk))


@action("setup.role")
async def choose_role(interaction: Interaction, picked: str = "") -> None:
    desk = await Desk.open(interaction)
    role_id = int(picked) if picked else None
    if not interaction.permissions.manage_guild:
        raise Refusal("app.admins_only")
    if role_id == desk.place.server_id:  # @everyone has the server's id
        raise Refusal("setup.not_everyone")
    async with desk.bot.db.transaction() as tx:
        await settings.set_manager_role(tx, desk.place.server_id, role_id)
    await desk.show(*await _panel(desk))


async def greet(guild: discord.Guild) -> None:
    """Whoever has just invited the bot should not have to look for the way in."""
    say, channel = Words(LOCALES.get(guild.preferred_locale, Language.ENGLISH)), guild.system_channel
    if channel and not missing_permissions(channel, say):
        welcome: list[Part] = [say("setup.welcome"), ui.ActionRow(SETUP.button(say("admin.setup")))]
        await channel.send(view=layout(welcome)[0])


async def setup(bot: Shinpan) -> None:
    setup_group(bot).add_command(start)
    bot.add_listener(greet, "on_guild_join")

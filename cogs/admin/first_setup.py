"""/setup start: one panel for the rules, the language, public answers, managers and the daily challenge."""

import discord
from discord import app_commands, ui

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import LOCALES, Interaction
from bot.discord.messages import Part, layout
from bot.discord.permissions import missing_permissions, setup_group
from bot.discord.requests import Refusal
from bot.discord.tree import Command
from bot.storage import published_pages, servers, settings
from bot.text.phrasebook import Phrasebook
from cogs.admin import publishing, switching
from cogs.admin.request import SETUP, AdminRequest
from cogs.admin.wording import difference, example, lines
from cogs.quiz.panel import daily_status
from config.messages import Language
from config.presets import PRESETS, HouseRules

AUTOMATIC = "auto"
MOST_PICKS = 25
_CHANNEL_TYPES = [discord.ChannelType[name] for name in ("text", "news", "forum", "voice")]


async def _rules(request: AdminRequest) -> list[Part]:
    say, house = request.say, (await request.standing()).house
    entries = (
        discord.SelectOption(label=say.format_field(preset, ""), value=name, default=preset is house.preset)
        for name, preset in PRESETS.items()
    )
    pages = await published_pages.of_server(request.bot.db, request.place.server_id)
    return [
        say("setup.rules", rules=house),
        choose_preset.menu(say("setup.pick_preset"), entries),
        *await request.passes_by("panel.servers_rules"),
        publishing.stale_warning(say, [page for page in pages if page.stale]),
    ]


def _language(say: Phrasebook, chosen: Language | None) -> list[Part]:
    entries = (
        discord.SelectOption(label=say(f"language.name.{it}"), value=it, default=it == (chosen or AUTOMATIC))
        for it in [*Language, AUTOMATIC]
    )
    return [say("setup.language"), choose_language.menu(say("setup.pick_language"), entries)]


async def _channels(request: AdminRequest, guild: discord.Guild) -> list[Part]:
    say, chosen = request.say, await settings.public_channels(request.bot.db, guild.id)
    channels = list(filter(None, map(guild.get_channel, chosen)))
    checked = channels or filter(None, [guild.get_channel(request.context.channel_id or 0)])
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


def _managers(request: AdminRequest, role: discord.Role | None) -> list[Part]:
    menu = choose_role.menu_of(
        ui.RoleSelect,
        request.say("setup.pick_role"),
        min_values=0,
        default_values=[role] if role else [],
        disabled=not request.interaction.permissions.manage_guild,
    )
    hint = request.say("setup.role_hint", role=role.mention) if role else ""
    return [request.say("setup.managers"), menu, hint]


async def _panel(request: AdminRequest, *below_rules: Part) -> list[Part]:
    guild = request.interaction.guild
    assert guild
    chosen = await settings.load(request.bot.db, guild.id)
    return [
        request.say("setup.title"),
        *await _rules(request),
        *below_rules,
        *_language(request.say, chosen.language),
        *await _channels(request, guild),
        *_managers(request, guild.get_role(chosen.manager_role_id or 0)),
        *await daily_status(request.bot, guild.id, request.say),
        request.say("setup.last"),
        *request.links(SETUP),
    ]


async def _open(interaction: Interaction) -> None:
    request = await AdminRequest.open(interaction)
    await request.show(*await _panel(request))


action(SETUP.name)(_open)
start: Command = app_commands.command(name="start")(_open)


@action("setup.preset")
async def choose_preset(interaction: Interaction, preset: str) -> None:
    request = await AdminRequest.open(interaction)
    if change := await switching.switch(request, HouseRules(PRESETS[preset])):
        say, before, after = request.say, change.before.house, change.after.house
        effect = await example(say, before, after)
        await request.show_changed(*await _panel(request, difference(say, before, after, most=2), *effect))


@action("setup.language")
async def choose_language(interaction: Interaction, language: str) -> None:
    request = await AdminRequest.open(interaction)
    async with request.bot.db.transaction() as tx:
        await servers.set_language(
            tx, request.place.server_id, None if language == AUTOMATIC else Language(language)
        )
    await request.show_changed(*await _panel(await AdminRequest.open(interaction)))


def _channels_shown(interaction: Interaction) -> set[int]:
    components = interaction.message.components if interaction.message else []
    menus = (row.children[0] for row in components if isinstance(row, discord.ActionRow))
    menu = discord.utils.get(menus, custom_id=choose_channels.name)
    return {value.id for value in menu.default_values} if isinstance(menu, discord.SelectMenu) else set()


@action("setup.channels")
async def choose_channels(interaction: Interaction, *picked: str) -> None:
    """Only what this admin added or removed counts, so another's choice since the panel opened stays."""
    request = await AdminRequest.open(interaction)
    server_id, shown, wanted = request.place.server_id, _channels_shown(interaction), set(map(int, picked))
    async with request.bot.db.transaction() as tx:
        stored = {it for it in await settings.public_channels(tx, server_id) if request.bot.get_channel(it)}
        await settings.set_public_channels(tx, server_id, stored - (shown - wanted) | (wanted - shown))
    await request.show(*await _panel(request))


@action("setup.role")
async def choose_role(interaction: Interaction, picked: str = "") -> None:
    request = await AdminRequest.open(interaction)
    role_id = int(picked) if picked else None
    if not interaction.permissions.manage_guild:
        raise Refusal("app.admins_only")
    if role_id == request.place.server_id:  # @everyone has the server's id
        raise Refusal("setup.not_everyone")
    async with request.bot.db.transaction() as tx:
        await settings.set_manager_role(tx, request.place.server_id, role_id)
    await request.show(*await _panel(request))


async def greet(guild: discord.Guild) -> None:
    """Whoever has just invited the bot should not have to look for the way in."""
    say, channel = Phrasebook(LOCALES.get(guild.preferred_locale, Language.ENGLISH)), guild.system_channel
    if channel and not missing_permissions(channel, say):
        welcome: list[Part] = [say("setup.welcome"), ui.ActionRow(SETUP.button(say("admin.setup")))]
        await channel.send(view=layout(welcome)[0])


async def setup(bot: Shinpan) -> None:
    setup_group(bot).add_command(start)
    bot.add_listener(greet, "on_guild_join")

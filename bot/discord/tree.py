"""The slash commands as a whole: their descriptions, their errors and their sync.

Names stay English. Descriptions come from the catalogues; for `/ruleset use preset:` they are
`command.ruleset.about`, `command.ruleset.use.about` and `command.ruleset.use.option.preset`, or
`command.ruleset.option.preset` or `command.option.preset` for an option that several commands share.
A command's `extras["example"]` is shown after bad input.
Unless it is `guild_only`, a command works in DMs too, and as a user-installed app if the application is one.
"""

import hashlib
import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.discord.context import LOCALES, Interaction
from bot.discord.requests import Refusal, admit, report
from bot.storage import synced_commands
from config.messages import Language, catalogue

if TYPE_CHECKING:
    from bot.discord.client import Shinpan  # noqa: F401

Command = app_commands.Command[Any, ..., Any]


def phrase(key: str) -> app_commands.locale_str:
    """A sentence that Discord shows in each user's language, such as a context menu's name."""
    return app_commands.locale_str(catalogue(Language.ENGLISH)[key], key=key)


def choices(prefix: str, values: Iterable[object]) -> list[app_commands.Choice[str]]:
    """An option's choices, each shown as the sentence `<prefix>.<value>`."""
    return [app_commands.Choice(name=phrase(f"{prefix}.{value}"), value=str(value)) for value in values]


def _key(command: Command | app_commands.Group, last: str) -> str:
    return ".".join(["command", *command.qualified_name.split(), last])


def _option_phrase(command: Command, name: str) -> app_commands.locale_str:
    keys = (_key(owner, f"option.{name}") for owner in (command, command.parent) if owner)
    return phrase(next((key for key in keys if key in catalogue(Language.ENGLISH)), f"command.option.{name}"))


def _describe(command: Command | app_commands.Group) -> None:
    command.description = phrase(_key(command, "about")).message
    if isinstance(command, app_commands.Command):
        options = {option.name: _option_phrase(command, option.display_name) for option in command.parameters}
        app_commands.describe(**options)(command)


def _place(command: Command | app_commands.Group | app_commands.ContextMenu, user_installs: bool) -> None:
    """Discord refuses a command that names an install context which the application lacks."""
    anywhere = not command.guild_only
    command.allowed_installs = app_commands.AppInstallationType(guild=True, user=anywhere and user_installs)
    command.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=anywhere, private_channel=anywhere and user_installs
    )


def _outline(commands: Iterable[Any]) -> set[tuple[str, bool]]:
    return {(it.name, bool(it.allowed_installs and it.allowed_installs.user)) for it in commands}


class _Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        language = LOCALES.get(locale, Language.ENGLISH)
        about = context.location in (Location.command_description, Location.group_description)
        key = _key(context.data, "about") if about else string.extras.get("key")
        return catalogue(language)[key] if key and language is not Language.ENGLISH else None


class Tree(app_commands.CommandTree["Shinpan"]):
    async def publish(self, application: discord.AppInfo) -> None:
        """Describes the commands, and sends them to Discord unless it has them already."""
        translator = _Translator()
        await self.set_translator(translator)
        for command in self.walk_commands():
            _describe(command)
        for top_level in self.get_commands():
            _place(top_level, bool(application.user_integration_config))
        payload = [await command.get_translated_payload(self, translator) for command in self.get_commands()]
        digest = hashlib.sha256(json.dumps(payload).encode()).hexdigest()
        db, application_id = self.client.db, self.client.application_id
        changed = digest != await synced_commands.digest(db, application_id)
        # Discord's own copy can lose an install context, or be replaced by another program with this token.
        if changed or _outline(await self.fetch_commands()) != _outline(self.get_commands()):
            await self.sync()
            async with db.transaction() as tx:
                await synced_commands.record(tx, application_id, digest)

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        try:
            admit(self.client, interaction)
        except Exception as error:
            await report(self.client, interaction, error)
            return False
        return True

    async def on_error(self, interaction: Interaction, error: Exception, /) -> None:
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            error = Refusal("app.outdated")
        elif isinstance(error.__cause__, Exception):  # discord.py wraps what the command raised
            error = error.__cause__
        example = interaction.command.extras.get("example", "") if interaction.command else ""
        await report(self.client, interaction, error, example)

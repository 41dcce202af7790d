"""An admin at work. Every admin command, button, menu and form starts by opening a request."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeAlias

import discord

from bot.admin import editing
from bot.admin.editing import Change, Place, Standing
from bot.admin.notes import drafts
from bot.discord.actions import Action
from bot.discord.client import Shinpan
from bot.discord.context import Context, Interaction
from bot.discord.messages import Part, button_rows, send, update
from bot.discord.permissions import Postable, missing_permissions, require_manager
from bot.discord.requests import Refusal
from bot.text.phrasebook import Phrasebook
from cogs.admin import publishing
from cogs.admin.wording import FEW, at_most, bullets, difference, example, headline, lines, note_changes
from config.presets import HouseRules

# What can play rules of its own. A thread plays its channel's.
RuledChannel: TypeAlias = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel

# The screens, each of which leads to the others.
SETUP, EDIT, NOTES, PUBLISH = map(Action, ("setup.open", "rules.edit", "notes.open", "rules.publish"))


@dataclass(frozen=True, slots=True)
class AdminRequest:
    """`place` is whose rules are being changed, and `context` is where the admin is typing."""

    interaction: Interaction
    context: Context
    place: Place

    @classmethod
    async def open(
        cls, interaction: Interaction, channel: RuledChannel | str | None = None
    ) -> "AdminRequest":
        """Refuses all but a manager. `channel` is a command's option, or a component's `address`."""
        server_id = await require_manager(interaction)
        channel_id = (int(channel) if isinstance(channel, str) else channel.id) if channel else None
        return cls(interaction, await interaction.client.context(interaction), Place(server_id, channel_id))

    @property
    def bot(self) -> Shinpan:
        return self.interaction.client

    @property
    def say(self) -> Phrasebook:
        return self.context.say

    @property
    def address(self) -> str:
        """The place, for a component. The server is never in it: that comes from the click."""
        return str(self.place.channel_id or "")

    async def standing(self) -> Standing:
        return await editing.standing(self.bot.db, self.place)

    async def amend(self, edit: Callable[[HouseRules], HouseRules]) -> Change:
        return await editing.amend(self.bot.db, self.place, self.interaction.user.id, edit)

    async def start_posting(self, *permissions: str, in_place: bool = False) -> Postable:
        """The channel that the admin is in, if the bot may post there. Posting is slow, so it defers.

        With `in_place`, the answer to a click will replace the clicked message.
        """
        channel = self.interaction.channel
        if not isinstance(channel, Postable):
            raise Refusal("admin.no_posts_here")
        if missing := missing_permissions(channel, self.say, *permissions):
            raise Refusal("admin.missing", channel=channel.mention, permissions=missing)
        await self.interaction.response.defer(ephemeral=True, thinking=not in_place)
        return channel

    def links(self, here: Action | None = None) -> list[Part]:
        """Buttons to the screens other than `here`."""
        buttons = {
            SETUP: SETUP.button(self.say("admin.setup")),
            EDIT: EDIT.button(self.say("admin.edit"), self.address),
            NOTES: NOTES.button(self.say("admin.notes")),
            PUBLISH: PUBLISH.button(self.say("admin.publish"), style=discord.ButtonStyle.primary),
        }
        return button_rows([button for screen, button in buttons.items() if screen != here])

    async def channel_passed_by(self) -> int | None:
        """The channel that the admin is in, if it has its own rules and this request is for the server's."""
        here = Place(self.place.server_id, self.context.channel_id)
        passed_by = not self.place.channel_id and (await editing.standing(self.bot.db, here)).own
        return here.channel_id if passed_by else None

    async def passes_by(self, key: str = "change.passes_by") -> list[Part]:
        """Says so, with a button to that channel's rules."""
        if not (here := await self.channel_passed_by()):
            return []
        button = EDIT.button(self.say("admin.edit_channel"), here)
        return [self.say(key, channel=f"<#{here}>"), *button_rows([button])]

    async def show(self, *parts: Part) -> None:
        await update(self.interaction, *parts)

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Around the answer to a change: the published pages follow, even if that answer is lost."""
        try:
            yield
        finally:
            stale = await publishing.refresh(self.bot, self.place.server_id)
        if stale:
            await send(self.interaction, publishing.stale_warning(self.say, stale), private=True)

    async def show_changed(self, *parts: Part) -> None:
        """After a change to anything that the published pages say."""
        async with self.changing():
            await self.show(*parts)

    async def report(self, change: Change, lead: str = "") -> None:
        """Says what a change did."""
        say, before, after = self.say, change.before.house, change.after.house
        notes = note_changes(say, drafts(change.removed_notes), drafts(change.added_notes))
        only_notes = notes and change.before == change.after
        await self.show_changed(
            lines(
                lead, headline(say, change), difference(say, before, after), bullets(at_most(say, notes, FEW))
            ),
            *await example(say, before, after),
            *([] if change.place.channel_id or only_notes else await self.passes_by()),
            say("change.undo_hint") if (notes or change.before != change.after) and not lead else "",
            *self.links(),
        )

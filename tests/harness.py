"""The real bot on a real database in simcord, as the `chat` fixture.

answer = await chat.slash("kan", hand="1112444p111222z", tile="1p", riichi=True)
assert "may not" in answer.text
why = await chat.click(answer, "Why?", who=chat.admin)
"""

import simcord

from bot.cli.process.sandbox import create_club
from bot.client import create_bot
from tests import simcord_private

BUTTON, TEXT, GALLERY = 2, 10, 12
MENUS = (3, 5, 6, 7, 8)


def _walk(components):
    for component in components:
        yield component
        yield from _walk(component.get("components", []))
        yield from _walk([component["accessory"]] if "accessory" in component else [])


class Seen:
    """A message as its reader saw it at that moment. `result` is the interaction that led to it."""

    def __init__(self, message, result=None):
        self.message, self.result = message, result
        self.id, self.private = message.id, message.flags.ephemeral
        self.components = list(_walk(component.to_dict() for component in message.components))
        self.text = "\n".join(filter(None, [message.content, *(part["content"] for part in self._of(TEXT))]))
        self.buttons = [button.get("label") for button in self._of(BUTTON)]
        self.menus = self._of(*MENUS)
        self.entries = [entry["value"] for menu in self.menus for entry in menu.get("options", [])]
        self.alt_texts = [item["description"] for gallery in self._of(GALLERY) for item in gallery["items"]]

    def _of(self, *types):
        return [component for component in self.components if component["type"] in types]

    def __repr__(self):
        return f"<Seen private={self.private} {self.text!r} {self.buttons}>"


class Chat:
    """A server with a `channel`, an `admin` and a `member`, who acts unless `who` says otherwise."""

    def __init__(self, env, database, overrides):
        self.env, self.database, self._overrides = env, database, overrides
        club = create_club(env)
        self.guild, self.channel, self.admin, self.member = club.guild, club.channel, club.admin, club.member

    @property
    def bot(self):
        return self.env.bot

    def another_server(self):
        """The same bot, seen from a new server with people of its own."""
        return Chat(self.env, self.database, self._overrides)

    def add_member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def set_locale(self, locale):
        self._overrides["locale"] = locale

    def use_as_user_app(self):
        """From now on, interactions come as if the bot were not in the server."""
        self._overrides["authorizing_integration_owners"] = {"1": str(self.member.id)}

    async def restart(self, down_for=0):
        """`down_for` is how many seconds pass while no bot runs."""
        await simcord_private.stop_bot(self.env)
        simcord_private.skip_time(self.env, down_for)
        await self.env.restart_bot(create_bot(self.database))

    async def slash(self, command, /, *, who=None, where=None, **options):
        """`who=chat.member.user` asks in a DM. Write `from_` for the option `from`."""
        who, options = who or self.member, {name.rstrip("_"): value for name, value in options.items()}
        place = [] if isinstance(who, simcord.UserHandle) else [where or self.channel]
        return self.seen(await who.slash(*place, command, **options))

    async def suggest(self, command, option, typed, /, *, who=None, **filled):
        """Autocomplete, as a dict from label to value."""
        offered = await (who or self.member).autocomplete(self.channel, command, option, typed, **filled)
        return {choice["name"]: choice["value"] for choice in offered}

    async def click(self, seen, label, *, who=None):
        return self.seen(await (who or self.member).click(seen.message, label=label))

    async def choose(self, seen, *values, menu=0, who=None):
        """`menu` counts the message's menus from the top."""
        custom_id = seen.menus[menu]["custom_id"]
        return self.seen(await (who or self.member).select(seen.message, values, custom_id=custom_id))

    async def submit(self, form, values, *, who=None):
        """`values` are keyed by the fields' custom_ids."""
        return self.seen(await (who or self.member).submit_modal(form, values))

    async def say(self, text, *, who=None, where=None, **options):
        """Types a message, and returns the bot's reply or None."""
        who = who or self.member
        if isinstance(who, simcord.UserHandle):
            if files := options.get("attachments"):  # simcord stores them only for a message in a server
                options["attachments"] = self.env.backend.store_attachments(who.dm_channel.id, files)
            where, sent = who.dm_channel, await who.send_dm(text, **options)
        else:
            where = where or self.channel
            sent = await who.send(where, text, **options)
        return next((post for post in self.posts(where) if post.id > sent.id), None)

    def posts(self, channel=None):
        """The bot's public messages, oldest first."""
        history = (channel or self.channel).history()
        return [Seen(message) for message in history if message.author.bot and not message.flags.ephemeral]

    def files(self, seen):
        return [simcord_private.attachment_bytes(self.env, file) for file in seen.message.attachments]

    def seen(self, result):
        """The message that an interaction made or changed; or, if it opened a form, what `submit` takes."""
        assert result.acknowledged, "the interaction got no answer"
        if result.modal:
            return result
        message = (result.response or result.followups[0]).message
        return Seen(message, result)

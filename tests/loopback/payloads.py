"""Servers, people and messages, in the JSON that Discord's gateway and API use."""

from dataclasses import dataclass

import discord

from bot.discord.client import PERMISSIONS

BOT_ID = 900_000_000_000_000_001
ADMIN_ID = 900_000_000_000_000_002
JOINED = "2026-01-01T00:00:00+00:00"
TEXT, SUBCOMMAND, CHANNEL = 10, 1, 7


class Channel(int):
    """An id that is given as a command's channel option."""


@dataclass(frozen=True)
class Server:
    number: int
    channels: int = 3
    roles: int = 2

    @property
    def id(self):
        """Consecutive numbers fall on consecutive shards."""
        return (10**11 + self.number) << 22

    def channel(self, index=0):
        return Channel(self.id + 1 + index)


def server_id_of(channel_id):
    return channel_id >> 22 << 22


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"player{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def member(user_id):
    allowed = discord.Permissions(manage_guild=user_id >= ADMIN_ID, send_messages=True, view_channel=True)
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": JOINED,
        "flags": 0,
        "permissions": str(allowed.value),
    }


def application():
    return {
        "id": str(BOT_ID),
        "name": "Shinpan",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(ADMIN_ID),
        "verify_key": "",
        "flags": 0,
        "integration_types_config": {"0": {}},  # A new application can be installed only in servers.
    }


def thread(message, name):
    """It shares the id of the message that it starts from."""
    metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": JOINED}
    return {
        "id": message["id"],
        "guild_id": message["guild_id"],
        "parent_id": message["channel_id"],
        "owner_id": str(BOT_ID),
        "type": 11,
        "name": name,
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": metadata,
    }


def channel(channel_id):
    server_id = server_id_of(channel_id)
    return {
        "id": str(channel_id),
        "guild_id": str(server_id),
        "type": 0,
        "name": f"channel-{channel_id - server_id}",
        "position": channel_id - server_id,
        "permission_overwrites": [{"id": str(server_id), "type": 0, "allow": "0", "deny": "0"}],
    }


def guild(server, deleted_channels=()):
    role_ids = [server.id, *range(server.id + 1001, server.id + 1000 + server.roles)]
    roles = [
        {"id": str(role_id), "name": f"role {at}", "position": at, "permissions": str(PERMISSIONS.value)}
        for at, role_id in enumerate(role_ids)
    ]
    channel_ids = map(server.channel, range(server.channels))
    return {
        "id": str(server.id),
        "name": f"Club {server.number}",
        "unavailable": False,
        "owner_id": str(ADMIN_ID),
        "preferred_locale": "en-US",
        "member_count": 200,
        "members": [member(BOT_ID)],
        "roles": roles,
        "channels": [channel(each) for each in channel_ids if each not in deleted_channels],
    }


def message(message_id, channel_id, sent, author=BOT_ID):
    """`sent` is the body of the request that made it."""
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "guild_id": str(server_id_of(channel_id)),
        "author": user(author),
        "type": 0,
        "content": sent.get("content") or "",
        "components": sent.get("components") or [],
        "flags": sent.get("flags", 0),
        "nonce": sent.get("nonce"),
        "timestamp": discord.utils.snowflake_time(message_id).isoformat(),
        "edited_timestamp": None,
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def components(nodes):
    for node in nodes:
        yield node
        yield from components(node.get("components", []))
        yield from components([node[key] for key in ("accessory", "component") if key in node])


def command(name, options, focused=None):
    """An option's type follows from its value. A dict is an attachment."""
    top, *below = name.split()
    given, resolved = [], {"channels": {}, "attachments": {}}
    for option, value in options.items():
        kind = {str: 3, int: 4, bool: 5, Channel: CHANNEL, dict: 11}[type(value)]
        if kind == CHANNEL:
            resolved["channels"][str(value)] = channel(value) | {"permissions": "0"}
            value = str(value)
        elif isinstance(value, dict):
            resolved["attachments"][value["id"]] = value
            value = value["id"]
        given.append({"name": option.rstrip("_"), "type": kind, "value": value, "focused": option == focused})
    for subcommand in below:
        given = [{"name": subcommand, "type": SUBCOMMAND, "options": given}]
    return {"id": "1", "name": top, "type": 1, "options": given, "resolved": resolved}


def interaction(interaction_id, token, kind, data, channel_id, user_id):
    server_id = str(server_id_of(channel_id))
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "type": kind,
        "token": token,
        "version": 1,
        "data": data,
        "guild_id": server_id,
        "channel": channel(channel_id),
        "member": member(user_id),
        "locale": "en-US",
        "context": 0,
        "app_permissions": str(PERMISSIONS.value),
        "attachment_size_limit": 10 * 2**20,
        "authorizing_integration_owners": {"0": server_id},
    }

"""The rules that a server, a channel or a user has chosen."""

import json
from dataclasses import astuple, dataclass

from bot.storage import servers, users
from bot.storage.database import Reader, Transaction
from config.presets import PRESETS, HouseRules
from rules.core.ruleset import OPTIONS, spell

_OWNED = "server_id IS ? AND channel_id IS ? AND user_id IS ?"


@dataclass(frozen=True, slots=True)
class Owner:
    """`Owner(server_id)`, `Owner(server_id, channel_id)` or `Owner(user_id=…)`."""

    server_id: int | None = None
    channel_id: int | None = None
    user_id: int | None = None


def encode(house: HouseRules) -> tuple[str, str]:
    """The `preset` and `changes` columns."""
    return house.preset.name, json.dumps({name: spell(value) for name, value in house.changes.items()})


def decode(preset: str, changes: str) -> HouseRules:
    values = {name: OPTIONS[name].parse(spelling) for name, spelling in json.loads(changes).items()}
    return HouseRules(PRESETS[preset]).changed(values)


async def load(db: Reader, owner: Owner) -> HouseRules | None:
    """The owner's own choice, if they made one."""
    row = await db.one(f"SELECT preset, changes FROM house_rules WHERE {_OWNED}", *astuple(owner))
    return decode(*row) if row else None


async def of_channels(db: Reader, server_id: int) -> dict[int, HouseRules]:
    """The server's channels that play rules of their own."""
    rows = await db.all(
        "SELECT channel_id, preset, changes FROM house_rules WHERE server_id = ? AND channel_id IS NOT NULL",
        server_id,
    )
    return {channel_id: decode(*house) for channel_id, *house in rows}


async def remove(tx: Transaction, owner: Owner) -> None:
    await tx.run(f"DELETE FROM house_rules WHERE {_OWNED}", *astuple(owner))


async def save(tx: Transaction, owner: Owner, house: HouseRules) -> None:
    if owner.server_id:
        await servers.ensure(tx, owner.server_id)
    if owner.user_id:
        await users.ensure(tx, owner.user_id)
    await tx.run(
        """INSERT INTO house_rules (server_id, channel_id, user_id, preset, changes) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET preset = excluded.preset, changes = excluded.changes""",
        *astuple(owner),
        *encode(house),
    )

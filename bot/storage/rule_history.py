"""Who changed a server's rules and notes, and when."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass

from bot.storage import house_rules, servers, users
from bot.storage.database import Reader, Transaction
from bot.storage.house_notes import Note
from config.presets import HouseRules

_SELECT = "SELECT * FROM rule_history WHERE server_id = ?1"


@dataclass(frozen=True, slots=True)
class Entry:
    """`old` or `new` is None for a channel that follows the server, and `user_id` for a forgotten user."""

    channel_id: int | None
    user_id: int | None
    made_at: int
    old: HouseRules | None
    new: HouseRules | None
    undoes: int | None = None
    removed_notes: Sequence[Note] = ()
    added_notes: Sequence[Note] = ()


def _entry(row: sqlite3.Row) -> Entry:
    old, new = (
        row[f"{side}_preset"] and house_rules.decode(row[f"{side}_preset"], row[f"{side}_changes"])
        for side in ("old", "new")
    )
    removed, added = ([Note(*note) for note in json.loads(row[f"{it}_notes"])] for it in ("removed", "added"))
    return Entry(row["channel_id"], row["user_id"], row["made_at"], old, new, row["undoes"], removed, added)


async def add(tx: Transaction, server_id: int, entry: Entry) -> None:
    await servers.ensure(tx, server_id)
    if entry.user_id:
        await users.ensure(tx, entry.user_id)
    old, new = (house_rules.encode(house) if house else (None, None) for house in (entry.old, entry.new))
    notes = (json.dumps([*map(astuple, it)]) for it in (entry.removed_notes, entry.added_notes))
    values = (server_id, entry.channel_id, entry.user_id, entry.made_at, *old, *new, entry.undoes, *notes)
    await tx.run("INSERT INTO rule_history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *values)


async def count(db: Reader, server_id: int | None) -> int:
    (row,) = await db.all("SELECT count(*) FROM rule_history WHERE server_id = ?", server_id)
    return int(row[0])


async def newest(db: Reader, server_id: int | None, count: int, skip: int = 0) -> list[Entry]:
    rows = await db.all(f"{_SELECT} ORDER BY id DESC LIMIT ?2 OFFSET ?3", server_id, count, skip)
    return [_entry(row) for row in rows]


async def preset_switches(db: Reader, server_id: int, channel_id: int | None) -> list[Entry]:
    """The changes of one place from one preset to another, the oldest first."""
    query = f"{_SELECT} AND channel_id IS ?2 AND old_preset IS NOT new_preset ORDER BY id"
    return [_entry(row) for row in await db.all(query, server_id, channel_id)]


async def last_standing(db: Reader, server_id: int) -> tuple[int, Entry] | None:
    """The id and entry of the newest change that is neither undone nor itself an undoing."""
    row = await db.one(
        f"""{_SELECT} AND undoes IS NULL
            AND id NOT IN (SELECT undoes FROM rule_history WHERE server_id = ?1 AND undoes IS NOT NULL)
            ORDER BY id DESC LIMIT 1""",
        server_id,
    )
    return (row["id"], _entry(row)) if row else None

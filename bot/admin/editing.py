"""Changes to a server's or a channel's rules, and to its notes.

Each reads, writes and records in one transaction.
"""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import discord

from bot.admin.notes import Draft, check_room, drafts
from bot.storage import choices, house_notes, house_rules, rule_history
from bot.storage.database import Database, Reader, Transaction
from bot.storage.house_notes import Note
from bot.storage.house_rules import Owner
from bot.storage.rule_history import Entry
from config.presets import HouseRules
from rules.core.ruleset import OPTIONS, Value


@dataclass(frozen=True, slots=True)
class Place:
    """A whole server, or one of its channels."""

    server_id: int
    channel_id: int | None = None

    @property
    def owner(self) -> Owner:
        return Owner(self.server_id, self.channel_id)


@dataclass(frozen=True, slots=True)
class Standing:
    """The rules played in a place. A channel with none of its own `follows` the server."""

    house: HouseRules
    follows: bool = False

    @property
    def own(self) -> HouseRules | None:
        return None if self.follows else self.house


@dataclass(frozen=True, slots=True)
class Change:
    place: Place
    before: Standing
    after: Standing
    removed_notes: Sequence[Note] = ()
    added_notes: Sequence[Note] = ()


async def standing(db: Reader, place: Place) -> Standing:
    if place.channel_id and (own := await house_rules.load(db, place.owner)):
        return Standing(own)
    server = await choices.load(db, place.server_id, None, None)
    return Standing(server.house, follows=bool(place.channel_id))


def _played_under(house: HouseRules, changes: dict[str, Value]) -> dict[str, Value]:
    return {name: value for name, value in changes.items() if OPTIONS[name].of(house.rules) == value}


async def chosen_changes(db: Reader, place: Place) -> dict[str, Value]:
    """The place's house changes, and earlier ones that its preset has since happened to play anyway."""
    carried: dict[str, Value] = {}
    for switch in await rule_history.preset_switches(db, place.server_id, place.channel_id):
        if switch.old and switch.new:
            carried = _played_under(switch.new, _played_under(switch.old, carried) | switch.old.changes)
        else:
            carried = {}
    own = (await standing(db, place)).own
    return _played_under(own, carried) | own.changes if own else {}


async def _write(
    tx: Transaction,
    place: Place,
    user_id: int,
    own: HouseRules | None,
    removed: Sequence[Note] = (),
    added: Sequence[Draft | Note] = (),
    undoes: int | None = None,
) -> Change:
    before, server_id = await standing(tx, place), place.server_id
    if own is None:
        await house_rules.remove(tx, place.owner)
    elif own != before.own:
        await house_rules.save(tx, place.owner, own.checked())
    for note in removed:
        await house_notes.remove(tx, server_id, note.id)
    stored = [
        await house_notes.add(tx, server_id, it.topic, it.text, it.id if isinstance(it, Note) else None)
        for it in added
    ]
    if own != before.own or removed or added or undoes:
        now = int(discord.utils.utcnow().timestamp())
        entry = Entry(place.channel_id, user_id, now, before.own, own, undoes, removed, stored)
        await rule_history.add(tx, server_id, entry)
    return Change(place, before, await standing(tx, place), removed, stored)


async def amend(db: Database, place: Place, user_id: int, edit: Callable[[HouseRules], HouseRules]) -> Change:
    """Edits the rules as they stand at this moment, so that nobody else's change is lost."""
    async with db.transaction() as tx:
        before = await standing(tx, place)
        edited = edit(before.house)
        return await _write(tx, place, user_id, before.own if edited == before.house else edited)


async def fingerprint(db: Reader, place: Place, with_notes: bool = False) -> str:
    """Short enough for a button, which can then tell whether what it would replace has changed since."""
    notes = await house_notes.of_server(db, place.server_id) if with_notes else ""
    return hashlib.sha256(f"{(await standing(db, place)).own}{notes}".encode()).hexdigest()[:12]


async def replace(
    db: Database, place: Place, user_id: int, own: HouseRules | None, seen: str, notes: Sequence[Draft] = ()
) -> Change | None:
    """None, and nothing changes, unless `seen` is still the fingerprint. With no `notes`, the old stay."""
    async with db.transaction() as tx:
        if await fingerprint(tx, place, bool(notes)) != seen:
            return None
        old = await house_notes.of_server(tx, place.server_id)
        if not notes or list(notes) == drafts(old):
            return await _write(tx, place, user_id, own)
        return await _write(tx, place, user_id, own, old, notes)


async def add_note(db: Database, server_id: int, user_id: int, note: Draft) -> None:
    async with db.transaction() as tx:
        check_room([*drafts(await house_notes.of_server(tx, server_id)), note])
        await _write(tx, Place(server_id), user_id, (await standing(tx, Place(server_id))).own, added=[note])


async def remove_note(db: Database, server_id: int, user_id: int, note_id: int) -> None:
    async with db.transaction() as tx:
        found = [note for note in await house_notes.of_server(tx, server_id) if note.id == note_id]
        await _write(tx, Place(server_id), user_id, (await standing(tx, Place(server_id))).own, found)


async def undo(db: Database, server_id: int, user_id: int) -> Change | None:
    """Takes back the server's newest change, in whichever place. Each call goes one further back."""
    async with db.transaction() as tx:
        if not (last := await rule_history.last_standing(tx, server_id)):
            return None
        entry_id, entry = last
        place = Place(server_id, entry.channel_id)
        return await _write(tx, place, user_id, entry.old, entry.added_notes, entry.removed_notes, entry_id)

"""Changes to a server's or a channel's rules. Each reads, writes and records in one transaction."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.storage import choices, house_rules, rule_history
from bot.storage.database import Database, Reader, Transaction
from bot.storage.house_rules import Owner
from bot.storage.rule_history import Entry
from config.presets import HouseRules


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

    @property
    def fingerprint(self) -> str:
        """Short enough for a button, which can then tell whether the rules have changed since."""
        return hashlib.sha256(str(self.own).encode()).hexdigest()[:12]


@dataclass(frozen=True, slots=True)
class Change:
    place: Place
    before: Standing
    after: Standing


async def standing(db: Reader, place: Place) -> Standing:
    if place.channel_id and (own := await house_rules.load(db, place.owner)):
        return Standing(own)
    server = await choices.load(db, place.server_id, None, None)
    return Standing(server.house, follows=bool(place.channel_id))


async def _write(
    tx: Transaction, place: Place, user_id: int, own: HouseRules | None, undoes: int | None = None
) -> Change:
    before = await standing(tx, place)
    if own != before.own or undoes:
        await (
            house_rules.save(tx, place.owner, own.checked()) if own else house_rules.remove(tx, place.owner)
        )
        now = int(discord.utils.utcnow().timestamp())
        await rule_history.add(
            tx, place.server_id, Entry(place.channel_id, user_id, now, before.own, own, undoes)
        )
    return Change(place, before, await standing(tx, place))


async def amend(db: Database, place: Place, user_id: int, edit: Callable[[HouseRules], HouseRules]) -> Change:
    """Edits the rules as they stand at this moment, so that nobody else's change is lost."""
    async with db.transaction() as tx:
        before = await standing(tx, place)
        edited = edit(before.house)
        return await _write(tx, place, user_id, before.own if edited == before.house else edited)


async def replace(
    db: Database, place: Place, user_id: int, own: HouseRules | None, fingerprint: str
) -> Change | None:
    """None, and nothing changes, if the rules are no longer those that the user saw."""
    async with db.transaction() as tx:
        if (await standing(tx, place)).fingerprint != fingerprint:
            return None
        return await _write(tx, place, user_id, own)


async def undo(db: Database, server_id: int, user_id: int) -> Change | None:
    """Takes back the server's newest change, in whichever place. Each call goes one further back."""
    async with db.transaction() as tx:
        if not (last := await rule_history.last_standing(tx, server_id)):
            return None
        entry_id, entry = last
        return await _write(tx, Place(server_id, entry.channel_id), user_id, entry.old, undoes=entry_id)

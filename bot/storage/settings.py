"""A server's settings besides its rules: who manages them, and where answers are public."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.storage import servers
from bot.storage.database import Reader, Transaction
from config.messages import Language


@dataclass(frozen=True, slots=True)
class Settings:
    language: Language | None = None
    manager_role_id: int | None = None


async def load(db: Reader, server_id: int) -> Settings:
    row = await db.one("SELECT language, manager_role_id FROM servers WHERE id = ?", server_id)
    return Settings(row[0] and Language(row[0]), row[1]) if row else Settings()


async def set_manager_role(tx: Transaction, server_id: int, role_id: int | None) -> None:
    await servers.ensure(tx, server_id)
    await tx.run("UPDATE servers SET manager_role_id = ? WHERE id = ?", role_id, server_id)


async def public_channels(db: Reader, server_id: int) -> list[int]:
    """None at all means that answers are public everywhere."""
    return [
        row[0]
        for row in await db.all("SELECT channel_id FROM public_channels WHERE server_id = ?", server_id)
    ]


async def set_public_channels(tx: Transaction, server_id: int, channel_ids: Iterable[int]) -> None:
    await servers.ensure(tx, server_id)
    await tx.run("DELETE FROM public_channels WHERE server_id = ?", server_id)
    await tx.run_many(
        "INSERT INTO public_channels VALUES (?, ?)", ((server_id, each) for each in channel_ids)
    )

"""What Discord last received as the list of commands."""

from bot.storage.database import Reader, Transaction


async def digest(db: Reader, application_id: int | None) -> str | None:
    row = await db.one("SELECT digest FROM synced_commands WHERE application_id = ?", application_id)
    return row["digest"] if row else None


async def record(tx: Transaction, application_id: int | None, digest: str) -> None:
    await tx.run("INSERT OR REPLACE INTO synced_commands VALUES (?, ?)", application_id, digest)

"""All that is stored about a user. The schema's references to `users` say where, so no table is missed."""

from discord.utils import as_chunks

from bot.storage import dailies, deletions
from bot.storage.database import Database, Reader, Transaction

BATCH = 500


async def places(db: Reader) -> list[tuple[str, str]]:
    """Each table that holds a user's id, and the column."""
    rows = await db.all(
        """SELECT name, "from" FROM sqlite_master, pragma_foreign_key_list(name)
           WHERE type = 'table' AND "table" = 'users' ORDER BY sqlite_master.rowid"""
    )
    return [(table, column) for table, column in rows]


async def counts(db: Reader, user_id: int) -> dict[str, int]:
    """The user's rows in each table that has any."""
    tables = [("users", "id"), *await places(db)]
    each = ", ".join(
        f"(SELECT count(*) FROM {name} WHERE {column} = ?1) AS {name}" for name, column in tables
    )
    (row,) = await db.all(f"SELECT {each}", user_id)
    return {table: count for table, count in dict(row).items() if count}


async def names(db: Reader, user_id: int) -> list[str]:
    return [name for (name,) in await db.all("SELECT DISTINCT name FROM players WHERE user_id = ?", user_id)]


async def forget(tx: Transaction, user_id: int) -> None:
    """The one way to delete a user. It leaves only digests, which stop a second try and outlast a restore."""
    await deletions.record(tx, user_id)
    await dailies.keep_spent_tries(tx, user_id)
    await tx.run("DELETE FROM users WHERE id = ?", user_id)


async def forget_unused(db: Database) -> None:
    """Users of whom nothing is left but the id. The search is long, so it is made outside a transaction."""
    unused = "language IS NULL" + "".join(
        f" AND NOT EXISTS (SELECT 1 FROM {table} WHERE {column} = users.id)"
        for table, column in await places(db)
    )
    for batch in as_chunks(iter(await db.all(f"SELECT id FROM users WHERE {unused}")), BATCH):
        async with db.transaction() as tx:
            await tx.run_many(f"DELETE FROM users WHERE id = ? AND {unused}", map(tuple, batch))

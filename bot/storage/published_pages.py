"""Where a server's house rules have been published."""

from dataclasses import astuple, dataclass

from bot.storage import servers
from bot.storage.database import Reader, Transaction


@dataclass(frozen=True, slots=True)
class Page:
    """The message stands in `posted_in`, which is `channel_id` or one of its threads.

    `shown` is a digest of what it says, and `stale` that the last try at editing it failed.
    """

    message_id: int
    server_id: int
    posted_in: int
    channel_id: int
    language: str
    shown: str = ""
    stale: bool = False

    @property
    def link(self) -> str:
        return f"https://discord.com/channels/{self.server_id}/{self.posted_in}/{self.message_id}"


async def add(tx: Transaction, page: Page) -> None:
    await servers.ensure(tx, page.server_id)
    await tx.run("INSERT INTO published_pages VALUES (?, ?, ?, ?, ?, ?, ?)", *astuple(page))


async def update(tx: Transaction, page: Page) -> None:
    query = "UPDATE published_pages SET shown = ?, stale = ? WHERE message_id = ?"
    await tx.run(query, page.shown, page.stale, page.message_id)


async def servers_with_pages(db: Reader) -> list[int]:
    return [server_id for (server_id,) in await db.all("SELECT DISTINCT server_id FROM published_pages")]


async def of_server(db: Reader, server_id: int) -> list[Page]:
    """The newest first."""
    rows = await db.all(
        "SELECT * FROM published_pages WHERE server_id = ? ORDER BY message_id DESC", server_id
    )
    return [Page(*row) for row in rows]


async def remove(tx: Transaction, page: Page) -> None:
    await tx.run("DELETE FROM published_pages WHERE message_id = ?", page.message_id)

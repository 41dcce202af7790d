"""Posts each server's daily challenge when it is due. All that it needs to know is in the database."""

import asyncio
from collections.abc import Iterator
from functools import partial

from discord.utils import utcnow

from bot.discord.client import Shinpan
from bot.discord.timers import USUAL_RETRIES, NotYet, Retries, log_failure
from bot.storage import dailies
from cogs.quiz.post import Poster

REQUESTS_A_SECOND = 47  # Discord allows 50 in all
AT_ONCE = 32
POST_SECONDS = 90
_LATER_RETRIES = Retries(first=2 * USUAL_RETRIES.first)


def _name(server_id: int) -> str:
    return f"The daily challenge of server {server_id}"


class Scheduler:
    """One timer looks for what is due. A server whose post failed gets a timer of its own."""

    def __init__(self, bot: Shinpan) -> None:
        self._bot = bot
        self._next_request = 0.0
        self._posting = asyncio.Semaphore(AT_ONCE)

    def wake(self, server_id: int | None = None) -> None:
        """Looks at what is due. A server that is named need not wait for its retry."""
        if server_id and _name(server_id) in self._bot.timers:
            self._bot.timers.set(_name(server_id), partial(self._retry, server_id))
        self._bot.timers.set("The look for daily challenges", self._post_what_is_due)

    async def _post_what_is_due(self) -> float | None:
        now = utcnow().timestamp()
        due = [it for it in await dailies.due(self._bot.db, now) if _name(it) not in self._bot.timers]
        queue = iter(due)
        await asyncio.gather(*(self._work(queue) for _ in due[:AT_ONCE]))
        return await dailies.next_due(self._bot.db, now)

    async def _work(self, queue: Iterator[int]) -> None:
        for server_id in queue:
            try:
                await self._post(server_id)
            except Exception as error:
                log_failure(_name(server_id), error)
                retry_at = utcnow().timestamp() + USUAL_RETRIES.first
                self._bot.timers.set(
                    _name(server_id), partial(self._retry, server_id), retry_at, _LATER_RETRIES
                )

    async def _retry(self, server_id: int) -> None:
        await self._post(server_id)
        self.wake()

    async def _post(self, server_id: int) -> None:
        async with self._posting, asyncio.timeout(POST_SECONDS):
            schedule = await dailies.schedule(self._bot.db, server_id)
            if not schedule or schedule.stopped:
                return
            guild = self._bot.get_guild(server_id)
            if not guild or guild.unavailable:
                raise NotYet
            await Poster(self._bot, guild, schedule, self._pace).post_if_due()

    async def _pace(self) -> None:
        now = asyncio.get_running_loop().time()
        turn = max(self._next_request, now)
        self._next_request = turn + 1 / REQUESTS_A_SECOND
        await asyncio.sleep(turn - now)

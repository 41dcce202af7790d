"""Posts each server's daily challenge when it is due. All that it needs to know is in the database."""

import asyncio
import logging
from collections.abc import Iterator
from dataclasses import dataclass

import aiohttp
import discord
from discord.utils import utcnow

from bot.client import Shinpan
from bot.quiz.post import Poster
from bot.storage import dailies

REQUESTS_A_SECOND = 47  # Discord allows 50 in all
AT_ONCE = 32
POST_SECONDS = 90
FIRST_RETRY, LAST_RETRY = 60, 900
LONGEST_SLEEP = 3600  # the clock may be set meanwhile

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Retry:
    at: float
    wait: float


class Scheduler:
    def __init__(self, bot: Shinpan) -> None:
        self._bot = bot
        self._running: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._woken = False
        self._next_request = 0.0
        # Not in the database, which may be the very thing that failed.
        self._retries: dict[int, _Retry] = {}

    def wake(self, server_id: int | None = None) -> None:
        """Looks at what is due. A server that is named need not wait for its retry."""
        self._retries.pop(server_id or 0, None)
        self._woken = True
        if not self._running or self._running.done():
            self._running = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    async def _run(self) -> None:
        while self._woken:
            self._woken = False
            if self._alarm:
                self._alarm.cancel()
            try:
                next_look = await self._post_what_is_due()
            except Exception:
                log.exception("Could not look for daily challenges that are due")
                next_look = utcnow().timestamp() + FIRST_RETRY
            if next_look is not None:
                sleep = min(next_look - utcnow().timestamp(), LONGEST_SLEEP)
                self._alarm = asyncio.get_running_loop().call_later(sleep, self.wake)

    async def _post_what_is_due(self) -> float | None:
        """Returns when to look again, if ever."""
        now = utcnow().timestamp()
        due = await dailies.due(self._bot.db, now)
        self._retries = {it: self._retries[it] for it in due if it in self._retries}
        ready = [it for it in due if it not in self._retries or self._retries[it].at <= now]
        queue = iter(ready)
        await asyncio.gather(*(self._work(queue) for _ in ready[:AT_ONCE]))
        times = [await dailies.next_due(self._bot.db, now), *(retry.at for retry in self._retries.values())]
        return min(filter(None, times), default=None)

    async def _work(self, queue: Iterator[int]) -> None:
        for server_id in queue:
            if await self._attend(server_id):
                self._retries.pop(server_id, None)
            else:
                last = self._retries.get(server_id)
                wait = min(last.wait * 2, LAST_RETRY) if last else FIRST_RETRY
                self._retries[server_id] = _Retry(utcnow().timestamp() + wait, wait)

    async def _attend(self, server_id: int) -> bool:
        """False if it must be tried again."""
        guild = self._bot.get_guild(server_id)
        if not guild or guild.unavailable:
            return False
        try:
            async with asyncio.timeout(POST_SECONDS):
                schedule = await dailies.schedule(self._bot.db, server_id)
                if schedule and not schedule.stopped:
                    await Poster(self._bot, guild, schedule, self._pace).post_if_due()
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("The daily challenge of server %s will be tried again: %r", server_id, error)
        except Exception:
            log.exception("The daily challenge of server %s failed, and will be tried again", server_id)
        else:
            return True
        return False

    async def _pace(self) -> None:
        now = asyncio.get_running_loop().time()
        turn = max(self._next_request, now)
        self._next_request = turn + 1 / REQUESTS_A_SECOND
        await asyncio.sleep(turn - now)

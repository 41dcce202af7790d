"""The one timer service: work that is due at a time, and is tried again until it succeeds."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

import aiohttp
import discord
from discord.utils import utcnow

LONGEST_SLEEP = 3600  # the clock may be set meanwhile
DRIFT = 60

# A job returns the timestamp at which to run it again, if ever.
Job = Callable[[], Awaitable[float | None]]

log = logging.getLogger(__name__)


class NotYet(Exception):
    """The job has to wait for something, and is tried again without a word in the log."""


class Retries(NamedTuple):
    """The pause after a failure, in seconds, which doubles up to `longest`."""

    first: float = 60
    longest: float = 900


USUAL_RETRIES = Retries()


def log_failure(name: str, error: Exception) -> None:
    if isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError):
        log.warning("%s will be tried again: %r", name, error)
    elif not isinstance(error, NotYet):
        log.error("%s failed, and will be tried again", name, exc_info=error)


@dataclass(slots=True)
class _Timer:
    job: Job
    retries: Retries
    due: float | None = None
    pause: float = 0
    alarm: asyncio.TimerHandle | None = None
    running: asyncio.Task[None] | None = None


class Timers:
    """Jobs by name, as the log calls them. They live in memory: each feature sets its own again at start."""

    def __init__(self) -> None:
        self._timers: dict[str, _Timer] = {}
        self._stopped = False

    def __contains__(self, name: str) -> bool:
        return name in self._timers

    def set(self, name: str, job: Job, at: float = 0, retries: Retries = USUAL_RETRIES) -> None:
        """Runs the job at that timestamp. One that is running under this name finishes first."""
        timer = self._timers.setdefault(name, _Timer(job, retries))
        timer.job, timer.due, timer.pause = job, at, 0
        self._look_at(name)

    async def stop(self) -> None:
        self._stopped = True
        running = [timer.running for timer in self._timers.values() if timer.running]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    def _look_at(self, name: str, most: float = math.inf) -> None:
        """`most` is what is left of the wait at first foreseen: a clock that is set back adds nothing."""
        timer = self._timers[name]
        if timer.alarm:
            timer.alarm.cancel()
        if timer.running or self._stopped:
            return
        if timer.due is None:
            del self._timers[name]
        elif (left := min(timer.due - utcnow().timestamp(), most)) > 0:
            nap = min(left, LONGEST_SLEEP)
            most = min(most, left + DRIFT) - nap
            timer.alarm = asyncio.get_running_loop().call_later(nap, self._look_at, name, most)
        else:
            timer.due, timer.running = None, asyncio.create_task(self._run(name, timer))

    async def _run(self, name: str, timer: _Timer) -> None:
        try:
            again, timer.pause = await timer.job(), 0
        except Exception as error:  # Whatever failed, be it Discord, the network or the disk, may recover.
            log_failure(name, error)
            timer.pause = min(timer.pause * 2, timer.retries.longest) or timer.retries.first
            again = utcnow().timestamp() + timer.pause
        timer.running = None
        if timer.due is None:
            timer.due = again
        self._look_at(name)

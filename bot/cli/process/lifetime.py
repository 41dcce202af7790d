"""The bot from login to a clean stop."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import Awaitable
from typing import Any

from bot.discord.client import Shinpan
from bot.discord.context import Source
from bot.discord.requests import Refusal

log = logging.getLogger(__name__)

FINISHING_SECONDS = 2
STOPPING_SECONDS = 4.5
# Windows has no way to send SIGTERM: its service managers send Ctrl+C or Ctrl+Break.
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGINT", "SIGBREAK")]


class _ShutdownGate:
    """A gate that knows which requests are under way, and can turn new ones away."""

    def __init__(self) -> None:
        self.closing = asyncio.Event()
        self.inside: set[asyncio.Task[Any]] = set()

    def __call__(self, source: Source) -> None:
        if self.closing.is_set():
            raise Refusal("hosting.restarting")
        if task := asyncio.current_task():
            self.inside.add(task)
            task.add_done_callback(self.inside.discard)


def _exit_soon() -> None:
    """A dead connection can hold up a close for half a minute. Every commit is already on disk."""

    def give_up() -> None:
        log.warning("Stopped without waiting any longer")
        os._exit(0)

    timer = threading.Timer(STOPPING_SECONDS, give_up)
    timer.daemon = True
    timer.start()


async def run_until_stopped(bot: Shinpan, serving: Awaitable[None]) -> None:
    """After a signal to stop, the answers under way are finished and the bot is closed."""
    gate, loop = _ShutdownGate(), asyncio.get_running_loop()
    bot.gates.append(gate)

    def on_signal(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(gate.closing.set)

    for number in STOP_SIGNALS:
        signal.signal(number, on_signal)
    async with bot:
        work = asyncio.ensure_future(serving)
        work.add_done_callback(lambda _: gate.closing.set())
        await gate.closing.wait()
        if work.done():
            work.result()
            return
        log.info("Stopping")
        _exit_soon()
        if gate.inside:
            await asyncio.wait(gate.inside, timeout=FINISHING_SECONDS)
        work.cancel()
        await asyncio.wait([work])
    log.info("Stopped")

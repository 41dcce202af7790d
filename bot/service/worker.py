"""The one thread for the short computations behind an answer: rulings, puzzles and pictures.

Threads share one interpreter, so a second would add no speed, and the event loop would wait behind both.
Long or blocking work, such as a game log or a file, goes to `asyncio.to_thread` and holds no answer up.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from bot.vision import SeenTable, read_picture

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_WORKER = ThreadPoolExecutor(1, "worker")
_PICTURE_READER = ThreadPoolExecutor(1, "vision")


async def compute(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_WORKER, work, *arguments)


async def look_at(data: bytes) -> SeenTable:
    """Reads a picture on a thread of its own. Most of that work lets go of the interpreter."""
    return await asyncio.get_running_loop().run_in_executor(_PICTURE_READER, read_picture, data)

"""The one thread for the short computations behind an answer: rulings, puzzles and pictures.

Threads share one interpreter, so a second would add no speed, and the event loop would wait behind both.
Long or blocking work, such as a game log or a file, goes to `asyncio.to_thread` and holds no answer up.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_WORKER = ThreadPoolExecutor(1, "worker")


async def compute(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_WORKER, work, *arguments)

"""Sets the process up so that first answers are quick, and load does not swell it."""

import asyncio
import gc
import sys
from concurrent.futures import ThreadPoolExecutor

from bot.cli.process.memory import give_back_freed_memory
from bot.handbook.names import entries_like
from bot.parsing.plain import read_plain
from bot.pictures.draw import draw
from config.messages import Language, catalogue
from config.presets import GENERAL

# Threads for long work. They share one interpreter with the loop, so more add only waiting and memory.
THREADS = 2
# The loop gives the interpreter up at every read and write, and a busy thread then keeps it for this long.
TURN_SECONDS = 0.001


def new_event_loop() -> asyncio.AbstractEventLoop:
    """asyncio's own loop takes 256 KB more for each TLS connection, and longer over each request."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def limit_threads() -> None:
    sys.setswitchinterval(TURN_SECONDS)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))


def warm_up() -> None:
    """What is loaded by now lives as long as the process, so the garbage collector need not walk it."""
    draw([])
    for question in ("What are my waits with 1112m?", "1112m听什么", "1112mの待ちは"):
        read_plain(question, GENERAL)
    for language in Language:
        catalogue(language)
    entries_like("furiten")
    gc.collect()
    gc.freeze()
    give_back_freed_memory()

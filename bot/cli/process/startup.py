"""Sets the process up so that first answers are quick, and load does not swell it."""

import asyncio
import gc
from concurrent.futures import ThreadPoolExecutor

import aiohttp

from bot.handbook.search import index
from bot.parsing.plain import read_plain
from bot.pictures.draw import draw
from config.messages import Language, catalogue
from config.presets import GENERAL

# Threads for long work. They share one interpreter with the loop, so more add only waiting and memory.
THREADS = 2
MOST_REQUESTS_AT_ONCE = 100  # discord.py sets no limit


def limit_threads() -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))


def limited_connector() -> aiohttp.TCPConnector:
    """The limit is for each host, so that no number of shards' gateway sockets takes from the API's share."""
    return aiohttp.TCPConnector(limit=0, limit_per_host=MOST_REQUESTS_AT_ONCE)


def warm_up() -> None:
    """What is loaded by now lives as long as the process, so the garbage collector need not walk it."""
    draw([])
    for question in ("What are my waits with 1112m?", "1112m听什么", "1112mの待ちは"):
        read_plain(question, GENERAL)
    for language in Language:
        catalogue(language)
    index()
    gc.collect()
    gc.freeze()

"""The operator's log, which holds no token and nothing that a user typed."""

import logging
import re
import sqlite3
import traceback
from typing import Any

import aiohttp
import discord

# The address of an interaction holds its token, and a network error may quote the address.
_TOKEN_IN_ADDRESS = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")
# Any other exception, such as a KeyError, may quote what was typed.
_QUOTABLE = (OSError, sqlite3.Error, aiohttp.ClientError, discord.HTTPException, discord.ConnectionClosed)


def _trace(error: BaseException) -> str:
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    frames = "".join(traceback.format_tb(error.__traceback__))
    last_line = type(error).__name__ + (f": {error}" if isinstance(error, _QUOTABLE) else "")
    return (f"{_trace(earlier)}\nwhich led to\n" if earlier else "") + frames + last_line


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN_IN_ADDRESS.sub(r"\1<token>", super().format(record))

    def formatException(self, ei: Any) -> str:
        return _trace(ei[1]) if ei[1] else ""


def start_logging(level: str) -> None:
    formatter = DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s")
    discord.utils.setup_logging(formatter=formatter, level=logging.getLevelNamesMapping()[level])

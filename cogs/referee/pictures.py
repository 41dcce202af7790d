"""Attached pictures on their way to the reader. They are held in memory, and only until they are read."""

import asyncio

import discord
from discord.ext import commands

from bot.discord.client import Shinpan
from bot.discord.context import Source, user_of
from bot.discord.flooding import Tally
from bot.discord.messages import patiently
from bot.discord.requests import Refusal
from bot.service.worker import look_at
from bot.vision import SeenTable
from bot.vision.files import check_size

MOST_PICTURES = 6  # by one user in the flood gate's window
LONGEST_QUEUE = 20
DOWNLOADS_AT_ONCE = 2


class PictureQueue(commands.Cog):
    def __init__(self) -> None:
        self._tally = Tally()
        self._waiting = 0
        self._turn = asyncio.Semaphore(DOWNLOADS_AT_ONCE)

    async def read(self, user_id: int, picture: discord.Attachment) -> SeenTable:
        check_size(picture.size, (picture.width or 0) * (picture.height or 0))
        if self._tally.count(user_id) > MOST_PICTURES:
            raise self._tally.slow_down()
        if self._waiting >= LONGEST_QUEUE:
            raise Refusal("seen.busy")
        self._waiting += 1
        try:
            async with self._turn:
                return await look_at(await picture.read())
        except discord.HTTPException:
            raise Refusal("seen.no_download") from None
        finally:
            self._waiting -= 1


def picture_in(message: discord.Message) -> discord.Attachment | None:
    """A video counts, so that its sender is told what to send instead."""
    pictures = [it for it in message.attachments if (it.content_type or "").startswith(("image/", "video/"))]
    if len(pictures) > 1:
        raise Refusal("seen.one_at_a_time")
    return pictures[0] if pictures else None


async def see(bot: Shinpan, source: Source, picture: discord.Attachment) -> SeenTable:
    queue = bot.get_cog(PictureQueue.__cog_name__)
    assert isinstance(queue, PictureQueue)
    return await patiently(source, queue.read(user_of(source).id, picture))


async def setup(bot: Shinpan) -> None:
    await bot.add_cog(PictureQueue())

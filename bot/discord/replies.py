"""Any question answered in Discord, in the language of its words."""

from collections.abc import Callable
from functools import partial, singledispatch

from bot.discord.client import Shinpan
from bot.discord.context import Context, Source, locale_language
from bot.discord.messages import Part, send
from bot.discord.requests import report
from bot.parsing.language import detect_language
from bot.service.dispatch import example_like, reply_to
from bot.service.reply import Reply
from bot.service.worker import compute
from bot.storage import house_notes
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from config.messages import Language, catalogue
from config.presets import HouseRules
from rules.core.errors import InputError


@singledispatch
async def parts_of(reply: Reply, db: Reader, context: Context) -> list[Part]:
    """A reply as a message. Each feature registers how its own replies look."""
    return [reply.text]


async def send_reply(
    bot: Shinpan,
    source: Source,
    words: str,
    ask: Callable[[HouseRules, Phrasebook], Reply] | None = None,
    private: bool | None = False,
) -> None:
    """Replies to `words`, or with what `ask` makes of them. They set the language, for errors too."""
    written_in = _language_of(words, locale_language(source))
    context = await bot.context(source, written_in)
    ask = ask or partial(reply_to, words, notes=await house_notes.of_server(bot.db, context.server_id))
    try:
        reply = await compute(ask, context.house, context.say)
    except InputError as error:
        await report(bot, source, error, example_like(words, context.say), written_in)
        return
    private = private or not context.public
    await send(source, *await parts_of(reply, bot.db, context), private=private, written_in=written_in)


def _language_of(words: str, usual: Language | None) -> Language | None:
    """A term that the user's own language has too, such as 立直 or 本場, points to no other."""
    if usual and any(words in sentence for sentence in catalogue(usual).values()):
        return None
    return detect_language(words)

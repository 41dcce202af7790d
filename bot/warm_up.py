"""Work that would otherwise slow the first answers, done once before serving."""

import gc

from bot.pictures.draw import draw
from config.messages import Language, catalogue


def warm_up() -> None:
    draw([])
    for language in Language:
        catalogue(language)
    # What is loaded by now lives for good. Left to the collector, it would stall an answer now and then.
    gc.collect()
    gc.freeze()

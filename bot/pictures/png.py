"""A picture as a PNG file. Pillow's own writer takes five times as long, which is a third of an answer."""

import struct

from isal import isal_zlib
from PIL.Image import Image

from bot.pictures.sheet import palette

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def png(picture: Image) -> bytes:
    """In the colours of the sprite sheet."""
    # Each line begins with its filter, and cropping past the edge gives the 0 that stands for none.
    lines = picture.crop((-1, 0, *picture.size)).tobytes()
    chunks = (
        b"IHDR" + struct.pack(">IIBBxxx", *picture.size, _BITS, _INDEXED),
        b"PLTE" + palette(),
        b"IDAT" + isal_zlib.compress(lines),
        b"IEND",
    )
    framed = (struct.pack(">I", len(it) - 4) + it + struct.pack(">I", isal_zlib.crc32(it)) for it in chunks)
    return _SIGNATURE + b"".join(framed)

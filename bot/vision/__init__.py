"""Pictures to tiles. numpy and onnxruntime are imported at the first picture."""

from bot.vision.files import MOST_BYTES, check_size, decode
from bot.vision.seen import SeenMeld, SeenTable, SeenTile

__all__ = ["MOST_BYTES", "SeenMeld", "SeenTable", "SeenTile", "check_size", "read_picture"]


def read_picture(data: bytes) -> SeenTable:
    """What a PNG, JPEG or WebP file shows, or an InputError. It is CPU work: keep it off the event loop."""
    picture = decode(data)
    from bot.vision.table import read_table

    return read_table(picture)

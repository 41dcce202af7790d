"""A picture file to plain upright RGB, small enough to work on."""

import math
from io import BytesIO

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from rules.core.errors import TooLong, Unreadable

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_MEGAPIXELS = 50
MOST_WEBP_MEGAPIXELS = 13  # a phone's photo fits; decoding WebP takes 16 bytes a pixel
FORMATS = ("PNG", "JPEG", "WEBP")
ENOUGH_PIXELS = 1_500_000  # a picture is shrunk by a whole factor that leaves at least so many
BACKDROP = (225, 225, 225)  # shows through transparency: dark lines and white tiles both stand out on it
BAND = 128  # rows converted at a time, so that a huge picture is never copied whole


def _too_large(megapixels: int = MOST_MEGAPIXELS) -> TooLong:
    return TooLong("picture_too_large", megabytes=MOST_MEGABYTES, megapixels=megapixels)


def check_size(size: int, pixels: int = 0) -> None:
    """Refuses a file of so many bytes and pixels if it is past the limits."""
    if size > MOST_BYTES or pixels > MOST_MEGAPIXELS * 10**6:
        raise _too_large()


def decode(data: bytes) -> Image.Image:
    check_size(len(data))
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as file:
            check_size(len(data), file.width * file.height)
            if file.format == "WEBP" and file.width * file.height > MOST_WEBP_MEGAPIXELS * 10**6:
                raise _too_large(MOST_WEBP_MEGAPIXELS)
            file.draft("RGB", (max(1, file.width // _factor(file)), max(1, file.height // _factor(file))))
            picture = _flattened(file)
            picture.getexif()[ExifTags.Base.Orientation] = file.getexif().get(ExifTags.Base.Orientation, 1)
        ImageOps.exif_transpose(picture, in_place=True)
    except TooLong:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        raise Unreadable("picture_unknown_format") from None
    except (OSError, SyntaxError, ValueError):
        raise Unreadable("picture_damaged") from None
    return picture


def _factor(picture: Image.Image) -> int:
    return max(1, math.isqrt(picture.width * picture.height // ENOUGH_PIXELS))


def _flattened(file: Image.Image) -> Image.Image:
    factor = _factor(file)
    picture = Image.new("RGB", (math.ceil(file.width / factor), math.ceil(file.height / factor)), BACKDROP)
    for top in range(0, file.height, BAND * factor):
        band = file.crop((0, top, file.width, min(top + BAND * factor, file.height)))
        if band.mode == "I;16":
            band = band.point(lambda level: level / 256)
        band = band.convert("RGBA" if band.has_transparency_data else "RGB").reduce(factor)
        picture.paste(band, (0, top // factor), band if band.mode == "RGBA" else None)
    return picture

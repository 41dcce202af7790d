"""Reading pictures on one thread, beside `mahjong-detector` if that is installed.

It times made-up 1080p screenshots, or the files that are named on the command line.
"""

import random
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from unittest.mock import patch

import onnxruntime
import psutil

from bot.vision import decode, read_picture
from bot.vision.table import read_table
from rules.core.errors import InputError
from rules.core.tiles import KINDS, mpsz
from tests.bot.vision.scenes import saved, scene

SCENES = 20
MANY = 1000


def made_up():
    rng = random.Random()
    for number in range(SCENES):
        wall = rng.sample(KINDS * 4, 33)
        pond = mpsz(wall[15 : 15 + rng.randint(1, 18)])
        picture = scene(mpsz(sorted(wall[:13])), mpsz(wall[13:14]), discards=pond, dora=mpsz(wall[14:15]))
        yield saved(picture.resize((1920, 1080)), "JPEG" if number % 2 else "PNG")


def peer(first):
    """It has no option for threads, so its session is made for it."""
    options, session = onnxruntime.SessionOptions(), onnxruntime.InferenceSession
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    with patch("onnxruntime.InferenceSession", lambda model, *_, **__: session(model, options)):
        from mahjong_detector import detect_tiles

        detect_tiles(first)
    return detect_tiles


def milliseconds(read, picture):
    start = time.thread_time()
    with suppress(InputError):
        read(picture)
    return (time.thread_time() - start) * 1000


def main():
    files = [Path(name).read_bytes() for name in sys.argv[1:]] or list(made_up())
    print(f"The first picture, with loading: {milliseconds(read_picture, files[0]):.0f} ms")
    times = []
    for number in range(1, MANY + 1):
        times.append(milliseconds(read_picture, files[number % len(files)]))
        if number in (MANY // 10, MANY // 2, MANY):
            print(f"Memory after {number} pictures: {psutil.Process().memory_info().rss / 2**20:.0f} MB")
    print(f"From the file to the answer: median {median(times):.1f} ms, most {max(times):.0f} ms")

    readers = [read_table, peer(decode(files[0]))] if find_spec("mahjong_detector") else [read_table]
    rows = [[milliseconds(read, picture) for read in readers] for picture in map(decode, files * 3)]
    ours, *theirs = map(median, zip(*rows, strict=True))
    print(f"On a decoded picture: median {ours:.1f} ms")
    for other in theirs:
        print(f"mahjong-detector: median {other:.1f} ms, so shinpan is {other / ours:.1f}x as fast")


if __name__ == "__main__":
    main()

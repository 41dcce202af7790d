import subprocess
import sys

ALL_BUT_PICTURES = """
import sys
from bot.cli.run import Path, create_bot, warm_up
create_bot(Path("never-opened.db"))
warm_up()
print(sorted({"numpy", "onnxruntime"} & sys.modules.keys()))
"""


def test_only_pictures_load_the_large_libraries():
    assert subprocess.check_output([sys.executable, "-c", ALL_BUT_PICTURES], text=True).strip() == "[]"

"""Installs the last commit as a wheel and from its git URL, and uses each install outside the checkout.

Each must get the locked versions.

python -m tests.installs python3.11 python3.13
"""

import asyncio
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.loopback import ADMIN_ID, ROOT, Server, loopback, until

REPOSITORY = f"git+{ROOT.as_uri()}"
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def pins(text):
    required = map(Requirement, text.splitlines())
    return {(canonicalize_name(it.name), it.specifier) for it in required}


def run(*command, folder):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")


async def serve(python, folder):
    """Needs the migrations, the presets, the catalogues, the handbook, the tile art and the time zones."""
    home = Server(0)
    async with loopback(folder, [home]) as world:
        world.python = python
        world.set_clock(datetime(2030, 1, 1, 12, tzinfo=UTC))
        await world.start()
        await world.slash(home, ADMIN_ID, "ruleset use", preset="ema2025")
        await world.slash(home, 1, "language", language="ja")
        ruling = await world.slash(home, 1, "kan", hand="1112444p111222z", tile="1p", riichi=True)
        assert "EMA" in ruling.text and "カン" in ruling.text and "attachment://" in str(ruling.message)
        assert "フリテン" in (await world.slash(home, 1, "rule", topic="furiten")).text
        await world.set_up_daily(home)
        await until(lambda: world.posts(home))
        assert not world.bot.errors, "\n".join(world.bot.log)


def check(python, source):
    locked = pins((ROOT / "requirements.lock").read_text())
    with TemporaryDirectory() as name:
        folder = Path(name)
        run(python, "-m", "venv", "venv", folder=folder)
        scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        python = scripts / "python"
        run(python, *PIP, "install", source, folder=folder)
        assert pins(run(python, *PIP, "freeze", "--exclude", "shinpan", folder=folder)) <= locked
        assert str(ROOT) not in run(python, "-c", "import bot; print(bot.__file__)", folder=folder)
        assert "振听" in run(
            scripts / "shinpan", "ask", "--lang", "zh-Hans", "/rule topic:furiten", folder=folder
        )
        asyncio.run(serve(python, folder))
        return run(python, "--version", folder=folder).strip()


def main():
    with TemporaryDirectory() as folder:
        run(sys.executable, *PIP, "wheel", "--no-deps", REPOSITORY, folder=folder)
        (wheel,) = Path(folder).glob("*.whl")
        for python in sys.argv[1:] or [sys.executable]:
            for label, source in ((wheel.name, wheel), ("the git URL", REPOSITORY)):
                print(f"{check(python, source)} runs from {label}", flush=True)


if __name__ == "__main__":
    main()

"""The command line. Each module here is a subcommand, whose function bears the module's name."""

import io
import pkgutil
import sys
from importlib import import_module

import click


class _Subcommands(click.Group):
    """Imports only the one that is called, so that `ask` never waits for discord.py."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [it.name for it in pkgutil.iter_modules(__path__) if not (it.ispkg or it.name.startswith("_"))]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Subcommands)
@click.version_option(package_name="shinpan")
def main() -> None:
    """Shinpan, the riichi mahjong referee for Discord."""
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")

"""shinpan read: the tiles in screenshots and photos."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from bot.cli._options import language_option
from bot.cli.ask import for_terminal
from bot.text.phrasebook import Phrasebook
from bot.vision import MOST_BYTES, SeenTable, SeenTile, read_picture
from config.messages import Language
from rules.core.errors import InputError
from rules.core.tiles import mpsz


def _mpsz(tiles: Iterable[SeenTile] | None) -> str | None:
    return None if tiles is None else mpsz(seen.tile for seen in tiles)


def _fields(table: SeenTable) -> dict[str, object]:
    return {
        "concealed": _mpsz(table.held),
        "melds": [_mpsz(meld.tiles) for meld in table.melds],
        "discards": _mpsz(table.discards),
        "dora": _mpsz(table.dora),
        "sure": table.sure,
        "drawn": table.drawn and str(table.drawn.tile),
        "closed_kans": [_mpsz(meld.tiles) for meld in table.melds if meld.closed],
        "riichi": table.riichi,
        "offered": table.offered and str(table.offered.tile),
        "discards_sure": table.discards_sure,
        "dora_sure": table.dora_sure,
    }


def _marked(tiles: Iterable[SeenTile]) -> str:
    return " ".join(f"{seen.tile}{'' if seen.sure else '?'}" for seen in tiles)


def _text(table: SeenTable, say: Phrasebook) -> str:
    hand = " ".join([_marked(table.held), *(f"({_marked(meld.tiles)})" for meld in table.melds)])
    parts = {"discards": table.discards, "offered": table.offered and [table.offered], "dora": table.dora}
    lines = [say("picture_reading.hand", tiles=hand)]
    lines += [say(f"picture_reading.{part}", tiles=_marked(tiles)) for part, tiles in parts.items() if tiles]
    if table.riichi:
        lines.append(say("picture_reading.riichi"))
    if not table.sure:
        lines.append(say("picture_reading.unsure"))
    return "\n".join(lines)


@click.command()
@click.option(
    "--json", "as_json", is_flag=True, help="Write one JSON object a picture, each on its own line."
)
@language_option
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
def read(as_json: bool, lang: str, files: tuple[Path, ...]) -> None:
    """Read the hand in each of the FILES: PNG, JPEG or WebP."""
    say, failed = Phrasebook(Language(lang)), False
    for path in files:
        try:
            with path.open("rb") as file:
                table = read_picture(file.read(MOST_BYTES + 1))
            fields, text = _fields(table), _text(table, say)
        except InputError as error:
            failed, text = True, say.error(error)
            fields = {"error": error.code, "message": text}
        if as_json:
            click.echo(json.dumps(fields, ensure_ascii=False))
        else:
            heading = f"{click.format_filename(path)}\n" if len(files) > 1 else ""
            click.echo(heading + for_terminal(text), err="error" in fields)
    if failed:
        sys.exit(1)

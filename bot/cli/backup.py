"""shinpan backup: a copy of the database, while the bot runs."""

from pathlib import Path

import click

from bot.storage.files import back_up, explained, timestamp
from config.settings import existing_database


@click.command()
@click.argument("to", type=click.Path(path_type=Path), default=".")
def backup(to: Path) -> None:
    """Copy the database to a new file, or into a folder. The bot may be running."""
    database = existing_database()
    if to.is_dir():
        to /= f"shinpan-{timestamp()}.db"
    if to.exists():
        raise click.ClickException(f"{to} already exists. Choose a new name, or a folder.")
    if not to.parent.is_dir():
        raise click.ClickException(f"There is no folder {to.parent}.")
    with explained(f"Cannot back up {database}"):
        back_up(database, to)
    click.echo(to)

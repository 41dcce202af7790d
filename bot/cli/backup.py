"""shinpan backup: a copy of the database, while the bot runs."""

import os
from pathlib import Path

import click

from bot.storage.files import back_up, explained, timestamp
from config.settings import existing_database


@click.command()
@click.argument("place", metavar="[TO]", type=click.Path(), default=".")
def backup(place: str) -> None:
    """Copy the database to a new file, or into a folder. The bot may be running."""
    database, to = existing_database(), Path(place)
    with explained(f"Cannot back up {database}"):
        if place.endswith(("/", os.sep)) or to.is_dir():  # Path drops the slash that marks a folder.
            to /= f"shinpan-{timestamp()}.db"
        if to.exists():
            raise click.ClickException(f"{to} already exists. Choose a new name, or a folder.")
        if not to.parent.is_dir():
            raise click.ClickException(f"There is no folder {to.parent}.")
        back_up(database, to)
    click.echo(to)

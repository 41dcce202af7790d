"""The operator's settings, from the environment or a .env file in the working folder."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from click import ClickException
from dotenv import dotenv_values
from platformdirs import user_data_path

# At DEBUG, discord.py and aiosqlite would log users' messages and the tokens of interactions.
LOG_LEVELS = ("INFO", "WARNING", "ERROR")


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    database: Path
    log_level: str


def existing_database() -> Path:
    database = load_settings().database
    if not database.is_file():
        raise ClickException(f"There is no database at {database}. Is SHINPAN_DATABASE set?")
    return database


def _database_file(setting: str | Path) -> Path:
    try:
        path = Path(setting).expanduser().resolve()
        is_folder = path.is_dir()
    except (OSError, RuntimeError, UnicodeError) as error:
        raise ClickException(f"Cannot use {setting} as SHINPAN_DATABASE: {error}") from None
    if is_folder:  # A restore would move it aside, with all that it holds.
        raise ClickException(f"SHINPAN_DATABASE is a folder. Name a file, such as {path / 'shinpan.db'}.")
    return path


def load_settings() -> Settings:
    """A bad one stops the command with one line that names it."""
    try:
        from_file = dotenv_values(".env", encoding="utf-8-sig")
    except UnicodeError:
        raise ClickException("Save the .env file as UTF-8.") from None
    except OSError as error:
        raise ClickException(f"Cannot read the .env file: {error.strerror}.") from None
    given = {
        name.upper(): value.strip()
        for name, value in (*from_file.items(), *os.environ.items())
        if value and value.strip()
    }
    log_level = given.get("SHINPAN_LOG_LEVEL", "INFO").upper()
    if log_level not in LOG_LEVELS:
        raise ClickException(f"SHINPAN_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    database = given.get("SHINPAN_DATABASE") or user_data_path("shinpan", appauthor=False) / "shinpan.db"
    return Settings(given.get("DISCORD_TOKEN"), _database_file(database), log_level)

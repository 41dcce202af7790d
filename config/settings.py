"""The operator's settings, from the environment or a .env file in the working folder."""

import os
import re
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from click import ClickException
from dotenv import dotenv_values
from platformdirs import user_data_path

# At DEBUG, discord.py and aiosqlite would log users' messages and the tokens of interactions.
LOG_LEVELS = ("INFO", "WARNING", "ERROR")
GET_A_TOKEN = (
    "Get one at https://discord.com/developers/applications (New Application > Bot > Reset Token) "
    "and set DISCORD_TOKEN, in the environment or in a .env file."
)
_QUOTES = " \t\"'“”‘’„«»「」"  # Docker keeps plain ones, and word processors curl them.
_VARIABLE = re.compile(r"\$\{?\w+\}?|%\w+%")
_DATABASE_LINE = re.compile(r"(?im)^[ \t]*(?:export )?(SHINPAN_DATABASE)\b[ \t=]*([^\s#=].*)")


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    database: Path
    log_level: str
    contact: str | None = None
    privacy_url: str | None = None


def default_database() -> Path:
    return (user_data_path("shinpan", appauthor=False) / "shinpan.db").resolve()


def existing_database() -> Path:
    database = load_settings().database
    if not database.is_file():
        raise ClickException(f"There is no database at {database}. Is SHINPAN_DATABASE set?")
    return database


def _database_file(setting: str) -> Path:
    """A path that may not be the one that was meant is refused, or an empty database would start there."""
    try:
        path = Path(os.path.expandvars(setting)).expanduser().resolve()
        is_file, is_folder, has_folder = path.is_file(), path.is_dir(), path.parent.is_dir()
    except (OSError, RuntimeError, ValueError) as error:
        raise ClickException(f"Cannot use {setting} as SHINPAN_DATABASE: {error}") from None
    if is_file or path == default_database():
        return path
    if is_folder:  # A restore would move it aside, with all that it holds.
        raise ClickException(f"SHINPAN_DATABASE is a folder. Name a file, such as {path / 'shinpan.db'}.")
    if variable := _VARIABLE.search(str(path)):
        raise ClickException(f"SHINPAN_DATABASE holds {variable[0]}, which is not set. Write the whole path.")
    if re.search(r"[\x00-\x1f]", setting):
        raise ClickException("Double quotes spoil the backslashes in SHINPAN_DATABASE. Use single quotes.")
    if not has_folder:
        raise ClickException(f"SHINPAN_DATABASE is in {path.parent}, but there is no such folder. Make it.")
    return path


def _env_file() -> dict[str, str | None]:
    try:
        text = Path(".env").read_text(encoding="utf-8-sig") if Path(".env").is_file() else ""
    except UnicodeError:
        raise ClickException("Save the .env file as UTF-8.") from None
    except OSError as error:
        raise ClickException(f"Cannot read the .env file: {error.strerror}.") from None
    values = dotenv_values(stream=StringIO(text), interpolate=False)
    for name, written in _DATABASE_LINE.findall(text)[-1:]:
        read = (values.get(name) or "").strip(_QUOTES)
        # A comment may follow a whole file name. Any other # may be part of the path.
        if read != written.strip(_QUOTES) and not re.search(r"\.(db|sqlite)3?$", read):
            raise ClickException(
                "Cannot tell where SHINPAN_DATABASE ends in .env. Write it as SHINPAN_DATABASE='the path', "
                "with no comment on that line."
            )
    return values


def load_settings() -> Settings:
    """A bad one stops the command with one line that names it."""
    given = {
        name.upper(): bare
        for name, value in (*_env_file().items(), *os.environ.items())
        if (bare := (value or "").strip().strip(_QUOTES))
    }
    log_level = given.get("SHINPAN_LOG_LEVEL", "INFO").upper()
    if log_level not in LOG_LEVELS:
        raise ClickException(f"SHINPAN_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    database = _database_file(given.get("SHINPAN_DATABASE") or str(default_database()))
    contact, privacy_url = given.get("SHINPAN_CONTACT"), given.get("SHINPAN_PRIVACY_URL")
    if privacy_url and not privacy_url.lower().startswith(("https://", "http://")):
        raise ClickException("SHINPAN_PRIVACY_URL must be a web address that starts with https://.")
    return Settings(given.get("DISCORD_TOKEN"), database, log_level, contact, privacy_url)

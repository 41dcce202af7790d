"""The database as a file: claiming it, copying it, and putting a copy back."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import filelock

SAFETY_MARK = ".before-"


class UnusableDatabase(click.ClickException):
    """The file cannot serve. The message is one line for the operator."""


@contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{failure}: {error}.") from error


def claim(database: Path) -> AbstractContextManager[object]:
    """GivenHand until the context ends or the process dies."""
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        return filelock.FileLock(f"{database.resolve()}-lock").acquire(blocking=False)
    except filelock.Timeout:
        raise UnusableDatabase(f"Another Shinpan is already running on {database}.") from None


def timestamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}"


@contextmanager
def checked_copy(database: Path, folder: Path) -> Iterator[Path]:
    """A consistent copy, even of a database in use. It is deleted unless it is moved away."""
    with TemporaryDirectory(prefix=".shinpan-", dir=folder) as scratch:
        copy = Path(scratch, "copy.db")
        copy.touch(mode=0o600)
        with (
            closing(sqlite3.connect(f"{database.resolve(strict=True).as_uri()}?mode=rw", uri=True)) as source,
            closing(sqlite3.connect(copy)) as target,
        ):
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, readable on read-only media
            if target.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("the database is damaged")
        yield copy


def back_up(database: Path, to: Path) -> None:
    with checked_copy(database, to.parent) as copy:
        copy.replace(to)


def safety_copy(database: Path, occasion: str) -> Path:
    """Where the database is kept as it was before an upgrade or a restore."""
    return database.with_stem(database.stem + SAFETY_MARK + occasion)


def prune_safety_copies(database: Path, older_than: datetime) -> None:
    for file in database.parent.iterdir():
        ours = file.name.startswith(database.stem + SAFETY_MARK)
        if ours and file.stat().st_mtime < older_than.timestamp():
            file.unlink()


def swap_in(copy: Path, database: Path) -> Path | None:
    """Returns where the old database went. It is moved unread, since it may be damaged."""
    aside = safety_copy(database, f"restore-{timestamp()}")
    if aside.exists():
        raise FileExistsError(f"{aside} is in the way")
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{ending}")).exists():
            part.rename(f"{aside}{ending}").touch()
    copy.replace(database)
    return aside if aside.exists() else None

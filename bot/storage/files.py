"""The database as a file: claiming it, copying it, and putting a copy back."""

import sqlite3
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import filelock

from config.settings import default_database

ENDINGS = ("", "-wal", "-shm")  # of the files that make up one database
PRIVATE = 0o600


class UnusableDatabase(click.ClickException):
    """The file cannot serve. The message is one line for the operator."""


@contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{failure}: {error}.") from error


def claim(database: Path) -> AbstractContextManager[object]:
    """Held until the context ends or the process dies."""
    if database == default_database():
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    database.parent.resolve(strict=True)  # or the lock would make the folder of a mistyped path
    try:
        return filelock.FileLock(f"{database.resolve()}-lock").acquire(blocking=False)
    except filelock.Timeout:
        raise UnusableDatabase(f"Another Shinpan is already running on {database}.") from None


def make_private(database: Path) -> None:
    """Of a file that anybody may read. One that the host opened to a group alone is left so."""
    for ending in ENDINGS:
        with suppress(FileNotFoundError, PermissionError):  # Only its owner may change a file's mode.
            if (part := Path(f"{database}{ending}")).stat().st_mode & stat.S_IROTH:
                part.chmod(PRIVATE)


def connect_to_existing(database: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{database.resolve(strict=True).as_uri()}?mode=rw", uri=True)


def require_sound(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("the database is damaged")


def timestamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}"


@contextmanager
def checked_copy(database: Path, folder: Path) -> Iterator[Path]:
    """A consistent copy, even of a database in use. It is deleted unless it is moved away."""
    with TemporaryDirectory(prefix=".shinpan-", dir=folder) as scratch:
        copy = Path(scratch, "copy.db")
        copy.touch(mode=PRIVATE)
        with closing(connect_to_existing(database)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, readable on read-only media
            require_sound(target)
        yield copy


def back_up(database: Path, to: Path) -> None:
    with checked_copy(database, to.parent) as copy:
        copy.replace(to)


def _ledger(database: Path) -> Path:
    """Lists the safety copies. A name alone would not tell them from the host's own backups."""
    return Path(f"{database}-copies")


def _safety_copies(database: Path) -> list[Path]:
    names = _ledger(database).read_text(encoding="utf-8").splitlines() if _ledger(database).exists() else []
    return [database.with_name(name) for name in names]


def _list_safety_copies(database: Path, copies: list[Path]) -> None:
    _ledger(database).write_text("".join(f"{copy.name}\n" for copy in copies), encoding="utf-8")


def safety_copy(database: Path, occasion: str) -> Path:
    """Reserves the place where the database is kept as it was before an upgrade or a restore."""
    copy, ours = database.with_stem(f"{database.stem}.before-{occasion}"), _safety_copies(database)
    if copy in ours:
        return copy
    if copy.exists():
        return safety_copy(database, f"{occasion}-again")
    _list_safety_copies(database, [*ours, copy])
    return copy


def prune_safety_copies(database: Path, older_than: datetime) -> None:
    copies = _safety_copies(database)
    kept = [copy for copy in copies if copy.exists() and copy.stat().st_mtime >= older_than.timestamp()]
    if kept != copies:
        for copy in set(copies) - set(kept):
            for ending in ENDINGS:
                Path(f"{copy}{ending}").unlink(missing_ok=True)
        _list_safety_copies(database, kept)


def swap_in(copy: Path, database: Path) -> Path | None:
    """Returns where the old database went. It is moved whole, since it may be damaged."""
    aside = safety_copy(database, f"restore-{timestamp()}")
    if aside.exists():
        raise FileExistsError(f"{aside} is in the way")
    make_private(database)
    for ending in ENDINGS:
        if (part := Path(f"{database}{ending}")).exists():
            part.rename(f"{aside}{ending}").touch()
    copy.replace(database)
    return aside if aside.exists() else None

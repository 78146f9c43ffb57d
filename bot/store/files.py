"""The database as a file: opened beside a running bot, recognised, and copied."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.packing import Damaged
from bot.store.schema import APPLICATION_ID
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _

SECONDS_TO_WAIT = 30
MILLISECONDS_FOR_READERS = 500
"""Emptying the journal holds up every commit while it waits for readers, so it does not wait out a backup."""

WRITING = ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON")
"""Without `fullfsync`, macOS reports a commit while it is still in the drive's cache."""


class UnusableDatabase(Exception):
    def __init__(self, path: Path, cause: Text) -> None:
        super().__init__(path, cause)
        self.reason = _("The database {path} cannot be used: {cause}.", path=Verbatim(str(path)), cause=cause)


@contextmanager
def connected(path: Path, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection of its own to a file that exists. What it reads is one moment's state."""
    if not path.is_file():
        raise UnusableDatabase(path, _("there is no such file"))

    address = f"{path.resolve().as_uri()}?mode=rw"
    try:
        with closing(sqlite3.connect(address, timeout=SECONDS_TO_WAIT, isolation_level=None, uri=True)) as connection:
            for pragma in WRITING if writing else ():
                connection.execute(f"PRAGMA {pragma}")

            if not writing:
                connection.execute("PRAGMA query_only = ON")
                connection.execute("BEGIN")
            yield connection
    except (sqlite3.Error, Damaged) as error:
        raise UnusableDatabase(path, _("{error}", error=Verbatim(str(error)))) from error


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def stored_format(connection: sqlite3.Connection, path: Path) -> int:
    """0 for a database that is still empty."""
    [(application, version, tables)] = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    )
    if (tables or version) and application != APPLICATION_ID:
        raise UnusableDatabase(path, _("it belongs to another program"))

    return int(version)


@contextmanager
def new_file(path: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """A private file to fill, which takes the given name only once it is whole and on disk."""
    if not overwrite and os.path.lexists(path):
        raise Refusal(_("{path} exists already, and is left as it is.", path=Verbatim(str(path))))

    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".part")
    partial = Path(name)
    os.close(handle)
    try:
        yield partial
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def copy(connection: sqlite3.Connection, path: Path, *, overwrite: bool = False) -> None:
    """Write a database to one file, and check that file. A web key that is ended later must not come back with it."""
    with new_file(path, overwrite=overwrite) as partial, closing(sqlite3.connect(partial)) as target:
        target.execute("PRAGMA fullfsync = ON")
        connection.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")
        if target.execute("SELECT 1 FROM sqlite_master WHERE name = 'web_keys'").fetchall():
            with target:
                target.execute("DELETE FROM web_keys")

        require_intact(target)


def require_intact(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("database disk image is malformed")

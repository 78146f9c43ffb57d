"""Formats of the database, and the SQL that leads from each to the next. Positions are migrated as they are read."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from bot.store.files import UnusableDatabase, connected, copy, stored_format, transaction
from bot.store.schema import APPLICATION_ID, FIRST_FORMAT, SECOND_FORMAT
from engine.core.text import Verbatim, _

MIGRATIONS = [FIRST_FORMAT, SECOND_FORMAT]
"""Format N is what the first N of these lead to. One that has been released is never changed."""


def current_format() -> int:
    return len(MIGRATIONS)


@contextmanager
def opened(path: Path, *, writing: bool = False) -> Iterator[tuple[sqlite3.Connection, int]]:
    """A database of this release or of an earlier one, and its format."""
    with connected(path, writing=writing) as connection:
        version = _known_format(connection, path)
        if not version:
            raise UnusableDatabase(path, _("it is empty"))

        yield connection, version


def bring_up_to_date(path: Path) -> Path | None:
    """Create a database or upgrade it. Returns the backup that was made first, if it had to be upgraded."""
    if not path.exists():
        # The file holds every hand and every seed, so only its owner may read it.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)

    with connected(path, writing=True) as connection:
        version = _known_format(connection, path)
        if version == current_format():
            return None

        backup = None
        if version:
            names = (path.with_name(f"{path.stem}-format-{version}-backup-{number}.db") for number in count(1))
            backup = next(name for name in names if not name.exists())
            copy(connection, backup)

        upgrade(connection, path, version)
        return backup


def upgrade(connection: sqlite3.Connection, path: Path, version: int) -> None:
    try:
        migrate(connection, version, current_format())
    except sqlite3.OperationalError:
        raise
    except Exception as error:
        # Its message could quote a saved game.
        cause = _("its upgrade failed ({error}), and it is unchanged", error=Verbatim(type(error).__name__))
        raise UnusableDatabase(path, cause) from error


def migrate(connection: sqlite3.Connection, start: int, end: int) -> None:
    """All of it happens, or none."""
    # A migration may have to rebuild a table, and dropping the old one must not cascade.
    connection.execute("PRAGMA foreign_keys = OFF")

    with transaction(connection):
        for migration in MIGRATIONS[start:end]:
            for statement in _statements(migration):
                connection.execute(statement)

        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.IntegrityError("a row belongs to no game")

        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {end}")


def _known_format(connection: sqlite3.Connection, path: Path) -> int:
    version = stored_format(connection, path)
    if version > current_format():
        raise UnusableDatabase(path, _("it was written by a newer release of Mecatol"))

    return version


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit the transaction."""
    statement = ""
    for part in script.split(";"):
        statement += f"{part};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""

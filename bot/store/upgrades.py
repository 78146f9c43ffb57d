"""Formats, and the migrations from each to the next. One number stands for the tables and the snapshots in them."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from bot.store.files import UnusableDatabase, connected, copy, stored_format, transaction
from bot.store.packing import pack, unpack
from bot.store.schema import APPLICATION_ID, TABLES
from engine.core.text import Verbatim, _


@dataclass(frozen=True)
class Migration:
    sql: str = ""
    snapshot: Callable[[Any], None] | None = None
    """Changes a saved game, given as plain JSON, in place. It is called for every step of every game."""


MIGRATIONS = [Migration(TABLES)]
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
            for statement in _statements(migration.sql):
                connection.execute(statement)
            if migration.snapshot:
                _migrate_snapshots(connection, migration.snapshot)

        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.IntegrityError("a row belongs to no game")

        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {end}")


def upgraded(snapshot: bytes, version: int) -> bytes:
    """A saved game of an earlier format, in the current one."""
    for migration in MIGRATIONS[version:]:
        if migration.snapshot:
            snapshot = _changed(snapshot, migration.snapshot)

    return snapshot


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


def _migrate_snapshots(connection: sqlite3.Connection, change: Callable[[Any], None]) -> None:
    for (game_id,) in connection.execute("SELECT id FROM games").fetchall():
        steps = connection.execute(
            "SELECT number, base, snapshot FROM steps WHERE game_id = ? ORDER BY number", (game_id,)
        )

        old = new = b""
        for number, base, packed in steps.fetchall():
            if number == base:
                old = new = b""

            old = unpack(packed, old)
            before, new = new, _changed(old, change)
            connection.execute(
                "UPDATE steps SET snapshot = ? WHERE game_id = ? AND number = ?", (pack(new, before), game_id, number)
            )


def _changed(snapshot: bytes, change: Callable[[Any], None]) -> bytes:
    saved = json.loads(snapshot)
    change(saved)
    return json.dumps(saved, separators=(",", ":"), ensure_ascii=False).encode()

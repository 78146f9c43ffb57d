"""Only one bot may run on a database: two would post every message twice. Other commands may open it meanwhile."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.files import UnusableDatabase
from engine.core.text import _


@contextmanager
def only_bot_on(database: Path) -> Iterator[None]:
    """SQLite's own lock, on an empty file beside the database. It ends with the process, however that ends."""
    lock = Path(f"{database.resolve()}-lock")
    lock.parent.mkdir(parents=True, exist_ok=True)

    with closing(sqlite3.connect(lock, timeout=0, isolation_level=None)) as connection:
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise

            raise UnusableDatabase(database, _("another Mecatol is running on it")) from None

        yield

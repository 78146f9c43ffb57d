"""Writing the database anew. SQLite overwrites a deleted row, but not the copies that it left when it moved it."""

import sqlite3
from pathlib import Path

from bot.archive.reading import MEGABYTE
from bot.store.bot_lock import only_bot_on
from bot.store.files import MILLISECONDS_FOR_READERS, UnusableDatabase
from bot.store.upgrades import opened
from engine.core.text import _

LARGEST_BESIDE_A_BOT = 100 * MEGABYTE
"""No game can be saved while the file is written."""


def compact(database: Path) -> None:
    """Only while no bot runs."""
    with opened(database, writing=True) as (connection, _version), only_bot_on(database):
        connection.execute("VACUUM")
        if not empty_the_journal(connection):
            raise UnusableDatabase(database, _("another program is reading it"))


def is_small(database: Path) -> bool:
    return database.stat().st_size <= LARGEST_BESIDE_A_BOT


def compact_if_small(database: Path) -> bool:
    """From the command line, beside any running bot. False if scraps of what has been deleted may be left."""
    if not is_small(database):
        return False

    with opened(database, writing=True) as (connection, _version):
        try:
            connection.execute("VACUUM")
        except sqlite3.OperationalError:
            # The deletion stands, even if the disk has no room for a second copy.
            return False

        return empty_the_journal(connection)


def empty_the_journal(connection: sqlite3.Connection) -> bool:
    connection.execute(f"PRAGMA busy_timeout = {MILLISECONDS_FOR_READERS}")
    [(is_busy, _pages, _moved)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return not is_busy

"""The SQLite file. Changes are gathered as statements, and committed all or not at all."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from bot.store.files import UnusableDatabase
from bot.store.tenancy import sole_tenancy
from bot.store.upgrades import bring_up_to_date
from engine.core.text import Verbatim, _

WRITING = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
READING = ("query_only = ON",)

logger = logging.getLogger(__name__)


class Statement(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()


class Database:
    """Writing waits for the disk, so it has a thread. Reading takes less time than handing it to one would."""

    _reader: sqlite3.Connection
    _writer: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")
        self._held = ExitStack()
        self._held_by_the_loop = ExitStack()

    async def open(self) -> None:
        try:
            await self._in_turn(self._open)
        except (OSError, sqlite3.Error) as error:
            await self.close()
            raise UnusableDatabase(self.path, _("{error}", error=Verbatim(str(error)))) from error
        except UnusableDatabase:
            await self.close()
            raise

    async def close(self) -> None:
        # Python crashes if one thread closes a connection while another reads from it.
        self._held_by_the_loop.close()
        await self._in_turn(self._held.close)

    async def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        """As of the latest commit. It never waits for one that is under way."""
        return self._reader.execute(sql, values).fetchall()

    async def write(self, sql: str, *values: object) -> None:
        """A change of one statement. When it returns, that is on the disk."""
        await self._in_turn(lambda: self._writer.execute(sql, values).fetchall())

    async def commit(self, *statements: Statement) -> None:
        """When it returns, the change is on the disk."""
        await self._in_turn(lambda: self._all_or_none(statements))

    async def _in_turn(self, job: Callable[[], object]) -> None:
        """A cancelled caller cuts no job short."""
        await asyncio.get_running_loop().run_in_executor(self._thread, job)

    def _open(self) -> None:
        self._held.enter_context(sole_tenancy(self.path))
        if backup := bring_up_to_date(self.path):
            logger.warning("The database has been upgraded. As it was before, it is kept in %s", backup)

        self._writer = self._connect(WRITING, self._held)
        self._reader = self._connect(READING, self._held_by_the_loop)

    def _connect(self, pragmas: Sequence[str], holder: ExitStack) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        holder.enter_context(closing(connection))
        connection.row_factory = sqlite3.Row
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

        return connection

    def _all_or_none(self, statements: Sequence[Statement]) -> None:
        self._writer.execute("BEGIN IMMEDIATE")
        with self._writer:
            for statement in statements:
                self._writer.execute(*statement)

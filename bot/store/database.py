"""One connection to the SQLite file. Changes are gathered as statements, and committed all or not at all."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple, TypeVar

from bot.store.files import UnusableDatabase
from bot.store.tenancy import sole_tenancy
from bot.store.upgrades import bring_up_to_date
from engine.core.text import Verbatim, _

Result = TypeVar("Result")

PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")

logger = logging.getLogger(__name__)


class Statement(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()


class Database:
    """One thread does all the work, a query or a whole transaction at a time. A cancelled caller cuts none short."""

    _connection: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")
        self._held = ExitStack()

    async def open(self) -> None:
        try:
            await self._run(self._open)
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(self.path, _("{error}", error=Verbatim(str(error)))) from error

    async def close(self) -> None:
        await self._run(self._held.close)

    async def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return await self._run(lambda: self._connection.execute(sql, values).fetchall())

    async def commit(self, *statements: Statement) -> None:
        """When it returns, the change is on the disk."""
        await self._run(lambda: self._commit(statements))

    async def _run(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def _open(self) -> None:
        with ExitStack() as held:
            held.enter_context(sole_tenancy(self.path))
            if backup := bring_up_to_date(self.path):
                logger.warning("The database has been upgraded. As it was before, it is kept in %s", backup)

            self._connection = held.enter_context(closing(sqlite3.connect(self.path, isolation_level=None)))
            self._connection.row_factory = sqlite3.Row
            for pragma in PRAGMAS:
                self._connection.execute(f"PRAGMA {pragma}")

            self._held = held.pop_all()

    def _commit(self, statements: Sequence[Statement]) -> None:
        self._connection.execute("BEGIN IMMEDIATE")
        with self._connection:
            for statement in statements:
                self._connection.execute(*statement)

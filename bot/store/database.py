"""One connection to the SQLite file. Changes are gathered as statements, and committed all or not at all."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import aiosqlite

from bot.store.files import UnusableDatabase
from bot.store.tenancy import sole_tenancy
from bot.store.upgrades import bring_up_to_date
from engine.core.text import Verbatim, _

PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")

logger = logging.getLogger(__name__)


class Statement(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()


class Connection(aiosqlite.Connection):
    async def transact(self, statements: Sequence[Statement]) -> None:
        """As one job of the connection's thread: no query comes between, and a cancelled caller cuts nothing short."""

        def all_or_none() -> None:
            self._conn.execute("BEGIN IMMEDIATE")
            with self._conn:
                for statement in statements:
                    self._conn.execute(*statement)

        await self._execute(all_or_none)  # type: ignore[no-untyped-call]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection = Connection(lambda: sqlite3.connect(path, isolation_level=None), iter_chunk_size=64)
        self._tenancy = ExitStack()

    async def open(self) -> None:
        try:
            self._tenancy.enter_context(sole_tenancy(self.path))
            if backup := await asyncio.to_thread(bring_up_to_date, self.path):
                logger.warning("The database has been upgraded. As it was before, it is kept in %s", backup)

            await self._connection
            await self._prepare()
        except (OSError, sqlite3.Error) as error:
            await self.close()
            raise UnusableDatabase(self.path, _("{error}", error=Verbatim(str(error)))) from error
        except UnusableDatabase:
            await self.close()
            raise

    async def close(self) -> None:
        with self._tenancy:
            await self._connection.close()

    async def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def commit(self, *statements: Statement) -> None:
        """When it returns, the change is on the disk."""
        await self._connection.transact(statements)

    async def _prepare(self) -> None:
        self._connection.row_factory = sqlite3.Row
        for pragma in PRAGMAS:
            await self.rows(f"PRAGMA {pragma}")

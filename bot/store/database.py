"""One connection to the SQLite file. Changes are gathered as statements, and committed all or not at all."""

import asyncio
import logging
import sqlite3
from pathlib import Path
from typing import NamedTuple

import aiosqlite

from bot.store.files import UnusableDatabase
from bot.store.upgrades import bring_up_to_date
from engine.core.text import Verbatim, _

logger = logging.getLogger(__name__)


class Statement(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection = aiosqlite.connect(path, isolation_level=None)
        self._in_use = asyncio.Lock()

    async def open(self) -> None:
        try:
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
        async with self._in_use:
            await self._connection.close()

    async def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        async with self._in_use:
            return list(await self._connection.execute_fetchall(sql, values))

    async def commit(self, *statements: Statement) -> None:
        async with self._in_use:
            try:
                for statement in (Statement("BEGIN IMMEDIATE"), *statements, Statement("COMMIT")):
                    await self._connection.execute_fetchall(*statement)
            except BaseException:
                await self._connection.rollback()
                raise

    async def _prepare(self) -> None:
        self._connection.row_factory = sqlite3.Row
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            await self.rows(f"PRAGMA {pragma}")

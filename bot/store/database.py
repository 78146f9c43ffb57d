"""One connection to the SQLite file. Changes are gathered as statements, and committed all or not at all."""

import asyncio
import sqlite3
from pathlib import Path
from typing import NamedTuple

import aiosqlite

from bot.store.schema import APPLICATION_ID, MIGRATIONS
from engine.core.text import Text, Verbatim, _


class Statement(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()


class UnusableDatabase(Exception):
    def __init__(self, path: Path, cause: Text) -> None:
        super().__init__(path, cause)
        self.reason = _("The database {path} cannot be used: {cause}.", path=Verbatim(str(path)), cause=cause)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection = aiosqlite.connect(path, isolation_level=None)
        self._in_use = asyncio.Lock()

    async def open(self) -> None:
        try:
            # The file holds every hand and every seed, so only its owner may read it.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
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
        [(application, version, tables)] = await self.rows(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        if tables and application != APPLICATION_ID:
            raise UnusableDatabase(self.path, _("it belongs to another program"))

        if version > len(MIGRATIONS):
            raise UnusableDatabase(self.path, _("it was written by a newer release of Mecatol"))

        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            await self.rows(f"PRAGMA {pragma}")

        if version < len(MIGRATIONS):
            await self._connection.executescript(
                f"BEGIN IMMEDIATE; {''.join(MIGRATIONS[version:])}"
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
            )

"""The SQLite file. Changes are gathered as statements, and committed all or not at all."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import NamedTuple, TypeVar

import aiosqlite

from bot.store.bot_lock import only_bot_on
from bot.store.files import MILLISECONDS_FOR_READERS, SECONDS_TO_WAIT, WRITING, UnusableDatabase
from bot.store.upgrades import bring_up_to_date
from engine.core.text import Verbatim, _

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Statement(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()


class Database:
    """One connection writes and another reads, so that a read neither waits for a commit nor sees half of one."""

    _reader: aiosqlite.Connection
    _writer: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._held = AsyncExitStack()
        self._writing = asyncio.Lock()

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
        """Changes that are waiting are written first."""
        await self._in_turn(self._held.aclose)

    async def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        """As of the latest commit."""
        return list(await self._reader.execute_fetchall(sql, values))

    async def write(self, sql: str, *values: object) -> None:
        """A change of one statement."""
        await self.commit(Statement(sql, values))

    async def commit(self, *statements: Statement) -> None:
        """When it returns, the change is on the disk."""
        await self._in_turn(lambda: self._all_or_none(statements))

    async def compact(self) -> bool:
        """Write the file anew, while commits wait their turn. False if scraps of deleted rows may be left."""
        return await self._in_turn(self._compact)

    async def _in_turn(self, job: Callable[[], Awaitable[T]]) -> T:
        """A cancelled caller cuts no job short, which would leave a transaction open for the next one."""

        async def alone() -> T:
            async with self._writing:
                return await job()

        return await asyncio.shield(alone())

    async def _open(self) -> None:
        self._held.enter_context(only_bot_on(self.path))
        if backup := await asyncio.to_thread(bring_up_to_date, self.path):
            logger.warning("The database has been upgraded. As it was before, it is kept in %s", backup)

        self._writer = await self._connect("journal_mode = WAL", *WRITING)
        self._reader = await self._connect("query_only = ON")

    async def _connect(self, *pragmas: str) -> aiosqlite.Connection:
        connection = await self._held.enter_async_context(aiosqlite.connect(self.path, timeout=SECONDS_TO_WAIT))
        connection.row_factory = sqlite3.Row
        for pragma in pragmas:
            await connection.execute_fetchall(f"PRAGMA {pragma}")

        return connection

    async def _all_or_none(self, statements: Sequence[Statement]) -> None:
        """The statements are handed over at once, since each trip back has to wait for the event loop.

        If a full disk ends the transaction midway, those that follow begin another, which is rolled back too.
        """
        if len(statements) > 1:
            await self._writer.execute_fetchall("BEGIN IMMEDIATE")

        try:
            handed_over = (self._writer.execute_fetchall(*statement) for statement in statements)
            for result in await asyncio.gather(*handed_over, return_exceptions=True):
                if isinstance(result, BaseException):
                    raise result

            await self._writer.commit()
        except BaseException:
            await self._writer.rollback()
            raise

    async def _compact(self) -> bool:
        try:
            await self._writer.execute_fetchall("VACUUM")
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {MILLISECONDS_FOR_READERS}")
            [(is_busy, _pages, _moved)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError:
            # The disk may have no room for a second copy.
            return False
        finally:
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {SECONDS_TO_WAIT * 1000}")

        return not is_busy

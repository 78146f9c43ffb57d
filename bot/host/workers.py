"""Background work that starts when there is something to do, and ends when it is done."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from sqlite3 import OperationalError
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)

SECONDS_TO_FINISH = 5

logger = logging.getLogger(__name__)


def log_disk_trouble(error: OperationalError) -> None:
    logger.error("The database cannot be written (%s). Make room on its disk, and all games go on by themselves", error)


class Workers(Generic[Key]):
    """At most one task for each key. Waking one that is at work makes it go round once more."""

    def __init__(self, work: Callable[[Key], Awaitable[None]], at_once: int) -> None:
        """Each holds a game in memory, so no more than `at_once` are at work. The others wait their turn."""
        self._work = work
        self._places = asyncio.Semaphore(at_once)
        self._tasks: dict[Key, asyncio.Task[None]] = {}
        self._woken: set[Key] = set()
        self.stopping = False

    def wake(self, key: Key) -> None:
        self._woken.add(key)
        if key not in self._tasks and not self.stopping:
            self._tasks[key] = asyncio.create_task(self._run(key))

    def wake_if_idle(self, key: Key) -> None:
        if key not in self._tasks:
            self.wake(key)

    async def finished(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def finished_with(self, key: Key) -> None:
        if key in self._tasks:
            await asyncio.wait([self._tasks[key]])

    async def stop(self) -> None:
        """Work that is under way gets a moment to end."""
        self.stopping = True
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=SECONDS_TO_FINISH)

        for task in self._tasks.values():
            task.cancel()

        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, key: Key) -> None:
        try:
            while key in self._woken:
                async with self._places:
                    self._woken.remove(key)
                    if not self.stopping:
                        await self._work(key)
        except OperationalError as error:
            log_disk_trouble(error)
        except Exception:
            logger.exception("Background work for %s failed", key)
        finally:
            del self._tasks[key]

"""Background work that starts when there is something to do, and ends when it is done."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)

logger = logging.getLogger(__name__)


class Workers(Generic[Key]):
    """At most one task for each key. Waking one that is at work makes it go round once more."""

    def __init__(self, work: Callable[[Key], Awaitable[None]]) -> None:
        self._work = work
        self._tasks: dict[Key, asyncio.Task[None]] = {}
        self._woken: set[Key] = set()
        self._stopped = False

    def wake(self, key: Key) -> None:
        self._woken.add(key)
        if key not in self._tasks and not self._stopped:
            self._tasks[key] = asyncio.create_task(self._run(key))

    async def finished(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def finished_with(self, key: Key) -> None:
        if key in self._tasks:
            await asyncio.wait([self._tasks[key]])

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks.values():
            task.cancel()

        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, key: Key) -> None:
        try:
            while key in self._woken:
                self._woken.remove(key)
                await self._work(key)
        except Exception:
            logger.exception("Background work for %s failed", key)
        finally:
            del self._tasks[key]

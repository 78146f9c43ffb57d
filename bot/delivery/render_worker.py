"""Where pictures are drawn, one at a time."""

import asyncio
import gc
import logging
import os
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

Drawn = TypeVar("Drawn")

THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
"""The caches of the pictures belong to one thread."""
NICENESS = 15
"""Where cores are scarce, answers go before pictures."""
OBJECTS_PER_COLLECTION = 50_000
"""With Python's own threshold, every picture would set off several searches for garbage."""

logger = logging.getLogger(__name__)


class RenderWorker:
    """Draws beside the event loop, with which it shares a core."""

    async def draw(self, drawing: Callable[[], Drawn]) -> Drawn:
        return await asyncio.get_running_loop().run_in_executor(THREAD, drawing)


class SeparateRenderWorker(RenderWorker):
    """Draws in a process that starts with the first picture and ends with the bot. Drawings have to pickle."""

    def __init__(self) -> None:
        self._one_at_a_time = CapacityLimiter(1)

    async def draw(self, drawing: Callable[[], Drawn]) -> Drawn:
        try:
            return await to_process.run_sync(_draw, drawing, limiter=self._one_at_a_time)
        except BrokenWorkerProcess:
            logger.warning("The process that draws pictures has stopped. Another takes over")
            return await to_process.run_sync(_draw, drawing, limiter=self._one_at_a_time)


def _draw(drawing: Callable[[], Drawn]) -> Drawn:
    _give_way_to_the_bot()
    try:
        return drawing()
    except Exception as error:
        # A fault report needs the place, and only the exception itself leaves this process.
        error.add_note(traceback.format_exc())
        raise


@cache
def _give_way_to_the_bot() -> None:
    """Signals to stop are for the bot to act on."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    if sys.platform != "win32":
        os.nice(NICENESS)

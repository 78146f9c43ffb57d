"""Where pictures are drawn, one at a time. Run as a program, this module is the process of a `SeparateRenderWorker`."""

import asyncio
import gc
import logging
import os
import pickle
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import TypeVar, cast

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
        return await asyncio.get_running_loop().run_in_executor(THREAD, self._draw, drawing)

    async def close(self) -> None:
        """A thread has nothing to put away."""

    def _draw(self, drawing: Callable[[], Drawn]) -> Drawn:
        return drawing()


class SeparateRenderWorker(RenderWorker):
    """Draws in a process of its own, which starts with the first picture. It takes only drawings that pickle."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(THREAD, self._dismiss)

    def _draw(self, drawing: Callable[[], Drawn]) -> Drawn:
        try:
            drawn = self._commission(pickle.dumps(drawing))
        except (OSError, EOFError, pickle.UnpicklingError):
            logger.warning("The process that draws pictures has stopped. The next picture starts another")
            self._dismiss()
            drawn = None

        # What has failed there is drawn here, where a fault is reported like any other.
        return drawing() if drawn is None else cast("Drawn", drawn)

    def _commission(self, drawing: bytes) -> object:
        process = self._process = self._process or Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=PIPE,
            stdout=PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        assert process.stdin
        assert process.stdout

        pickle.dump(drawing, process.stdin)
        process.stdin.flush()
        return pickle.load(process.stdout)

    def _dismiss(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _serve() -> None:
    """It ends when its input does, so it never outlives the bot. Signals to stop are for the bot to act on."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    if sys.platform != "win32":
        os.nice(NICENESS)

    with suppress(EOFError, OSError, pickle.UnpicklingError), open(sys.stdout.fileno(), "wb", closefd=False) as replies:
        while True:
            drawing, drawn = pickle.load(sys.stdin.buffer), None
            with suppress(Exception):
                drawn = pickle.loads(drawing)()

            pickle.dump(drawn, replies)
            replies.flush()


if __name__ == "__main__":
    _serve()

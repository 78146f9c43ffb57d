"""Running a server until it is asked to stop."""

import signal
from collections.abc import Awaitable
from contextlib import suppress


def run_until_stopped(server: Awaitable[None]) -> None:
    """Ctrl+C and SIGTERM both cancel the server, which then shuts down cleanly.

    SIGTERM has a handler of its own, since a process that is started in the background ignores Ctrl+C.
    """
    import asyncio

    async def serve() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task
        signal.signal(signal.SIGTERM, lambda _signal, _frame: loop.call_soon_threadsafe(task.cancel))
        await server

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(serve())

"""Pictures are the slowest thing that the bot does. When too many are owed, words go first and pictures follow."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.store.outbox import Address

DRAWN_AT_ONCE = 2
"""A player who asks for a picture waits behind no more than these."""
LONGEST_QUEUE = 8


class PictureQueue:
    def __init__(self, call_back: Callable[[Address], None]) -> None:
        self._call_back = call_back
        self._places = asyncio.Semaphore(DRAWN_AT_ONCE)
        self._length = 0
        self._turned_away: dict[Address, None] = {}
        """Oldest first."""

    def has_room_for(self, address: Address) -> bool:
        """If it has not, the address is called back later."""
        if self._length < LONGEST_QUEUE:
            self._turned_away.pop(address, None)
            return True

        self._turned_away[address] = None
        return False

    def will_call_back(self, address: Address) -> bool:
        return self._length > 0 and address in self._turned_away

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        self._length += 1
        try:
            async with self._places:
                yield
        finally:
            self._length -= 1
            if oldest := next(iter(self._turned_away), None):
                del self._turned_away[oldest]
                self._call_back(oldest)

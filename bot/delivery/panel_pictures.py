"""The pictures on panels. They follow the words, and are the first thing to be given up under load."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from cachetools import LRUCache

from bot.host.workers import Workers
from render.picture import Picture

MOST_WAITING = 16
"""Each holds a view in memory. Beyond that, a picture would come after its panel has been used."""
SENT_AT_ONCE = 4
BYTES_KEPT = 4_000_000
MESSAGES_REMEMBERED = 4096

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Commission:
    """A picture that has not been drawn yet."""

    digest: bytes
    """The same for two that would look the same."""
    draw: Callable[[], Awaitable[Picture]]


@dataclass(frozen=True, eq=False)
class Wish:
    """What a message is to show: a picture, or none."""

    commission: Commission | None
    attach: Callable[[Picture | None], Awaitable[bool]]
    """Puts it in the place of what the message shows, and says whether that has worked."""


class PanelPictures:
    """Of a message's wishes only the latest counts, so quick clicks cost one picture and never leave an old one."""

    def __init__(self) -> None:
        self.workers: Workers[int] = Workers(self._fulfil, SENT_AT_ONCE)
        self._wishes: dict[int, Wish] = {}
        self._attached: LRUCache[int, bytes] = LRUCache(MESSAGES_REMEMBERED)
        self._drawn: LRUCache[bytes, Picture] = LRUCache(BYTES_KEPT, getsizeof=lambda picture: len(picture.png))
        self._one_at_a_time = asyncio.Lock()
        """The pictures of a turn wait behind no more than one of these."""

    @property
    def is_busy(self) -> bool:
        return bool(self._wishes)

    def show(self, message: int, wish: Wish, *, has_picture: bool) -> None:
        """Returns at once."""
        if message not in self._wishes:
            if has_picture and wish.commission and self._attached.get(message) == wish.commission.digest:
                return

            if len(self._wishes) >= MOST_WAITING:
                wish = Wish(None, wish.attach)

            if not (has_picture or wish.commission):
                return

            self._attached.pop(message, None)

        self._wishes[message] = wish
        self.workers.wake(message)

    async def _fulfil(self, message: int) -> None:
        wish = self._wishes.get(message)
        if wish is None:
            return

        try:
            await self._attach(message, wish)
        finally:
            if self._wishes[message] is wish:
                del self._wishes[message]

    async def _attach(self, message: int, wish: Wish) -> None:
        commission = wish.commission
        if commission and self._attached.get(message) == commission.digest:
            return

        picture = await self._picture(commission) if commission else None
        if self._wishes[message] is not wish:
            return

        self._attached.pop(message, None)
        if await wish.attach(picture) and commission and picture:
            self._attached[message] = commission.digest

    async def _picture(self, commission: Commission) -> Picture | None:
        async with self._one_at_a_time:
            if commission.digest not in self._drawn:
                try:
                    self._drawn[commission.digest] = await commission.draw()
                except Exception:
                    logger.exception("The picture of a panel could not be drawn")

            return self._drawn.get(commission.digest)

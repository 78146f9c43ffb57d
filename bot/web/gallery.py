"""Maps, drawn when they are first asked for and kept for a while. Each is for the seat whose view it came from."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from hashlib import blake2b
from typing import Any, TypeAlias

from cachetools import LRUCache, TTLCache

from render.regions import MappedPicture

MOST_BYTES = 32_000_000
MOST_ANNOUNCED = 256
SECONDS_TO_ASK = 60

Audience: TypeAlias = tuple[int, str | None]
"""A game's id, and the identity of a player in it, which outlasts a draft."""
Place: TypeAlias = tuple[Audience, str]


class Gallery:
    def __init__(self) -> None:
        self._announced: TTLCache[Place, Callable[[], Coroutine[Any, Any, MappedPicture]]]
        self._announced = TTLCache(MOST_ANNOUNCED, SECONDS_TO_ASK)
        self._drawing: dict[Place, Awaitable[MappedPicture]] = {}
        self._drawn: LRUCache[Place, MappedPicture] = LRUCache(MOST_BYTES, lambda drawn: len(drawn.picture.png))

    def announce(
        self, audience: Audience, facts: object, draw: Callable[[], Coroutine[Any, Any, MappedPicture]]
    ) -> str:
        """Returns the key under which the map can be had."""
        key = blake2b(repr(facts).encode(), digest_size=12).hexdigest()
        if (audience, key) not in self._drawn:
            self._announced[audience, key] = draw

        return key

    async def get(self, audience: Audience, key: str) -> MappedPicture | None:
        """None if it has been forgotten. The page then asks for the state, which announces it again."""
        place = audience, key
        if place in self._drawn:
            return self._drawn[place]

        if place not in self._drawing and (draw := self._announced.pop(place, None)):
            self._drawing[place] = asyncio.create_task(self._keep(place, draw()))

        return await asyncio.shield(self._drawing[place]) if place in self._drawing else None

    async def _keep(self, place: Place, drawing: Awaitable[MappedPicture]) -> MappedPicture:
        try:
            self._drawn[place] = drawn = await drawing
            return drawn
        finally:
            del self._drawing[place]

"""Tells whoever watches a game that it may have changed. What has is for them to work out from their own view."""

import asyncio
from weakref import WeakValueDictionary


class Changes:
    def __init__(self) -> None:
        self._next: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()

    def next_in(self, game_id: int) -> asyncio.Event:
        """To be taken before the game is read, so that no change falls in between."""
        return self._next.setdefault(game_id, asyncio.Event())

    def announce(self, game_id: int) -> None:
        if change := self._next.pop(game_id, None):
            change.set()

"""Keeping a page up to date. It asks for a state other than the one that it has, and waits until there is one."""

import asyncio
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace

from aiohttp import web
from cachetools import TTLCache

from bot.host.host import Host
from bot.panels.desk import Desk
from bot.panels.sketch import Slot
from bot.web import schema
from bot.web.door import Door, Viewer
from bot.web.gallery import Gallery
from bot.web.sight import Sight
from bot.web.state import state_of

LONGEST_WAIT = 25
"""Seconds. Proxies and phones drop a request that is silent for much longer."""
PAUSE = 0.12
"""Seconds for which changes are gathered, since computer players make many in a row."""
MOST_WAITING = 200
"""For one viewer. A request that its page has given up counts until it is noticed."""
MOST_REMEMBERED = 4096


class Watching:
    def __init__(self, host: Host, door: Door, gallery: Gallery) -> None:
        self._host = host
        self._door = door
        self._gallery = gallery
        self._waiting: Counter[Hashable] = Counter()
        self._told: TTLCache[Hashable, tuple[str, asyncio.Event]] = TTLCache(MOST_REMEMBERED, 3 * LONGEST_WAIT)
        """The version that a viewer was last given. It holds until the event is set."""
        self._under_way: dict[Hashable, asyncio.Task[schema.State]] = {}

    async def state(self, viewer: Viewer, slot: Slot, used: Desk | None = None) -> schema.State:
        change = self._host.changes.next_in(viewer.record.id)
        sight = await Sight.of(self._host, viewer, used)
        others = self._door.other_seats(replace(viewer, record=sight.record))

        state = await state_of(sight, slot, self._gallery, others)
        self._told[_place(viewer, slot)] = state.version, change
        return state

    async def other_than(self, version: str, request: web.Request, viewer: Viewer, slot: Slot) -> schema.State | None:
        """None after a fixed time. A change that the viewer cannot see neither ends the wait nor prolongs it."""
        if self._waiting[viewer.key] >= MOST_WAITING:
            raise web.HTTPTooManyRequests

        self._waiting[viewer.key] += 1
        try:
            with suppress(TimeoutError):
                return await self._wait(version, request, viewer, slot)
        finally:
            self._waiting -= Counter([viewer.key])

        return None

    async def _wait(self, version: str, request: web.Request, viewer: Viewer, slot: Slot) -> schema.State | None:
        deadline = asyncio.get_running_loop().time() + LONGEST_WAIT
        while request.transport and not request.transport.is_closing():
            told = self._told.get(_place(viewer, slot))
            if told and told[0] == version and not told[1].is_set():
                self._told[_place(viewer, slot)] = told
                async with asyncio.timeout_at(deadline):
                    await told[1].wait()
                    await asyncio.sleep(PAUSE)

                viewer = await self._door.viewer(request)
            elif (state := await self._shared_state(viewer, slot)).version != version:
                return state

        return None

    async def _shared_state(self, viewer: Viewer, slot: Slot) -> schema.State:
        """However many pages one change wakes, those that would be told the same have it worked out once."""
        occasion = _place(viewer, slot), self._host.changes.next_in(viewer.record.id)
        if occasion not in self._under_way:
            self._under_way[occasion] = work = asyncio.create_task(self.state(viewer, slot))
            work.add_done_callback(lambda _work: self._under_way.pop(occasion))

        return await asyncio.shield(self._under_way[occasion])


def _place(viewer: Viewer, slot: Slot) -> Hashable:
    return viewer.record.id, viewer.seat, viewer.key, viewer.language, slot

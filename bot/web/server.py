"""The addresses of the web table, and listening on a port."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from http import HTTPStatus
from typing import TypeAlias

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel

from bot.host.host import Host
from bot.host.rate_limit import Allowance
from bot.web import page_files
from bot.web.acting import Acting
from bot.web.door import Door, Viewer
from bot.web.gallery import Gallery
from bot.web.guard import guard
from bot.web.reading import Reading
from bot.web.responses import answered, trouble
from bot.web.watching import Watching
from engine.core.text import _

LARGEST_REQUEST = 16_384
TABLE = "/table/{table}/"
COSTS = {"type": 8, "fill": 8, "exhibit": 4, "export": 40}
"""These count as several requests: a command may send messages or work out odds, and an export reads a whole game."""

Work: TypeAlias = Callable[[web.Request, Viewer], Awaitable[BaseModel | web.Response]]


def application(host: Host, door: Door, allowance: Allowance) -> web.Application:
    """Each request at a table spends some of its viewer's allowance."""
    gallery = Gallery()
    watching = Watching(host, door, gallery)
    reading, acting = Reading(host, gallery, watching), Acting(host, door, watching)

    async def page(_request: web.Request, viewer: Viewer) -> web.Response:
        return page_files.index(viewer.language, await door.settings(viewer))

    def for_a_viewer(path: str, work: Work) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            viewer = await door.viewer(request)
            say = replace(host.loader.wording(viewer.record), language=viewer.language)
            if allowance.wait(viewer.key):
                return trouble(say, _("That was too quick. Try again in a moment."), HTTPStatus.TOO_MANY_REQUESTS)

            allowance.spend(viewer.key, COSTS.get(path, 1))
            return await answered(work(request, viewer), host, viewer.record, say)

        return handle

    reads: dict[str, Work] = {
        "": page,
        "state": reading.state,
        "map/{key}.png": reading.picture,
        "map/{key}.json": reading.regions,
        "sheet": reading.sheet,
        "player": reading.player,
        "log": reading.log,
        "position": reading.position,
        "exhibit": reading.exhibit,
        "lookup": reading.lookup,
        "suggestions": reading.suggestions,
        "export": reading.export,
        "form": acting.form,
    }
    deeds: dict[str, Work] = {
        "press": acting.press,
        "take": acting.take,
        "type": acting.type,
        "fill": acting.fill,
        "hints": acting.hints,
    }

    site = web.Application(middlewares=[guard(door)], client_max_size=LARGEST_REQUEST)
    site.add_routes([web.get(TABLE + path, for_a_viewer(path, work), allow_head=False) for path, work in reads.items()])
    site.add_routes([web.post(TABLE + path, for_a_viewer(path, work)) for path, work in deeds.items()])
    site.add_routes([*page_files.routes(), *door.routes()])
    return site


@asynccontextmanager
async def listening(site: web.Application, address: str, port: int) -> AsyncIterator[int]:
    """Yields the port. No request is logged, since its address may hold a token."""
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, address, port).start()
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()

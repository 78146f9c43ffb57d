"""What a page asks to see."""

import asyncio
from functools import partial
from http import HTTPStatus

from aiohttp import web
from pydantic import BaseModel, Field

from bot.archive.public_record import record_files
from bot.games.registry import module_of
from bot.games.wording import wording_of
from bot.host.host import Host
from bot.lookup.entry import anything
from bot.lookup.subject import Subject
from bot.panels.sketch import Slot
from bot.web import schema, sheets
from bot.web.chronicle import Chronicle
from bot.web.door import Viewer
from bot.web.gallery import Gallery
from bot.web.sight import Sight
from bot.web.state import position_at
from bot.web.watching import Watching
from engine.core.question import Seat
from render.regions import MappedPicture

POINTS_PER_PAGE = 80
LONGEST_QUERY = 300
KEPT_FOR_GOOD = {"Cache-Control": "private, max-age=3600, immutable"}


class Wanted(BaseModel):
    """What an address may say after its question mark."""

    slot: Slot = Slot.TURN
    since: str | None = None
    point: int = Field(default=0, ge=0)
    place: int = Field(default=0, ge=0)
    name: str = ""
    query: str = Field(default="", max_length=LONGEST_QUERY)


def wanted_by(request: web.Request) -> Wanted:
    return Wanted.model_validate(dict(request.query))


class Reading:
    def __init__(self, host: Host, gallery: Gallery, watching: Watching) -> None:
        self._host = host
        self._gallery = gallery
        self._watching = watching

    async def state(self, request: web.Request, viewer: Viewer) -> schema.State | web.Response:
        wanted = wanted_by(request)
        if wanted.since is None:
            return await self._watching.state(viewer, wanted.slot)

        state = await self._watching.other_than(wanted.since, request, viewer, wanted.slot)
        return state or web.Response(status=HTTPStatus.NO_CONTENT)

    async def picture(self, request: web.Request, viewer: Viewer) -> web.Response:
        png = (await self._map(request, viewer)).picture.png
        return web.Response(body=png, content_type="image/png", headers=KEPT_FOR_GOOD)

    async def regions(self, request: web.Request, viewer: Viewer) -> schema.Regions:
        mapped = await self._map(request, viewer)
        regions = [
            schema.Region(
                id=region.id,
                points=" ".join(f"{x:.0f},{y:.0f}" for x, y in region.outline),
                title=region.title,
                lines=list(region.lines),
                within=region.within,
                topic=region.topic,
            )
            for region in mapped.regions
        ]
        return schema.Regions(alt=mapped.picture.alt, regions=regions)

    async def sheet(self, request: web.Request, viewer: Viewer) -> schema.Sheet:
        return await sheets.sheet_named(await Sight.of(self._host, viewer), wanted_by(request).name)

    async def player(self, request: web.Request, viewer: Viewer) -> schema.Sheet:
        return await sheets.player_sheet(await Sight.of(self._host, viewer), Seat(wanted_by(request).name))

    async def log(self, request: web.Request, viewer: Viewer) -> schema.Log:
        chronicle = await Chronicle.of(await Sight.of(self._host, viewer))
        return await chronicle.log(min(wanted_by(request).point, chronicle.present), POINTS_PER_PAGE)

    async def position(self, request: web.Request, viewer: Viewer) -> schema.Position:
        return await position_at(await Sight.of(self._host, viewer), wanted_by(request).point, self._gallery)

    async def exhibit(self, request: web.Request, viewer: Viewer) -> schema.Picture:
        wanted, sight = wanted_by(request), await Sight.of(self._host, viewer)
        entries = (await (await Chronicle.of(sight)).entries(wanted.point, wanted.point))[wanted.point]
        if wanted.place >= len(entries) or (exhibit := entries[wanted.place].exhibit) is None:
            raise web.HTTPNotFound

        return sheets.inlined(await sight.draw(partial(sight.module.presenter.exhibit, exhibit=exhibit)))

    async def lookup(self, request: web.Request, viewer: Viewer) -> schema.Sheet:
        found = await Subject.of(viewer.record).find(wanted_by(request).query, anything)
        return await sheets.entry_sheet(found, viewer.language)

    async def suggestions(self, request: web.Request, viewer: Viewer) -> schema.Hints:
        found = await Subject.of(viewer.record).suggest(wanted_by(request).query, anything, viewer.language)
        return schema.Hints(hints=[schema.Hint(label=label, value=query) for query, label in found.items()])

    async def export(self, request: web.Request, viewer: Viewer) -> web.Response:
        """The file of the public record whose name has the ending that is asked for."""
        say = wording_of(module_of(viewer.record.ruleset), viewer.language)
        files = await asyncio.to_thread(record_files, self._host.database.path, viewer.record.id, say)
        for name, content in files.items():
            if name.endswith(f"-{wanted_by(request).name}"):
                headers = {"Content-Disposition": f'attachment; filename="{name}"'}
                return web.Response(body=content, content_type="application/octet-stream", headers=headers)

        raise web.HTTPNotFound

    async def _map(self, request: web.Request, viewer: Viewer) -> MappedPicture:
        mapped = await self._gallery.get(viewer.audience, request.match_info["key"])
        if mapped is None:
            raise web.HTTPGone

        return mapped

"""Serves the page to this machine alone, and passes what is done on it to the table."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, Field, ValidationError

from bot.web.command_line import hints
from bot.web.index_page import PAGE, index_page
from bot.web.snapshot import snapshot
from bot.web.stage import staged
from bot.web.table import PracticeTable, Seating
from data.catalogues import SOURCE_LANGUAGE
from engine.core.question import Refusal
from engine.core.text import _

LOOPBACK = "127.0.0.1"
PATIENCE = 0.3
"""Seconds after which a click is answered with how far the bot has got. The page then asks again."""
LARGEST_REQUEST = 16_384
SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

logger = logging.getLogger(__name__)


class Use(BaseModel):
    message: int
    control: str
    values: list[str] | None = None


class Line(BaseModel):
    line: str = Field(max_length=6000)


class Sit(BaseModel):
    person: int


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Other web pages can neither act here nor read anything, not even by pointing their own name at this machine."""
    port = request.get_extra_info("sockname", (LOOPBACK, 0))[1]
    is_ours = request.host in (f"{LOOPBACK}:{port}", f"localhost:{port}")
    if not is_ours or (request.method != "GET" and request.headers.get("Origin") != f"http://{request.host}"):
        raise web.HTTPForbidden

    try:
        response = await handler(request)
    except ValidationError as error:
        raise web.HTTPBadRequest(text=error.errors()[0]["msg"]) from None

    response.headers.update(SAFETY_HEADERS)
    return response


class Site:
    def __init__(self, table: PracticeTable) -> None:
        self.table = table
        self._one_at_a_time = asyncio.Lock()
        self._actions: set[asyncio.Task[None]] = set()
        self._trouble: str | None = None

    def application(self) -> web.Application:
        application = web.Application(middlewares=[guard], client_max_size=LARGEST_REQUEST)
        actions = (self.state, self.use, self.type, self.hints, self.sit, self.new)
        application.add_routes([web.post(f"/{action.__name__}", action) for action in actions])
        application.add_routes([web.get("/", self.index), web.get("/file", self.file), web.static("/page", str(PAGE))])
        return application

    async def finished(self) -> None:
        await asyncio.gather(*self._actions)

    async def index(self, _request: web.Request) -> web.Response:
        return web.Response(text=index_page(self.table.stage), content_type="text/html")

    async def file(self, request: web.Request) -> web.Response:
        png = self.table.stage.file(request.query.get("url", ""))
        if png is None:
            raise web.HTTPNotFound

        return web.Response(body=png, content_type="image/png")

    async def state(self, _request: web.Request | None = None) -> web.Response:
        shown = await snapshot(self.table, busy=bool(self._actions), trouble=self._trouble)
        return web.json_response(text=shown.model_dump_json())

    async def use(self, request: web.Request) -> web.Response:
        use = Use.model_validate_json(await request.read())
        return await self._act(lambda: self.table.use(use.message, use.control, use.values))

    async def type(self, request: web.Request) -> web.Response:
        typed = Line.model_validate_json(await request.read())
        return await self._act(lambda: self.table.type(typed.line))

    async def sit(self, request: web.Request) -> web.Response:
        sit = Sit.model_validate_json(await request.read())
        return await self._act(lambda: self.table.sit(sit.person))

    async def new(self, request: web.Request) -> web.Response:
        seating = Seating.model_validate_json(await request.read())
        return await self._act(lambda: self.table.begin(seating))

    async def hints(self, request: web.Request) -> web.Response:
        typed = Line.model_validate_json(await request.read())
        async with self._one_at_a_time:
            try:
                found = await hints(self.table.stage, self.table.person, typed.line)
            except (Refusal, simcord.SetupError):
                found = []

        return web.json_response([hint.model_dump() for hint in found])

    async def _act(self, action: Callable[[], Awaitable[None]]) -> web.Response:
        self._trouble = None
        task = asyncio.create_task(self._carry_out(action))
        self._actions.add(task)
        task.add_done_callback(self._actions.discard)

        await asyncio.wait([task], timeout=PATIENCE)
        return await self.state()

    async def _carry_out(self, action: Callable[[], Awaitable[None]]) -> None:
        say = self.table.stage.say
        async with self._one_at_a_time:
            try:
                await action()
            except Refusal as refusal:
                self._trouble = say(refusal.reason)
            except Exception:
                logger.exception("The practice table failed")
                self._trouble = say(_("That failed, through a fault in the practice table. Your game is saved."))

        # The page goes on asking until the messages and pictures are there. The next click need not wait for them.
        await self.table.host.finished()
        async with self._one_at_a_time:
            self.table.stage.sweep()


@asynccontextmanager
async def serving(database: Path, port: int = 0, language: str = SOURCE_LANGUAGE) -> AsyncIterator[tuple[str, Site]]:
    """A practice table that is ready for the first click, and its address."""
    async with staged(database, language) as stage:
        site = Site(PracticeTable(stage))
        await site.table.lay()

        runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, LOOPBACK, port).start()
            yield f"http://{LOOPBACK}:{runner.addresses[0][1]}/", site
        finally:
            await runner.cleanup()
            await site.finished()

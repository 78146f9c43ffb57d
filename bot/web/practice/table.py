"""The door of the practice table. Whoever is on this machine may take any person's seat, each in a window."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, Field

from bot.games.levels import level_told
from bot.games.registry import module_of
from bot.games.wording import wording_of
from bot.host.host import Host
from bot.host.lobby import Caller
from bot.host.rate_limit import Allowance
from bot.store.games import GameRecord, Player, Status
from bot.web.door import Door, Viewer
from bot.web.markup import text_of
from bot.web.practice.games import PracticeGames, Wishes, people_of
from bot.web.practice.nowhere import Nowhere
from bot.web.practice.offer import Offer, offer_for
from bot.web.practice.verbs import CONFIRMATIONS, VERBS
from bot.web.responses import answered
from bot.web.schema import Settings
from bot.web.server import application, listening
from data.catalogues import SOURCE_LANGUAGE
from engine.core.question import Seat
from engine.core.text import _, _n
from engine.games import DEFAULT_GAME

LOOPBACK = "127.0.0.1"
GAME_AND_PERSON = re.compile(r"([0-9]{1,9})-([0-9]{1,20})")
"""A person goes by their id, so that a window keeps its seat when someone else leaves."""
BURST, PER_SECOND = 500, 100
"""Requests. Only a script that has run wild gets there."""


class Kept(BaseModel):
    id: int
    table: str
    title: str
    description: str


class KeptGames(BaseModel):
    games: list[Kept]


class Deletion(BaseModel):
    id: int = Field(ge=1, le=10**9)


class PracticeTable(Door):
    verbs = VERBS
    confirmations = CONFIRMATIONS

    def __init__(self, host: Host, language: str) -> None:
        self.host = host
        self.games = PracticeGames(host, language)
        self.port = 0
        self._language = language

    @property
    def origins(self) -> list[str]:
        return [f"http://{name}:{self.port}" for name in (LOOPBACK, "localhost")]

    @property
    def address(self) -> str:
        return f"{self.origins[0]}/"

    async def viewer(self, request: web.Request) -> Viewer:
        table = request.match_info["table"]
        named = GAME_AND_PERSON.fullmatch(table)
        record = await self.host.games.by_id(int(named[1])) if named else None
        person = record.player(int(named[2])) if named and record else None
        if not (record and person and record.step) or record.status is Status.CLOSED:
            raise web.HTTPFound("/") if request.path == f"/table/{table}/" else web.HTTPNotFound()

        return Viewer(record, Caller(person.user_id or 0, person.name, manages_server=True), self._language, table)

    async def settings(self, viewer: Viewer) -> Settings:
        return Settings(is_practice=True, is_newcomer=viewer.record.id == 1)

    def other_seats(self, viewer: Viewer) -> Mapping[Seat, str]:
        return {
            person.seat: _table(viewer.record, person)
            for person in people_of(viewer.record)
            if person.seat and person.seat != viewer.seat
        }

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._enter),
            web.get("/practice/games", self._answering(self._list)),
            web.post("/practice/offer", self._answering(self._offer)),
            web.post("/practice/begin", self._answering(self._begin)),
            web.post("/practice/delete", self._answering(self._delete)),
        ]

    def _answering(self, work: Callable[[web.Request], Awaitable[BaseModel]]) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            say = wording_of(module_of(DEFAULT_GAME), self._language)
            return await answered(work(request), self.host, None, say)

        return handle

    async def _enter(self, _request: web.Request) -> web.Response:
        raise web.HTTPFound(f"/table/{_table(await self.games.latest())}/")

    async def _list(self, _request: web.Request) -> KeptGames:
        return KeptGames(games=[self._kept(record) for record in await self.games.all()])

    async def _offer(self, request: web.Request) -> Offer:
        return await asyncio.to_thread(offer_for, Wishes.model_validate_json(await request.read()), self._language)

    async def _begin(self, request: web.Request) -> Kept:
        return self._kept(await self.games.begin(Wishes.model_validate_json(await request.read())))

    async def _delete(self, request: web.Request) -> KeptGames:
        await self.games.delete(Deletion.model_validate_json(await request.read()).id)
        return await self._list(request)

    def _kept(self, record: GameRecord) -> Kept:
        module = module_of(record.ruleset)
        say = wording_of(module, self._language)
        seats = [person.seat for person in people_of(record) if person.seat]
        title = _("Game {number} · {seats}", number=record.id, seats=seats)
        players = _n("{count} player", "{count} players", record.seats)
        facts = [players, module.setup.describe(record.options)]
        facts += level_told(module, record.level) if record.computers else []
        facts += [_("over")] if record.status is Status.WON else []
        description = " · ".join(text_of(say(fact)) for fact in facts)
        return Kept(id=record.id, table=_table(record), title=text_of(say(title)), description=description)


def _table(record: GameRecord, person: Player | None = None) -> str:
    return f"{record.id}-{(person or people_of(record)[0]).user_id}"


@asynccontextmanager
async def serving(database: Path, port: int = 0, language: str = SOURCE_LANGUAGE) -> AsyncIterator[PracticeTable]:
    host = Host(database, Nowhere())
    host.has_one_screen = True
    await host.database.open()
    try:
        table = PracticeTable(host, language)
        await table.games.take_up()
        async with listening(application(host, table, Allowance(BURST, PER_SECOND)), LOOPBACK, port) as table.port:
            yield table
    finally:
        await host.close()

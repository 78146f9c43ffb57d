"""The door of games that are played on Discord. A link is exchanged for a cookie, and the cookie says who is asking."""

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from http import HTTPStatus

from aiohttp import web
from pydantic import BaseModel

from bot.host.host import Host
from bot.host.lobby import Caller
from bot.host.rate_limit import Allowance
from bot.language.readers import private_language
from bot.store.games import Status
from bot.store.web_keys import LIFETIMES, Kind, Token, WebKeys
from bot.web.door import ONLOOKER, Door, Viewer
from bot.web.hosted.entrance import entrance
from bot.web.hosted.site import Place, Site
from bot.web.schema import Settings
from bot.web.server import TABLE, application, listening
from engine.core.question import Refusal
from engine.core.text import Verbatim, _

COOKIE = "mecatol_key"
BURST, PER_SECOND = 160, 8
"""Requests of one player, in all their games. Those who watch by one user's links share as many again."""


class Entering(BaseModel):
    token: Token


class HostedTable(Door):
    def __init__(self, host: Host, site: Site) -> None:
        self._host = host
        self._site = site

    @property
    def origins(self) -> list[str]:
        return [self._site.origin]

    async def viewer(self, request: web.Request) -> Viewer:
        """A stranger does not learn whether there is such a game."""
        place = _place_of(request)
        if viewer := await self._holder(place, _cookie_of(request)):
            return viewer

        raise web.HTTPFound(f"{place.path}enter") if request.path == place.path else web.HTTPNotFound()

    async def settings(self, viewer: Viewer) -> Settings:
        is_seated = viewer.seat is not None
        return Settings(is_newcomer=is_seated, can_sign_out=is_seated)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._front_page),
            web.get(f"{TABLE}enter", self._entrance),
            web.post(f"{TABLE}enter", self._enter),
            web.post(f"{TABLE}sign-out", self._sign_out),
        ]

    async def _holder(self, place: Place, token: Token) -> Viewer | None:
        user_id = await self._keys(place).owner(place.kind, token)
        record = None if user_id is None else await self._host.games.by_id(place.game_id)
        if user_id is None or record is None or record.status is Status.CLOSED:
            return None

        if place.kind is Kind.ONLOOKER:
            return Viewer(record, ONLOOKER, record.language, (place.kind, user_id))

        if (player := record.player(user_id)) is None:
            return None

        # Only Discord can say who manages a server, so on the page nobody does.
        language = private_language(await self._host.preferences.of(user_id), record.language)
        return Viewer(record, Caller(user_id, player.name), language, (place.kind, user_id))

    async def _front_page(self, request: web.Request) -> web.Response:
        return entrance(request, waits_for_a_tap=True)

    async def _entrance(self, request: web.Request) -> web.Response:
        """A program that checks links may run scripts too. A browser that has the seat already is no such program."""
        place = _place_of(request)
        is_harmless = place.kind is Kind.ONLOOKER or await self._holder(place, _cookie_of(request))
        return entrance(request, waits_for_a_tap=not is_harmless)

    async def _enter(self, request: web.Request) -> web.Response:
        """An old link still leads a browser to the seat that it has."""
        place, former = _place_of(request), _cookie_of(request)
        given = Entering.model_validate_json(await request.read()).token
        token = given if place.kind is Kind.ONLOOKER else await self._keys(place).exchange(given)

        response = web.Response(status=HTTPStatus.NO_CONTENT)
        if token and await self._holder(place, token):
            self._set_cookie(response, place, token)
            if former and place.kind is Kind.BROWSER:
                await self._keys(place).end(former)
        elif not await self._holder(place, former):
            raise web.HTTPNotFound

        return response

    async def _sign_out(self, request: web.Request) -> web.Response:
        """An onlooker's token is that of everyone who has the link, so it is not theirs to end."""
        place = _place_of(request)
        token = _cookie_of(request)
        if await self._keys(place).owner(Kind.BROWSER, token) is not None:
            await self._keys(place).end(token)
            self._host.changes.announce(place.game_id)

        response = web.Response(status=HTTPStatus.NO_CONTENT)
        response.del_cookie(COOKIE, path=place.path)
        return response

    def _set_cookie(self, response: web.Response, place: Place, token: Token) -> None:
        """With `Strict`, a browser that comes from Discord's site would leave it at home."""
        response.set_cookie(
            COOKIE,
            token,
            path=place.path,
            max_age=int(LIFETIMES[place.kind].total_seconds()),
            secure=self._site.is_encrypted,
            httponly=True,
            samesite="Lax",
        )

    def _keys(self, place: Place) -> WebKeys:
        return WebKeys(self._host.database, place.game_id, self._host.now())


def _place_of(request: web.Request) -> Place:
    if place := Place.named(request.match_info["table"]):
        return place

    raise web.HTTPNotFound


def _cookie_of(request: web.Request) -> Token:
    return Token(request.cookies.get(COOKIE, ""))


@asynccontextmanager
async def serving(host: Host, site: Site) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        table = application(host, HostedTable(host, site), Allowance(BURST, PER_SECOND))
        try:
            await stack.enter_async_context(listening(table, site.address, site.port))
        except OSError as error:
            reason = _(
                "The web table cannot listen on {address}, port {port}: {cause}. Change MECATOL_WEB_PORT or"
                " MECATOL_WEB_ADDRESS.",
                address=Verbatim(site.address),
                port=Verbatim(str(site.port)),
                cause=Verbatim(os.strerror(error.errno or 0)),
            )
            raise Refusal(reason) from None

        yield

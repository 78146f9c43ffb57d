"""Comes to the web table from the simulated Discord, with a browser of their own."""

from contextlib import AsyncExitStack, asynccontextmanager
from types import SimpleNamespace

import aiohttp
from aiohttp.test_utils import unused_port
from simcord.components import walk_components

from bot.web.hosted.site import Site
from bot.web.hosted.table import serving
from tests.bot.server import private_reply
from tests.bot.web.visitor import Visitor


def local_site():
    port = unused_port()
    return Site(f"http://127.0.0.1:{port}", "127.0.0.1", port)


async def stage(server, game):
    people = dict(zip(game.players, (server.alice, server.bob, server.carol), strict=True))
    await server.start_game(people)
    await server.put(game)


def buttons_of(server, message):
    stored = server.env.backend.get_message(message.channel_id, message.id)
    return {control["label"]: control for control in walk_components(stored.components) if "label" in control}


def link_in(server, message):
    [link] = [button["url"] for button in buttons_of(server, message).values() if "url" in button]
    return link


async def press(server, person, message, label):
    return private_reply(await person.click(message, custom_id=buttons_of(server, message)[label]["custom_id"]))


class Guest(Visitor):
    async def hand_in(self, link):
        """What the entrance's script does. Returns the status."""
        entrance, _mark, token = link.partition("#")
        self.address = entrance.removesuffix("enter")
        async with self.session.post(entrance, json={"token": token}, headers=self.origin) as response:
            self.cookie = response.cookies.get("mecatol_key")
            return response.status

    async def status(self, path="state", **more):
        async with self.session.get(self.address + path, allow_redirects=False, **more) as response:
            return response.status

    async def is_let_in(self):
        return {200: True, 404: False}[await self.status()]


class Foyer:
    def __init__(self, server, sessions):
        self.server, self._sessions = server, sessions
        self.site = server.env.bot.site

    def browser(self):
        session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        self._sessions.push_async_callback(session.close)
        return Guest(SimpleNamespace(host=self.server.host, origins=[self.site.origin]), session)

    async def link_for(self, person):
        return link_in(self.server, await self.server.slash(person, "web"))

    async def let_in(self, person):
        guest = self.browser()
        assert await guest.hand_in(await self.link_for(person)) == 204
        await guest.look()
        return guest


@asynccontextmanager
async def with_a_web_table(server, site=None):
    server.env.bot.site = site or local_site()
    async with serving(server.host, server.env.bot.site), AsyncExitStack() as sessions:
        yield Foyer(server, sessions)

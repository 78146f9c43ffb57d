"""People who keep the web table open. Each has come by a link from the stub, and asks for all that the page does."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

import aiohttp

from tests.bot.limits import controls_of
from tests.bot.loopback import payloads
from tests.bot.web.guest import Guest
from tests.bot.web.visitor import MOST_TAPS, Refused

SECONDS_BETWEEN_TAPS = 0.5
SECONDS_TO_ARRIVE = 1


class Page(Guest):
    slot = "turn"

    def __init__(self, pages, session):
        super().__init__(SimpleNamespace(origins=[pages.site.origin]), session)
        self._pages = pages
        self._watching = self._map = None
        self._fetching = set()

    async def enter_by(self, link):
        assert await self.hand_in(link) == 204
        await self.get("")
        await self.refresh()
        await asyncio.gather(*self._fetching)

    async def refresh(self):
        self._stop_watching()
        self._adopt(await self.get("state"))
        self._watching = asyncio.create_task(self._watch())

    async def act(self, path, /, **body):
        self._stop_watching()
        tapped = time.monotonic()
        self._adopt((await self.post(path, **body))["state"])
        self._pages.taps.append(time.monotonic() - tapped)
        self._watching = asyncio.create_task(self._watch())

    async def answer(self):
        """By the obvious taps, up to a green button. False if there was none."""
        for _tap in range(MOST_TAPS):
            await asyncio.sleep(SECONDS_BETWEEN_TAPS)
            if not self.state["is_asked"]:
                continue

            confirms = any(each["tone"] == "final" and each["role"] != "shortcut" for each in self.panel["buttons"])
            try:
                await self.take_the_obvious_step()
            except Refused:
                await self.refresh()
            else:
                if confirms:
                    return True

        return False

    async def is_up_to_date(self):
        """The last change may still be on its way."""
        version = (await self.get("state"))["version"]
        if version != self.state["version"]:
            await asyncio.sleep(SECONDS_TO_ARRIVE)

        return version == self.state["version"]

    async def close(self):
        self._stop_watching()
        await asyncio.gather(*self._fetching)
        await self.session.close()

    def _stop_watching(self):
        if self._watching:
            self._watching.cancel()

    async def _watch(self):
        while True:
            if state := await self._patiently("state", since=self.state["version"]):
                self._adopt(state)
                self._pages.tally["updates"] += 1

    def _adopt(self, state):
        self.state = state
        if state["map"] and state["map"]["key"] != self._map:
            self._map = state["map"]["key"]
            task = asyncio.create_task(self._fetch_map(self._map))
            self._fetching.add(task)
            task.add_done_callback(self._fetching.discard)

    async def _fetch_map(self, key):
        asked = time.monotonic()
        await asyncio.gather(*(self._patiently(f"map/{key}.{kind}") for kind in ("json", "png")))
        self._pages.maps.append(time.monotonic() - asked)

    async def _patiently(self, path, **query):
        with suppress(aiohttp.ClientError, Refused):
            return await self.get(path, **query)

        self._pages.tally["failed"] += 1
        await asyncio.sleep(1)
        return None


class Pages:
    def __init__(self, site):
        self.site = site
        self.open = {}
        """By game and user."""
        self.tally, self.taps, self.maps = Counter(), [], []

    async def open_for(self, crowd, game_id, user_id):
        offer = await crowd.do(game_id, user_id, payloads.command("web"))
        [link] = [control["url"] for control in controls_of(offer) if "url" in control]

        page = Page(self, aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)))
        self.open[game_id, user_id] = page
        await page.enter_by(link)

    async def count_the_stale(self):
        return sum([not await page.is_up_to_date() for page in self.open.values()])

    async def aclose(self):
        for page in self.open.values():
            await page.close()

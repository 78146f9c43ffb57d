"""Uses the web table through the same requests as its page."""

from contextlib import asynccontextmanager
from html import unescape
from re import sub

import aiohttp

from bot.web.practice.games import Wishes
from bot.web.practice.table import serving
from tests.bot.web.positions import lay

MOST_TAPS = 400


def text_in(html):
    return unescape(sub(r"<[^>]*>", "", html or ""))


class Refused(Exception):
    pass


class Visitor:
    def __init__(self, table, session):
        self.table, self.session = table, session
        self.address = self.state = None

    def beside(self):
        """Another window."""
        return Visitor(self.table, self.session)

    async def enter(self, path=""):
        async with self.session.get(self.table.address + path) as response:
            self.address = str(response.url)
            page = await response.text()

        await self.look()
        return page

    async def begin(self, seed="practice", **wishes):
        record = await self.table.games.begin(Wishes(**wishes), seed)
        await self.enter(f"table/{record.id}-1/")

    async def sit_at(self, game, names=("Alice",)):
        await self.enter(f"table/{await lay(self.table, game, names)}-1/")

    async def get(self, path, **query):
        return await self._answer(self.session.get(self.address + path, params=query))

    async def post(self, path, /, **body):
        return await self._answer(self.session.post(self.address + path, json=body, headers=self.origin))

    @property
    def origin(self):
        return {"Origin": self.table.origins[0]}

    async def _answer(self, request):
        async with request as response:
            if response.status == 409:
                raise Refused(text_in((await response.json())["words"]))

            response.raise_for_status()
            return await (response.json() if response.content_type == "application/json" else response.read())

    async def look(self, slot=None):
        """Once the computer players have played."""
        await self.table.host.finished()
        self.state = await self.get("state", slot=slot or self.slot)

    async def act(self, path, /, **body):
        outcome = await self.post(path, slot=self.slot, **body)
        self.state = outcome["state"]
        await self.look()
        return outcome

    @property
    def slot(self):
        return self.state["panel"]["slot"] if self.state and self.state["panel"] else "turn"

    @property
    def panel(self):
        return self.state["panel"]

    @property
    def title(self):
        return self.panel["title"] if self.panel else self.state["verdict"]

    @property
    def log(self):
        return "\n".join(text_in(line["words"]) for line in self.state["log"]["lines"])

    @property
    def choices(self):
        return {choice["label"]: choice for choice in self.panel["listing"]["choices"]}

    @property
    def taken(self):
        return {label: choice["count"] for label, choice in self.choices.items() if choice["count"]}

    @property
    def buttons(self):
        return {button["label"]: button for button in self.panel["buttons"]}

    async def take(self, label, *, is_more=True):
        await self.act("take", stamp=self.panel["listing"]["stamp"], choice=self.choices[label]["id"], is_more=is_more)

    async def press(self, label):
        return await self.act("press", stamp=self.panel["stamp"], key=self.buttons[label]["key"])

    async def type(self, line):
        return await self.act("type", line=line)

    async def take_the_obvious_step(self):
        """Confirm if possible, else go on, else decline, else take the first option."""
        answers = [each for each in self.panel["buttons"] if each["role"] in (None, "decline")]
        for key, wanted in (("tone", "final"), ("tone", "forward"), ("role", "decline")):
            if button := next((each for each in answers if each[key] == wanted), None):
                return await self.press(button["label"])

        return await self.take(next(label for label, choice in self.choices.items() if choice["can_add"]))

    async def play_until(self, is_there):
        for _tap in range(MOST_TAPS):
            if is_there(self) if callable(is_there) else self.title == is_there:
                return
            await self.take_the_obvious_step()

        raise AssertionError(f"never came to {is_there}")


@asynccontextmanager
async def visiting(database, language="en"):
    async with serving(database, language=language) as table, aiohttp.ClientSession() as session:
        yield Visitor(table, session)

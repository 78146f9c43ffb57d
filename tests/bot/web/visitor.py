"""Uses the practice table through the same requests as its page."""

from contextlib import asynccontextmanager

import aiohttp

from bot.web.server import serving

CONFIRMS, GOES_ON = 3, 1


class Visitor:
    def __init__(self, address, site, session):
        self.address, self.site, self.session = address, site, session
        self.state = None

    def request(self, path, **body):
        return self.session.post(self.address + path, json=body, headers={"Origin": self.address.rstrip("/")})

    async def post(self, path, **body):
        async with self.request(path, **body) as response:
            assert response.status == 200, await response.text()
            return await response.json()

    async def act(self, path, **body):
        """Do something, and wait until the bot has finished with it."""
        await self.post(path, **body)
        await self.site.finished()
        self.state = await self.post("state")

    @property
    def panel(self):
        return self.state["private"][-1]

    @property
    def title(self):
        return self.panel["embeds"][0]["title"]

    @property
    def log(self):
        return "".join(message["words"] for message in self.state["log"])

    def obvious_click(self):
        """Confirm if possible, else go on, else take the first of whatever is offered."""
        controls = [control for row in self.panel["rows"][:-1] for control in row]
        control = max(controls, key=lambda each: (each.get("style") == CONFIRMS, each.get("style") == GOES_ON))
        if "Add or change" in control.get("placeholder", "") or control.get("min_values") == 0:
            control = next((each for each in controls if "label" in each), control)

        values = (
            [control["options"][0 if "Choose" in control["placeholder"] else -1]["value"]]
            if "options" in control
            else None
        )
        return {"message": self.panel["id"], "control": control["custom_id"], "values": values}

    async def play_until(self, title):
        for _click in range(30):
            if self.title == title:
                return
            await self.act("use", **self.obvious_click())

        raise AssertionError(f"the panel never showed {title}")


@asynccontextmanager
async def visiting(database, language="en"):
    async with serving(database, language=language) as (address, site), aiohttp.ClientSession() as session:
        visitor = Visitor(address, site, session)
        await visitor.act("state")
        yield visitor

"""People who play through the stub: they type `/answer auto`, and click the green button."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing

from discord import ButtonStyle

from tests.bot.limits import controls_of
from tests.bot.loopback import payloads
from tests.bot.loopback.stock import place_of
from tests.bot.person import STANDING_PASSES

MOST_QUESTIONS_IN_A_DRAFT = 40
TYPED_WITHOUT_A_PAUSE = 8
"""After so many, a player types one command a second. The bot would take a faster one for a flood."""


class Crowd:
    patience = 60

    def __init__(self, stub, database):
        self.stub = stub
        self.database = database
        self.confirmed = Counter()
        """By game, the answers that the bot has said it has taken."""
        [(self._stocked,)] = self.rows("SELECT coalesce(max(rowid), 0) FROM steps")

    def rows(self, sql, *values):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(sql, values).fetchall()

    def awaited(self, game_id):
        sql = "SELECT user_id FROM awaited JOIN players USING (game_id, seat) WHERE game_id = ? AND user_id"
        return [user_id for (user_id,) in self.rows(sql, game_id)]

    def stored(self):
        """By game, the answers of people that are in the database."""
        return Counter(game_id for game_id, user_id, _command in self.commands() if user_id)

    def commands(self):
        """Those that have been stored since the crowd came, each with its game and its user."""
        return self.rows("SELECT game_id, user_id, command FROM steps WHERE rowid > ? AND command > ''", self._stocked)

    async def all_delivered(self):
        undone = "SELECT 1 FROM outbox WHERE NOT shown UNION ALL SELECT 1 FROM games WHERE computers_due LIMIT 1"
        async with asyncio.timeout(self.patience):
            while self.rows(undone):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def do(self, game_id, user_id, details):
        """Returns the first reply."""
        exchange = await self.stub.interact(place_of(game_id), user_id, details)
        return await asyncio.wait_for(exchange.replies.get(), self.patience)

    async def draft(self, game_id, user_id):
        """Returns the click that would confirm it, if there is one."""
        for typed in range(MOST_QUESTIONS_IN_A_DRAFT):
            if typed >= TYPED_WITHOUT_A_PAUSE:
                await asyncio.sleep(1)

            panel = await self.do(game_id, user_id, payloads.command("answer", answer="auto"))
            if not panel["embeds"]:
                panel = await self.do(game_id, user_id, payloads.command("turn"))

            for control in controls_of(panel):
                if control.get("style") == ButtonStyle.success.value and control["label"] not in STANDING_PASSES:
                    return payloads.click(panel, control)

        return None

    async def confirm(self, game_id, user_id, click):
        is_taken = (await self.do(game_id, user_id, click))["content"].startswith("✓ Confirmed")
        self.confirmed[game_id] += is_taken
        return is_taken

    async def answer(self, game_id):
        """Whoever is awaited answers. False if nobody could."""
        for user_id in self.awaited(game_id)[:1]:
            if click := await self.draft(game_id, user_id):
                return await self.confirm(game_id, user_id, click)

        return False

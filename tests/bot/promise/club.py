"""A game on the real host. Each seat's desk is worked directly, which is far quicker than a simulated Discord."""

from itertools import count

from bot.games.ti4.module import MODULE as TI4
from bot.games.ti4.options import Options
from bot.host import lobby
from bot.host.host import Change, Host
from bot.host.lobby import Caller
from bot.panels.desk import Desk
from bot.store.games import Player
from bot.store.history import Kind
from engine.core.command import Outcome

CHANNEL = 1
ADMIN = Caller(1, "Mia", manages_server=True)
"""She has no seat, so she needs nobody's consent."""


class Postbox:
    """Takes every letter, so that each is at least put into words."""

    def __init__(self):
        self._ids = count(1)

    async def post(self, channel_id, letter, nonce):
        return next(self._ids)

    async def edit(self, channel_id, message_id, letter):
        pass

    async def delete(self, channel_id, message_id):
        pass

    async def open_dm(self, user_id):
        return user_id

    async def has_left(self, guild_id, user_id):
        return False


class Club:
    def __init__(self, path):
        self.host = Host(path, Postbox())
        self._users = {}

    async def open(self, game):
        await self.host.database.open()
        self._users = {seat: user for user, seat in enumerate(game.players, 100)}
        owner = Caller(100, "Host")
        options = Options().model_dump_json()
        record = await lobby.create(
            self.host, owner, guild_id=1, channel_id=CHANNEL, name="Promises", seats=len(self._users), options=options
        )
        for seat, user in self._users.items():
            await lobby.join(self.host, record.id, Player(user, seat, seat))

        await lobby.start(self.host, record.id, owner, seed="promises")
        async with self.host.changing(record.id) as started:
            game.log(TI4.presenter.moment(game.view(None)))
            await self.host.store(started, None, Change(Kind.START, game, Outcome(game.now.entries, True, True)))

    async def record(self):
        return await self.host.loader.find(CHANNEL)

    async def game(self):
        return (await self.host.loader.load(await self.record())).game

    async def log_after(self, step):
        record = await self.record()
        logs = await self.host.history.entries(record.id, range(step + 1, record.step + 1))
        return [entry for log in logs.values() for entry in log]

    async def desk(self, seat):
        return await Desk.of(self.host, await self.record(), self._users[seat], "en")

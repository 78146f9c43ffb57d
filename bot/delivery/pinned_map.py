"""The one pinned message of a game, whose picture is exchanged after each turn."""

from contextlib import suppress

from bot.delivery.messenger import Failure, Letter, Messenger, Undelivered
from bot.delivery.notices import title
from bot.delivery.posting import nonce_of
from bot.delivery.undeliverable import NO_PINS
from bot.host.loader import Loaded
from bot.store import games, outbox
from bot.store.database import Database
from bot.store.games import GameRecord
from bot.store.outbox import Owed
from engine.core.table import Entry
from render.picture import Picture


class PinnedMap:
    def __init__(self, database: Database, messenger: Messenger) -> None:
        self._database = database
        self._messenger = messenger

    async def show(self, loaded: Loaded, picture: Picture, cause: Owed) -> None:
        """Only an outage is raised: nothing else about the map may hold up the game."""
        record = loaded.record
        moment = loaded.module.presenter.moment(loaded.game.view(None))
        letter = Letter(f"📌 {loaded.say(title(record))} · {loaded.say(moment)}", [picture])

        if record.map_id:
            # Someone may have deleted it, and Discord limits the edits of an old message.
            with suppress(Undelivered):
                await self._messenger.edit(record.channel_id, record.map_id, letter)
                return

        try:
            await self._pin_anew(record, letter, nonce_of(record.channel_id, "map", record.map_id, cause.id))
        except Undelivered as error:
            if error.failure is Failure.OUTAGE:
                raise

    async def take_down(self, record: GameRecord) -> None:
        if record.map_id:
            await self._delete(record, record.map_id)
            await self._database.commit(games.update(record.id, map_id=None))

    async def _pin_anew(self, record: GameRecord, letter: Letter, nonce: str) -> None:
        map_id = await self._messenger.post(record.channel_id, letter, nonce)
        await self._delete(record, record.map_id)
        try:
            await self._messenger.pin(record.channel_id, map_id)
        except Undelivered as error:
            if error.failure in (Failure.OUTAGE, Failure.MISSING):
                raise

            await self._delete(record, map_id)
            giving_up = games.update(record.id, pins_map=False, map_id=None)
            await self._database.commit(giving_up, outbox.add(record.id, [Entry(NO_PINS)]))
        else:
            await self._database.commit(games.update(record.id, map_id=map_id))

    async def _delete(self, record: GameRecord, message_id: int | None) -> None:
        if message_id:
            with suppress(Undelivered):
                await self._messenger.delete(record.channel_id, message_id)

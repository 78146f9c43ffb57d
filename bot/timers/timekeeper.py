"""Looks at the games whose timer is due. It asks an index for them, so a game that is idle costs nothing."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.delivery.messenger import Messenger, Undelivered
from bot.delivery.undeliverable import without_access
from bot.host.loader import Loader
from bot.host.workers import Workers
from bot.store import bulletins, outbox, timers
from bot.store.database import Database
from bot.store.games import GameRecord, Games, Status
from bot.store.locks import Locks
from bot.store.outbox import Address, Notice, Outbox
from bot.store.timers import Timers
from bot.timers.channel_access import access_of
from bot.timers.waking_hours import MINUTE
from engine.core.question import Seat
from engine.core.table import Entry

PULSE_INTERVAL = MINUTE
DOWNTIME = 5 * MINUTE
"""A longer gap between two pulses may have kept a player from acting on a warning."""
RETRY_AFTER = 15 * MINUTE
GAMES_AT_ONCE = 2

logger = logging.getLogger(__name__)


class Timekeeper:
    def __init__(
        self,
        database: Database,
        loader: Loader,
        messenger: Messenger,
        *,
        lock: Locks,
        clock: Callable[[], int],
        pass_for: Callable[[GameRecord, Seat, bool], Awaitable[None]],
        go_on: Callable[[int], None],
    ) -> None:
        self._database = database
        self._loader = loader
        self._games = Games(database)
        self._timers = Timers(database)
        self._messenger = messenger
        self._lock = lock
        self._clock = clock
        self._pass_for = pass_for
        self._go_on = go_on
        self.workers = Workers(self._tend, GAMES_AT_ONCE)

    async def take_pulse(self) -> None:
        """Note that the bot is up and can be reached. It must come before each sweep."""
        now, last = self._clock(), await self._timers.last_pulse()
        if last is None or now - last > DOWNTIME:
            await self._database.commit(*timers.warn_again(), timers.pulse(now))
        elif abs(now - last) >= PULSE_INTERVAL:
            await self._database.commit(timers.pulse(now))

    async def sweep(self) -> None:
        for game_id in await self._timers.due(self._clock()):
            self.workers.wake(game_id)

    async def _tend(self, game_id: int) -> None:
        try:
            # Not under the lock, or a slow answer from Discord would hold up the players.
            access = await self._access(game_id)
        except Undelivered:
            await self._database.commit(timers.set_to(game_id, self._clock() + RETRY_AFTER))
            return

        async with self._lock(game_id):
            try:
                await self._note_access(game_id, access)
                while await self._do_what_is_due(game_id):
                    pass
            except Exception:
                logger.exception("Game %d: a timer failed", game_id)
                await self._database.commit(timers.set_to(game_id, self._clock() + RETRY_AFTER))

        self._go_on(game_id)

    async def _access(self, game_id: int) -> dict[Seat, bool]:
        record = await self._games.by_id(game_id)
        if record is None or await Outbox(self._database).is_held_up(Address(game_id)):
            return {}

        game_timers = await self._loader.timers_of(record, self._clock())
        return await access_of(self._messenger, record, game_timers.on_the_clock)

    async def _note_access(self, game_id: int, access: Mapping[Seat, bool]) -> None:
        record = await self._games.by_id(game_id) if access else None
        if record is None:
            return

        game_timers = await self._loader.timers_of(record, self._clock())
        if changed := game_timers.note_access(access):
            shut_out = [record.seated[seat].user_id or 0 for seat in changed if not access[seat]]
            news = [Entry(without_access(record), bulletins.person(user_id)) for user_id in shut_out]
            notices = [Notice()] if set(changed) & set(game_timers.named) else []
            await self._database.commit(*game_timers.statements(), outbox.add(game_id, [*news, *notices]))

    async def _do_what_is_due(self, game_id: int) -> bool:
        """True if the game has moved on, so that more may be due."""
        record = await self._games.by_id(game_id)
        if record is None or record.status is Status.CLOSED or not record.step:
            await self._database.commit(timers.set_to(game_id, None))
            return False

        if await Outbox(self._database).is_held_up(Address(game_id)):
            # Nobody runs out of time over a warning that they have not been shown.
            await self._database.commit(timers.set_to(game_id, self._clock() + RETRY_AFTER))
            return False

        game_timers = await self._loader.timers_of(record, self._clock())
        late = game_timers.late_seat()
        if seat := late or game_timers.idle_seat():
            await self._pass_for(record, seat, late is not None)
            return True

        pings = game_timers.ring()
        notices = [Notice(pings.in_channel)] if pings.in_channel else []
        await self._database.commit(*game_timers.statements(), outbox.add(game_id, [*pings.in_private, *notices]))
        return False

"""Delivers the outbox: in order for each channel and each seat, and again later if Discord does not take it."""

import logging
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from sqlite3 import OperationalError

from bot.delivery.account import Narrator
from bot.delivery.channel import ChannelSender
from bot.delivery.illustrator import Illustrator
from bot.delivery.messenger import Failure, Letter, Messenger, Undelivered
from bot.delivery.notices import letterhead
from bot.delivery.picture_queue import PictureQueue
from bot.delivery.posting import Poster
from bot.delivery.undeliverable import HOST, shut_out
from bot.host.faults import Fault
from bot.host.loader import Loaded, Loader
from bot.host.workers import Workers
from bot.language.markup import MESSAGE_LIMIT
from bot.language.readers import private_language
from bot.store import bulletins, games, outbox
from bot.store.bulletins import CHANNEL, PERSON
from bot.store.database import Database, Statement
from bot.store.games import GameRecord, Games, Status
from bot.store.outbox import Address, Outbox, Owed, Pictures, entries_of, only
from bot.store.preferences import AllPreferences
from bot.store.users import Users
from bot.timers.waking_hours import is_awake
from engine.core.question import Seat

FIRST_PAUSE = 5
LONGEST_PAUSE = 15 * 60
SHUT_OUT_PAUSE = CLOSED_DMS_PAUSE = 6 * 60 * 60
"""Discord bans a bot that is refused too often."""

ADDRESSES_AT_ONCE = 48

logger = logging.getLogger(__name__)


class Sender:
    def __init__(
        self,
        database: Database,
        loader: Loader,
        illustrator: Illustrator,
        messenger: Messenger,
        clock: Callable[[], int],
    ) -> None:
        self._database = database
        self._loader = loader
        self._illustrator = illustrator
        self._messenger = messenger
        self._clock = clock
        self._outbox = Outbox(database)
        self._games = Games(database)
        self._preferences = AllPreferences(database)
        self._users = Users(database)
        self._unnoted: dict[Address, Sequence[Statement]] = {}
        self.workers = Workers(self._deliver, ADDRESSES_AT_ONCE)
        self._picture_queue = PictureQueue(self.workers.wake)
        self._poster = Poster(database, messenger)
        self._channel = ChannelSender(database, loader, illustrator, self._picture_queue, messenger, clock=clock)

    async def start_on(self, game_id: int) -> None:
        for address in await self._outbox.addresses(game_id):
            self.workers.wake(address)

    async def resume(self) -> None:
        for address in await self._outbox.due(self._clock()):
            if not self._picture_queue.will_call_back(address):
                self.workers.wake_if_idle(address)

    async def _deliver(self, address: Address) -> None:
        loaded: Loaded | None = None
        if address in self._unnoted:
            await self._note(address, *self._unnoted[address])

        while not self.workers.stopping and (owed := await self._owed_now(address)):
            record = await self._games.by_id(address.game_id)
            if record is None:
                return

            try:
                if record.step and (loaded is None or loaded.record.step != record.step):
                    loaded = None
                    with suppress(Fault):
                        loaded = await self._loader.salvage(record)

                done = await self._deliver_first(address, record, loaded and replace(loaded, record=record), owed)
                await self._note(address, *done)
            except Undelivered as error:
                logger.warning("Game %d: Discord did not take a message: %s", record.id, error)
                await self._note(address, *self._setback(address, record, owed, error))
                if error.failure is not Failure.OUTAGE:
                    await self._start_on_seats(record.id)
                return
            except OperationalError:
                raise
            except Exception:
                logger.exception("Game %d: a message could not be written", record.id)
                await self._note(address, outbox.put_off(address, self._clock() + _pause(owed, LONGEST_PAUSE)))
                return

    async def _owed_now(self, address: Address) -> list[Owed]:
        owed = await self._outbox.owed(address)
        words = [each for each in owed if not isinstance(each.item, Pictures)]
        if len(words) < len(owed) and not self._picture_queue.has_room_for(address):
            owed = words

        return [] if all(each.shown for each in owed) else owed

    async def _note(self, address: Address, *statements: Statement) -> None:
        """What a full disk does not take is kept in memory, or the message would go out again and again."""
        self._unnoted[address] = statements
        await self._database.commit(*statements)
        del self._unnoted[address]

    async def _start_on_seats(self, game_id: int) -> None:
        for address in await self._outbox.addresses(game_id):
            if address.seat:
                self.workers.wake(address)

    def _setback(
        self, address: Address, record: GameRecord, owed: Sequence[Owed], error: Undelivered
    ) -> list[Statement]:
        if error.failure is Failure.OUTAGE:
            pause = max(_pause(owed, LONGEST_PAUSE), math.ceil(error.retry_after))
            return [outbox.put_off(address, self._clock() + pause)]

        if record.status is Status.CLOSED:
            return [outbox.remove(owed)]

        if record.status is Status.LOBBY and error.failure is Failure.MISSING:
            return [outbox.remove(owed), games.update(record.id, status=Status.CLOSED)]

        news = [] if any(each.shut_out for each in owed) else shut_out(record, error.failure)
        until = self._clock() + _pause(owed, SHUT_OUT_PAUSE)
        return [outbox.put_off(address, until, shut_out=True), outbox.add(record.id, news)]

    async def _deliver_first(
        self, address: Address, record: GameRecord, loaded: Loaded | None, owed: Sequence[Owed]
    ) -> list[Statement]:
        """Sends one message, and returns what notes that."""
        if address.seat is None:
            return await self._channel.deliver_first(record, loaded, owed)

        say = loaded.say if loaded else self._loader.wording(record)
        if user_id := _reader(record, address.seat):
            say = replace(say, language=private_language(await self._preferences.of(user_id), record.language))

        if pictures := only(Pictures, owed):
            await self._show_in_private(loaded and replace(loaded, say=say), address.seat, pictures)
            return [outbox.remove(pictures)]

        # The game's name comes last, since a phone's notification shows only how a message begins.
        lines, signature = [each for each in owed if each.sent] or owed, f"\n-# {say(letterhead(record))}"
        text, count = Narrator(say).account(entries_of(lines), MESSAGE_LIMIT - len(signature))
        told = lines[:count]
        is_told = await self._tell(record, address.seat, text + signature, told)
        return [outbox.remove(told) if is_told else bulletins.keep_unread(told, user_id or 0)]

    async def _show_in_private(self, loaded: Loaded | None, seat: Seat, owed: Sequence[Owed]) -> None:
        """Whoever gets no direct messages has `/board`."""
        user_id = loaded and seat in loaded.record.seated and loaded.record.seated[seat].user_id
        if not (loaded and user_id and await self._can_write_to(user_id)):
            return

        try:
            async with self._picture_queue.turn():
                pictures = await self._illustrator.own_pictures(loaded, seat)
        except Exception as error:
            # No traceback, which could name a hidden card.
            logger.error("Game %d: a seat's pictures could not be drawn: %s", loaded.record.id, type(error).__name__)
            return

        if pictures:
            await self._write_to(user_id, Letter(loaded.say(letterhead(loaded.record)), pictures), owed)

    async def _tell(self, record: GameRecord, seat: Seat, text: str, owed: Sequence[Owed]) -> bool:
        """False if it was for a person, and no direct message could bring it."""
        if former_channel := bulletins.addressee(seat, CHANNEL):
            await self._tell_former(former_channel, text, owed)
        elif user_id := _reader(record, seat):
            is_up = is_awake(await self._preferences.of(user_id), self._clock())
            letter = Letter(text, loud=is_up and not all(each.quiet for each in owed))
            return await self._can_write_to(user_id) and await self._write_to(user_id, letter, owed)

        return True

    async def _tell_former(self, channel_id: int, text: str, owed: Sequence[Owed]) -> None:
        """A game is often moved because its channel is gone, or closed to the bot."""
        try:
            await self._poster.post(channel_id, Letter(text), owed)
        except Undelivered as error:
            if error.failure is Failure.OUTAGE:
                raise

    async def _can_write_to(self, user_id: int) -> bool:
        user, wishes = await self._users.load(user_id), await self._preferences.of(user_id)
        return wishes.takes_direct_messages and user.dms_closed_until <= self._clock()

    async def _write_to(self, user_id: int, letter: Letter, owed: Sequence[Owed]) -> bool:
        user = await self._users.load(user_id)
        try:
            channel_id = user.dm_channel_id or await self._messenger.open_dm(user_id)
            if channel_id != user.dm_channel_id:
                user = replace(user, dm_channel_id=channel_id)
                await self._users.save(user)

            await self._poster.post(channel_id, letter, owed)
        except Undelivered as error:
            if error.failure is Failure.OUTAGE:
                raise

            # The table is not told, since it would learn that there was a secret to send.
            closed_until = self._clock() + CLOSED_DMS_PAUSE
            await self._users.save(replace(user, dm_channel_id=None, dms_closed_until=closed_until))
            return False

        return True


def _reader(record: GameRecord, seat: Seat | None) -> int | None:
    """Who gets a seat's direct messages. The seats of a draft are gone once the game has begun."""
    if seat == HOST:
        return record.host_id or None

    return record.seated[seat].user_id if seat in record.seated else bulletins.addressee(seat, PERSON)


def _pause(owed: Sequence[Owed], longest: int) -> int:
    return min(FIRST_PAUSE << max(each.attempts for each in owed), longest)

"""Delivers the outbox: in order for each channel and each seat, and again later if Discord does not take it."""

import logging
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from itertools import pairwise
from sqlite3 import OperationalError

from bot.delivery.illustrator import Illustrator
from bot.delivery.messenger import Failure, Letter, Messenger, Undelivered
from bot.delivery.notices import letterhead, lobby_notice, request_letter, waiting_notice
from bot.delivery.picture_queue import PictureQueue
from bot.delivery.undeliverable import HOST, NO_PICTURES, gone_from_the_server, shut_out
from bot.host.faults import Fault
from bot.host.loader import Loaded, Loader
from bot.host.workers import Workers
from bot.language.markup import clipped, fits, worded
from bot.language.readers import private_language
from bot.store import bulletins, games, outbox, timers
from bot.store.bulletins import CHANNEL, PERSON
from bot.store.database import Database, Statement
from bot.store.games import GameRecord, Games, Status
from bot.store.outbox import Address, Notice, Outbox, Owed, Pictures, Request
from bot.store.preferences import AllPreferences
from bot.store.users import Users
from bot.timers.waking_hours import is_awake
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Wording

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

                await self._deliver_first(address, record, loaded and replace(loaded, record=record), owed)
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
        return owed if len(words) == len(owed) or self._picture_queue.has_room_for(address) else words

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

        news = [] if owed[0].shut_out else shut_out(record, error.failure)
        until = self._clock() + _pause(owed, SHUT_OUT_PAUSE)
        return [outbox.put_off(address, until, shut_out=True), outbox.add(record.id, news)]

    async def _deliver_first(
        self, address: Address, record: GameRecord, loaded: Loaded | None, owed: Sequence[Owed]
    ) -> None:
        """Pictures go first, so that they push no words off a phone's screen, and the notice goes last."""
        say = loaded.say if loaded else self._loader.wording(record)
        if user_id := _reader(record, address.seat):
            say = replace(say, language=private_language(await self._preferences.of(user_id), record.language))

        pictures = [each for each in owed if isinstance(each.item, Pictures)]
        # Pictures that come late must not end up below the notice.
        after_pictures = [Notice(anew=True)] if len(pictures) == len(owed) else []
        owed = [each for each in owed if each.sent] or owed
        entries = {each.id: each.item for each in owed if isinstance(each.item, Entry)}

        if pictures and address.seat:
            await self._show_in_private(loaded and replace(loaded, say=say), address.seat, pictures)
            await self._note(address, outbox.remove(pictures))
        elif pictures:
            await self._show(record, loaded, say, pictures)
            await self._note(address, outbox.remove(pictures), outbox.add(record.id, after_pictures))
        elif entries:
            header = [say(letterhead(record))] if address.seat else []
            text, count = _account(header, list(entries.values()), say)
            told = [each for each in owed if each.id in entries][:count]
            is_illustrated = not address.seat and await self._illustrate(loaded, text, told)
            is_told = is_illustrated or await self._tell(record, address.seat, text, told)
            await self._note(address, outbox.remove(told) if is_told else bulletins.keep_unread(told, user_id or 0))
        elif requests := [(each, each.item) for each in owed if isinstance(each.item, Request)]:
            asking, request = requests[0]
            game_timers = await self._loader.timers_of(record, self._clock())
            await self._post(record.channel_id, request_letter(game_timers, request, say), [asking])
            await self._note(address, outbox.remove([asking]))
        else:
            notice_id = await self._renew_notice(record, loaded, say, owed)
            late = timers.warn_again(record.id) if any(each.attempts for each in owed) else []
            await self._note(address, outbox.remove(owed), games.update(record.id, notice_id=notice_id), *late)

    async def _show(self, record: GameRecord, loaded: Loaded | None, say: Wording, owed: Sequence[Owed]) -> None:
        """However many are owed, only the present is drawn. A game goes on without pictures if it has to."""
        try:
            async with self._picture_queue.turn():
                pictures = await (self._illustrator.pictures(loaded) if loaded else self._illustrator.preview(record))
        except Exception:
            logger.exception("Game %d: the pictures could not be drawn", record.id)
            return

        letter = Letter(pictures=pictures)
        if pictures and not await self._post(record.channel_id, letter, owed, giving_up_if=Failure.FORBIDDEN):
            await self._post(record.channel_id, Letter(say(NO_PICTURES)), owed)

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

    async def _illustrate(self, loaded: Loaded | None, text: str, told: Sequence[Owed]) -> bool:
        """Posts an account that ends in an exhibit with its picture. False if the words have yet to go out alone."""
        last = told[-1].item
        if not (loaded and isinstance(last, Entry) and last.exhibit):
            return False

        try:
            async with self._picture_queue.turn():
                picture = await self._illustrator.exhibit(loaded, last.exhibit)
        except Exception:
            logger.exception("Game %d: an exhibit could not be drawn", loaded.record.id)
            return False

        letter = Letter(text, pictures=[picture])
        return await self._post(loaded.record.channel_id, letter, told, giving_up_if=Failure.FORBIDDEN) is not None

    async def _tell(self, record: GameRecord, seat: Seat | None, text: str, owed: Sequence[Owed]) -> bool:
        """False if it was for a person, and no direct message could bring it."""
        if seat is None:
            await self._post(record.channel_id, Letter(text), owed)
        elif former_channel := bulletins.addressee(seat, CHANNEL):
            await self._tell_former(former_channel, text, owed)
        elif user_id := _reader(record, seat):
            is_up = is_awake(await self._preferences.of(user_id), self._clock())
            return await self._can_write_to(user_id) and await self._write_to(user_id, Letter(text, loud=is_up), owed)

        return True

    async def _tell_former(self, channel_id: int, text: str, owed: Sequence[Owed]) -> None:
        """A game is often moved because its channel is gone, or closed to the bot."""
        try:
            await self._post(channel_id, Letter(text), owed)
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

            await self._post(channel_id, letter, owed)
        except Undelivered as error:
            if error.failure is Failure.OUTAGE:
                raise

            # The table is not told, since it would learn that there was a secret to send.
            closed_until = self._clock() + CLOSED_DMS_PAUSE
            await self._users.save(replace(user, dm_channel_id=None, dms_closed_until=closed_until))
            return False

        return True

    async def _renew_notice(
        self, record: GameRecord, loaded: Loaded | None, say: Wording, owed: Sequence[Owed]
    ) -> int | None:
        notices = [each.item for each in owed if isinstance(each.item, Notice)]
        pings = {seat for notice in notices for seat in notice.pings}

        if record.status is Status.CLOSED or (record.step and not loaded):
            await self._take_down_notice(record)
            return None

        if loaded:
            game_timers = await self._loader.timers_of(record, self._clock())
            letter = waiting_notice(game_timers, loaded.game.view(None), say, pings)
            if not any(notice.anew for notice in notices):
                letter = await self._naming_leavers(record, letter, say)
        else:
            letter = lobby_notice(record, say)

        # One that may have gone out already is posted again, or its id would never be known and it would stay.
        if record.notice_id and not (letter.pings or owed[0].sent or any(notice.anew for notice in notices)):
            # Someone may have deleted it, and Discord limits the edits of an old message.
            with suppress(Undelivered):
                await self._messenger.edit(record.channel_id, record.notice_id, letter)
                return record.notice_id

        notice_id = await self._post(record.channel_id, letter, owed)
        await self._take_down_notice(record)
        return notice_id

    async def _naming_leavers(self, record: GameRecord, reminder: Letter, say: Wording) -> Letter:
        """Without a privileged intent the bot hears of no departure, so it asks about those whom it reminds."""
        lines = [reminder.text]
        for player in record.players:
            with suppress(Undelivered):
                user_id = player.user_id or 0
                if user_id in reminder.pings and await self._messenger.has_left(record.guild_id, user_id):
                    lines.append(say(gone_from_the_server(player)))

        return replace(reminder, text=clipped("\n".join(lines)))

    async def _take_down_notice(self, record: GameRecord) -> None:
        if record.notice_id:
            with suppress(Undelivered):
                await self._messenger.delete(record.channel_id, record.notice_id)

    async def _post(
        self, channel_id: int, letter: Letter, owed: Sequence[Owed], giving_up_if: Failure = Failure.REJECTED
    ) -> int | None:
        """A letter that Discord will never take is dropped, or it would hold up all that follow."""
        if not (owed[0].sent or isinstance(owed[0].item, Pictures)):
            await self._database.commit(outbox.mark_sent(owed))

        contents = (channel_id, [(each.id, each.item) for each in owed])
        nonce = blake2b(repr(contents).encode(), digest_size=12).hexdigest()
        try:
            return await self._messenger.post(channel_id, letter, nonce)
        except Undelivered as error:
            if error.failure not in (Failure.REJECTED, giving_up_if):
                raise

            logger.warning("Channel %d: a message was dropped: %s", channel_id, error)
            return None


def _reader(record: GameRecord, seat: Seat | None) -> int | None:
    """Who gets a seat's direct messages. The seats of a draft are gone once the game has begun."""
    if seat == HOST:
        return record.host_id or None

    return record.seated[seat].user_id if seat in record.seated else bulletins.addressee(seat, PERSON)


def _pause(owed: Sequence[Owed], longest: int) -> int:
    return min(FIRST_PAUSE << owed[0].attempts, longest)


def _account(header: list[str], entries: Sequence[Entry], say: Wording) -> tuple[str, int]:
    """As many entries as one message holds, and their number. An exhibit ends a message."""
    lines = [*header, worded(entries[0], say)]
    for previous, entry in pairwise(entries):
        line = f"\n{worded(entry, say)}" if entry.heading else worded(entry, say)
        if previous.exhibit or not fits([*lines, line]):
            break

        lines.append(line)

    return clipped("\n".join(lines)), len(lines) - len(header)

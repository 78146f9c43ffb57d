"""What a game's channel gets: one message for each turn, and at its foot the notice.

The lines of a running turn stand in the notice, and stay in the outbox. When the turn ends, they become its message.
"""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.delivery.account import Narrator, colours_of, lines_before_the_running_turn
from bot.delivery.illustrator import Illustrator
from bot.delivery.messenger import Failure, Letter, Messenger, Undelivered
from bot.delivery.notices import lobby_notice, request_letter, waiting_notice
from bot.delivery.picture_queue import PictureQueue
from bot.delivery.pinned_map import PinnedMap
from bot.delivery.posting import Poster
from bot.delivery.undeliverable import NO_PICTURES, gone_from_the_server
from bot.host.loader import Loaded, Loader
from bot.language.markup import MESSAGE_LIMIT, clipped, fits
from bot.store import games, outbox, timers
from bot.store.database import Database, Statement
from bot.store.games import GameRecord, Status
from bot.store.outbox import Notice, Owed, Pictures, Request, entries_of, only
from engine.core.table import Entry
from engine.core.text import Wording
from render.picture import Picture

logger = logging.getLogger(__name__)


class ChannelSender:
    def __init__(
        self,
        database: Database,
        loader: Loader,
        illustrator: Illustrator,
        picture_queue: PictureQueue,
        messenger: Messenger,
        *,
        clock: Callable[[], int],
    ) -> None:
        self._loader = loader
        self._illustrator = illustrator
        self._picture_queue = picture_queue
        self._messenger = messenger
        self._clock = clock
        self._poster = Poster(database, messenger)
        self._pinned_map = PinnedMap(database, messenger)

    async def deliver_first(self, record: GameRecord, loaded: Loaded | None, owed: Sequence[Owed]) -> list[Statement]:
        """Sends one message, and returns what notes that. One that may have gone out is repeated before any other."""
        say = loaded.say if loaded else self._loader.wording(record)
        lines, pictures, notices = only(Entry, owed), only(Pictures, owed), only(Notice, owed)
        is_running = loaded is not None and record.status is Status.RUNNING
        tell = partial(self._tell, record, loaded, say)

        if sent := [each for each in lines if each.sent]:
            return await tell(sent, pictures if all(each.sent for each in pictures) else [])

        if sent := [each for each in notices if each.sent]:
            return await self._renew_notice(record, loaded, say, sent, lines)

        if pictures:
            past = lines_before_the_running_turn(entries_of(lines)) if is_running else len(lines)
            return await tell(lines[:past], pictures)

        if lines and not is_running:
            return await tell(lines, [])

        for asking in owed:
            if isinstance(asking.item, Request):
                game_timers = await self._loader.timers_of(record, self._clock())
                await self._poster.post(record.channel_id, request_letter(game_timers, asking.item, say), [asking])
                return [outbox.remove([asking])]

        if notices:
            return await self._renew_notice(record, loaded, say, notices, lines)

        return [outbox.add(record.id, [Notice()])]

    async def _tell(
        self, record: GameRecord, loaded: Loaded | None, say: Wording, lines: Sequence[Owed], pictures: Sequence[Owed]
    ) -> list[Statement]:
        """An account that is too long for one message has the table's pictures in its last."""
        excuse = f"\n{say(NO_PICTURES)}"
        text, count = Narrator(say, colours_of(record)).account(entries_of(lines), MESSAGE_LIMIT - len(excuse))
        told, pictures = lines[:count], pictures if count == len(lines) else []

        drawn = await self._table_pictures(record, loaded) if pictures else []
        if loaded and drawn and record.pins_map and record.status is not Status.CLOSED:
            await self._pinned_map.show(loaded, drawn[0], pictures[0])

        drawn += await self._exhibits(loaded, told) if loaded else []
        await self._poster.mark_sent([*told, *pictures])

        # The lines alone make the nonce, since a second attempt may have to do without the pictures.
        rows = [replace(each, sent=True) for each in told or pictures]
        post = partial(self._poster.post, record.channel_id, owed=rows)
        if drawn and not await post(Letter(text, drawn), giving_up_if=Failure.FORBIDDEN):
            await post(Letter(f"{text}{excuse}".strip()))
        elif text and not drawn:
            await post(Letter(text))

        below = [Notice(anew=True)] if text or drawn else []
        return [outbox.remove([*told, *pictures]), outbox.add(record.id, below)]

    async def _table_pictures(self, record: GameRecord, loaded: Loaded | None) -> list[Picture]:
        """However many are owed, only the present is drawn. A game goes on without pictures if it has to."""
        try:
            async with self._picture_queue.turn():
                return list(await (self._illustrator.pictures(loaded) if loaded else self._illustrator.preview(record)))
        except Exception:
            logger.exception("Game %d: the pictures could not be drawn", record.id)
            return []

    async def _exhibits(self, loaded: Loaded, lines: Sequence[Owed]) -> list[Picture]:
        drawn = []
        for exhibit in filter(None, (entry.exhibit for entry in entries_of(lines))):
            try:
                async with self._picture_queue.turn():
                    drawn.append(await self._illustrator.exhibit(loaded, exhibit))
            except Exception:
                logger.exception("Game %d: an exhibit could not be drawn", loaded.record.id)

        return drawn

    async def _renew_notice(
        self, record: GameRecord, loaded: Loaded | None, say: Wording, owed: Sequence[Owed], lines: Sequence[Owed]
    ) -> list[Statement]:
        if record.status is Status.CLOSED or not record.pins_map:
            await self._pinned_map.take_down(record)

        if record.status is Status.CLOSED or (record.step and not loaded):
            await self._take_down_notice(record)
            return [outbox.remove(owed), games.update(record.id, notice_id=None)]

        notice = Notice.merged([each.item for each in owed if isinstance(each.item, Notice)])
        letter = await self._waiting_notice(loaded, notice) if loaded else lobby_notice(record, say)

        running = Narrator(say, colours_of(record)).whole(entries_of(lines))
        text, is_repeat = f"{letter.text}\n\n{running}".strip(), owed[0].sent
        if fits([text]):
            letter = replace(letter, text=text)
        elif not is_repeat:
            return await self._tell(record, loaded, say, lines, [])

        # Discord may answer a repeat with the first message, which lacks the lines that have come since.
        shown = [each for each in lines if each.id < owed[-1].id and fits([text])] if is_repeat else lines
        notice_id = await self._put_up(record, letter, owed, notice)
        late = timers.warn_again(record.id) if any(each.attempts for each in owed) else []
        return [outbox.remove(owed), outbox.mark_shown(shown), games.update(record.id, notice_id=notice_id), *late]

    async def _waiting_notice(self, loaded: Loaded, notice: Notice) -> Letter:
        game_timers = await self._loader.timers_of(loaded.record, self._clock())
        letter = waiting_notice(game_timers, loaded.game.view(None), loaded.say, notice)
        return letter if notice.anew else await self._naming_leavers(loaded.record, letter, loaded.say)

    async def _naming_leavers(self, record: GameRecord, reminder: Letter, say: Wording) -> Letter:
        """Without a privileged intent the bot hears of no departure, so it asks about those whom it reminds."""
        lines = [reminder.text]
        for player in record.players:
            with suppress(Undelivered):
                user_id = player.user_id or 0
                if user_id in reminder.pings and await self._messenger.has_left(record.guild_id, user_id):
                    lines.append(say(gone_from_the_server(player)))

        return replace(reminder, text=clipped("\n".join(lines)))

    async def _put_up(self, record: GameRecord, letter: Letter, owed: Sequence[Owed], notice: Notice) -> int | None:
        # One that may have gone out already is posted again, or its id would never be known and it would stay.
        if record.notice_id and not (letter.pings or owed[0].sent or notice.anew):
            # Someone may have deleted it, and Discord limits the edits of an old message.
            with suppress(Undelivered):
                await self._messenger.edit(record.channel_id, record.notice_id, letter)
                return record.notice_id

        notice_id = await self._poster.post(record.channel_id, letter, owed)
        await self._take_down_notice(record)
        return notice_id

    async def _take_down_notice(self, record: GameRecord) -> None:
        if record.notice_id:
            with suppress(Undelivered):
                await self._messenger.delete(record.channel_id, record.notice_id)

"""Posts a message once, even if the bot dies before it has noted that."""

import logging
from collections.abc import Sequence
from hashlib import blake2b

from bot.delivery.messenger import Failure, Letter, Messenger, Undelivered
from bot.store import outbox
from bot.store.database import Database
from bot.store.outbox import Owed

logger = logging.getLogger(__name__)


class Poster:
    def __init__(self, database: Database, messenger: Messenger) -> None:
        self._database = database
        self._messenger = messenger

    async def post(
        self, channel_id: int, letter: Letter, owed: Sequence[Owed], giving_up_if: Failure = Failure.REJECTED
    ) -> int | None:
        """A letter that Discord will never take is dropped, or it would hold up all that follow."""
        await self.mark_sent(owed)
        nonce = nonce_of(channel_id, [(each.id, each.item) for each in owed])
        try:
            return await self._messenger.post(channel_id, letter, nonce)
        except Undelivered as error:
            if error.failure not in (Failure.REJECTED, giving_up_if):
                raise

            logger.warning("Channel %d: a message was dropped: %s", channel_id, error)
            return None

    async def mark_sent(self, owed: Sequence[Owed]) -> None:
        if not all(each.sent for each in owed):
            await self._database.commit(outbox.mark_sent(owed))


def nonce_of(*contents: object) -> str:
    return blake2b(repr(contents).encode(), digest_size=12).hexdigest()

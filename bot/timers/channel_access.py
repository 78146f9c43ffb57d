"""Who can get at a game's channel. Discord tells no bot when that changes, so it has to ask."""

from collections.abc import Iterable

from bot.delivery.messenger import Failure, Messenger, Undelivered
from bot.store.games import GameRecord
from engine.core.question import Seat


async def access_of(messenger: Messenger, record: GameRecord, seats: Iterable[Seat]) -> dict[Seat, bool]:
    """Raises `Undelivered` in an outage."""
    access = {}
    for seat in seats:
        if (user_id := record.seated[seat].user_id) is not None:
            access[seat] = await _has_access(messenger, record, user_id)

    return access


async def _has_access(messenger: Messenger, record: GameRecord, user_id: int) -> bool:
    try:
        return await messenger.has_access(record.guild_id, record.channel_id, user_id)
    except Undelivered as error:
        if error.failure is Failure.OUTAGE:
            raise

        return False

"""Telling each player what an admin has done. The channel is not enough: an admin can hide it, or delete messages."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.delivery.notices import letterhead
from bot.host.faults import Fault
from bot.host.host import Host
from bot.language.markup import worded
from bot.store import bulletins, outbox
from bot.store.database import Statement
from bot.store.games import GameRecord
from engine.core.table import Entry
from engine.core.text import Text, Wording


def other_people(host: Host, record: GameRecord, user_id: int) -> list[int]:
    """Those who share one screen have nothing to hide from each other, and count as one."""
    people = [player.user_id for player in record.players if player.user_id is not None]
    return [] if host.has_one_screen else [person for person in people if person != user_id]


def to_each_player(host: Host, record: GameRecord, admin_id: int, news: Sequence[Text]) -> Statement:
    readers = map(bulletins.person, other_people(host, record, admin_id))
    return outbox.add(record.id, [Entry(line, reader) for reader in readers for line in news])


async def unread_by(host: Host, user_id: int, language: str) -> AsyncIterator[str]:
    """What no direct message could bring, game by game. Each counts as read once the next is asked for."""
    for game_id, owed in (await bulletins.unread(host.database, user_id)).items():
        if record := await host.games.by_id(game_id):
            say = replace(await _wording(host, record), language=language)
            entries = [Entry(letterhead(record)), *(each.item for each in owed if isinstance(each.item, Entry))]
            yield "\n".join(worded(entry, say) for entry in entries)

        await host.database.commit(outbox.remove(owed))


async def _wording(host: Host, record: GameRecord) -> Wording:
    with suppress(Fault):
        if record.step:
            return (await host.loader.salvage(record)).say

    return host.loader.wording(record)

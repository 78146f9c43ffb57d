"""News of an admin's deeds, owed to a person and not to a seat: seats change hands, and a draft has other ones.

They are rows of the outbox. One that no direct message can bring stays there until its reader next uses the bot,
and so does a seat's secret.
"""

from collections import defaultdict
from collections.abc import Collection

from bot.store import outbox
from bot.store.database import Database, Statement
from bot.store.outbox import OWED_COLUMNS, UNREAD, Owed
from engine.core.question import Seat

PERSON, CHANNEL = "@", "#"


def person(user_id: int) -> Seat:
    """Stands for a seat in an address."""
    return Seat(f"{PERSON}{user_id}")


def channel(channel_id: int) -> Seat:
    """Stands for a seat in the address of a channel that the game has left."""
    return Seat(f"{CHANNEL}{channel_id}")


def addressee(seat: Seat | None, kind: str) -> int | None:
    """The id in an address, if it is that of a `PERSON` or a `CHANNEL` as asked."""
    return int(seat[1:]) if seat and seat.startswith(kind) else None


def keep_unread(rows: Collection[Owed], user_id: int) -> Statement:
    return outbox.for_each(f"UPDATE outbox SET seat = '{UNREAD}{person(user_id)}'", rows)


def drop_for(game_id: int, user_id: int) -> Statement:
    return outbox.drop_for(game_id, [person(user_id), Seat(UNREAD + person(user_id))])


async def are_on_their_way(database: Database, game_id: int) -> bool:
    return bool(await database.rows("SELECT 1 FROM outbox WHERE game_id = ? AND seat LIKE ?", game_id, f"{PERSON}%"))


async def unread(database: Database, user_id: int) -> dict[int, list[Owed]]:
    """By game."""
    rows = await database.rows(
        f"SELECT game_id, {OWED_COLUMNS} FROM outbox WHERE seat = ? ORDER BY id",
        UNREAD + person(user_id),
    )

    by_game = defaultdict(list)
    for game_id, number, item, *rest in rows:
        by_game[game_id].append(Owed(number, outbox.read(item), *rest))

    return by_game

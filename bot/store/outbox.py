"""What is still owed to a game's channel or to one of its seats. A row goes only once Discord has taken it."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeAlias

from bot.store.database import Database, Statement
from bot.store.entries import entry_from_json, entry_to_json
from engine.core.question import Seat
from engine.core.table import Entry

UNREAD = "unread "
"""Before the seat of a row that waits for its reader, and is not delivered."""
TO_DELIVER = f"NOT shown AND coalesce(seat, '') NOT LIKE '{UNREAD}%'"
OWED_COLUMNS = "id, item, attempts, sent, shut_out, shown, quiet"


class Address(NamedTuple):
    game_id: int
    seat: Seat | None = None
    """None for the game's channel."""


@dataclass(frozen=True)
class Pictures:
    """The board, as it stands when it is drawn."""

    audience: Seat | None = None
    """For a seat's own pictures. It is stored as the row's address."""


@dataclass(frozen=True)
class Notice:
    """Brings up to date the one message that shows the lobby or says who is awaited."""

    pings: tuple[Seat, ...] = ()
    anew: bool = False
    """Whether it has to move to the foot of the channel."""
    offered: tuple[Seat, ...] = ()
    """Those who have just been made an offer."""

    @classmethod
    def merged(cls, notices: Collection[Self]) -> Self:
        return cls(
            pings=tuple(seat for notice in notices for seat in notice.pings),
            anew=any(notice.anew for notice in notices),
            offered=tuple(seat for notice in notices for seat in notice.offered),
        )


@dataclass(frozen=True)
class Request:
    """Asks the table to agree to an admin's proposal."""

    key: str
    lines: tuple[Entry, ...]
    pings: tuple[Seat, ...]


Item: TypeAlias = Entry | Pictures | Notice | Request


@dataclass(frozen=True)
class Owed:
    id: int
    item: Item
    attempts: int
    sent: bool
    """It was in a message that Discord may have taken. Only the very same message is known there as a repeat."""
    shut_out: bool
    """The channel has been closed to the bot, and the players have been told."""
    shown: bool
    """It is a line of the running turn that the notice shows, and waits for the turn's own message."""
    quiet: bool
    """It needs no notification: its reader is pinged in the channel, or is looking at their panel."""


def only(kind: type[Item], owed: Iterable[Owed]) -> list[Owed]:
    return [each for each in owed if isinstance(each.item, kind)]


def entries_of(owed: Iterable[Owed]) -> list[Entry]:
    return [each.item for each in owed if isinstance(each.item, Entry)]


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def owed(self, address: Address) -> list[Owed]:
        rows = await self._database.rows(
            f"SELECT {OWED_COLUMNS} FROM outbox WHERE game_id = ? AND seat IS ? ORDER BY id", *address
        )
        return [Owed(number, read(item), *rest) for number, item, *rest in rows]

    async def addresses(self, game_id: int) -> list[Address]:
        rows = await self._database.rows(
            f"SELECT DISTINCT game_id, seat FROM outbox WHERE game_id = ? AND {TO_DELIVER}", game_id
        )
        return [Address(*row) for row in rows]

    async def is_held_up(self, address: Address) -> bool:
        sql = "SELECT 1 FROM outbox WHERE game_id = ? AND seat IS ? AND attempts LIMIT 1"
        return bool(await self._database.rows(sql, *address))

    async def due(self, now: int) -> list[Address]:
        rows = await self._database.rows(
            f"SELECT game_id, seat FROM outbox WHERE {TO_DELIVER} GROUP BY game_id, seat HAVING max(due) <= ?", now
        )
        return [Address(*row) for row in rows]


def add(game_id: int, items: Iterable[Item], quiet_for: Collection[Seat] = ()) -> Statement:
    rows = [(item.audience if isinstance(item, Entry | Pictures) else None, _write(item)) for item in items]
    return Statement(
        "INSERT INTO outbox (game_id, seat, item, quiet)"
        " SELECT ?, json_extract(value, '$[0]'), json_extract(value, '$[1]'),"
        " EXISTS (SELECT 1 FROM json_each(?) AS quiet WHERE quiet.value = json_extract(owed.value, '$[0]'))"
        " FROM json_each(?) AS owed ORDER BY key",
        (game_id, json.dumps(list(quiet_for)), json.dumps(rows)),
    )


def add_notice(game_id: int) -> Statement:
    """For a database of any format, since a user can be deleted from a backup."""
    return Statement("INSERT INTO outbox (game_id, item) VALUES (?, ?)", (game_id, _write(Notice())))


def remove(delivered: Collection[Owed]) -> Statement:
    return for_each("DELETE FROM outbox", delivered)


def drop_for(game_id: int, seats: Iterable[Seat]) -> Statement:
    sql = "DELETE FROM outbox WHERE game_id = ? AND seat IN (SELECT value FROM json_each(?))"
    return Statement(sql, (game_id, json.dumps(list(seats))))


def mark_sent(message: Collection[Owed]) -> Statement:
    return for_each("UPDATE outbox SET sent = 1", message)


def mark_shown(lines: Collection[Owed]) -> Statement:
    return for_each("UPDATE outbox SET shown = 1, attempts = 0, due = 0, shut_out = 0", lines)


def put_off(address: Address, until: int, *, shut_out: bool = False) -> Statement:
    return Statement(
        "UPDATE outbox SET attempts = attempts + 1, due = ?, shut_out = shut_out OR ?"
        " WHERE game_id = ? AND seat IS ? AND NOT shown",
        (until, shut_out, *address),
    )


def for_each(sql: str, rows: Collection[Owed]) -> Statement:
    return Statement(f"{sql} WHERE id IN (SELECT value FROM json_each(?))", (json.dumps([owed.id for owed in rows]),))


def _write(item: Item) -> str:
    match item:
        case Entry():
            return json.dumps({"entry": entry_to_json(item)})
        case Notice():
            return json.dumps({"notice": [item.pings, item.anew, *item.offered]})
        case Request():
            return json.dumps({"request": [item.key, list(map(entry_to_json, item.lines)), item.pings]})
        case Pictures():
            return json.dumps("pictures")


def read(saved: str) -> Item:
    match json.loads(saved):
        case {"entry": entry}:
            return entry_from_json(entry)
        case {"notice": [pings, anew, *offered]}:
            return Notice(tuple(pings), anew, tuple(offered))
        case {"request": [key, lines, pings]}:
            return Request(key, tuple(map(entry_from_json, lines)), tuple(pings))
        case "pictures":
            return Pictures()
        case _:
            raise ValueError("unknown kind of item in the outbox")

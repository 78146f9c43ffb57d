"""Reading one stored game."""

import sqlite3
from collections.abc import Iterator

from bot.store.packing import unpack
from engine.core.question import Refusal
from engine.core.text import _


def game_row(connection: sqlite3.Connection, game_id: int) -> sqlite3.Row:
    cursor = connection.execute("SELECT * FROM games WHERE id = ?", (game_id,))
    found = cursor.fetchone()
    if found is None:
        raise Refusal(_("There is no game {number}. `mecatol games` lists them.", number=game_id))

    return sqlite3.Row(cursor, found)


def snapshots(connection: sqlite3.Connection, game_id: int, since: int = 1) -> Iterator[bytes]:
    """The game after each step, from the last one up to `since` that is stored whole."""
    rows = connection.execute(
        "SELECT number = base, snapshot FROM steps WHERE game_id = ?1"
        " AND number >= (SELECT base FROM steps WHERE game_id = ?1 AND number = ?2) ORDER BY number",
        (game_id, since),
    )

    state = b""
    for is_whole, packed in rows:
        state = unpack(packed, b"" if is_whole else state)
        yield state


def latest_snapshot(connection: sqlite3.Connection, game: sqlite3.Row) -> bytes:
    *_earlier, latest = snapshots(connection, game["id"], game["step"])
    return latest

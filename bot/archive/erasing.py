"""Deleting a game, or all that is kept of a user. What is deleted is overwritten in the file."""

import json
import sqlite3
from collections.abc import Collection
from pathlib import Path
from typing import Any

from bot.archive.stored import game_row
from bot.archive.tables import layouts
from bot.host.faults import reports_of
from bot.host.markup import plain
from bot.store import outbox
from bot.store.files import transaction
from bot.store.outbox import Notice
from bot.store.packing import pack, unpack
from bot.store.upgrades import opened

NOBODY = "…"
PEOPLE = ("name", "admin", "heir", "leaver")
"""The gaps in which the log names people."""


def erase_game(database: Path, game_id: int) -> None:
    with opened(database, writing=True) as (connection, _version):
        with transaction(connection):
            game_row(connection, game_id)
            for layout in reversed(layouts(connection).values()):
                if layout.game_column:
                    connection.execute(f"DELETE FROM {layout.name} WHERE {layout.game_column} = ?", (game_id,))

        _empty_the_journal(connection)

    for report in reports_of(database, game_id):
        report.unlink()


def erase_user(database: Path, user_id: int) -> bool:
    """Their games stay, since those are the other players' too. False if nothing was kept of the user."""
    with opened(database, writing=True) as (connection, _version):
        with transaction(connection):
            games = _games_of(connection, user_id)
            for game_id in games:
                _unseat(connection, game_id, user_id)
                _strike_names(connection, game_id)

            for layout in layouts(connection).values():
                if column := layout.user_column:
                    keeps_row = layout.game_column and not layout.columns[column].is_required
                    change = f"UPDATE {layout.name} SET {column} = NULL" if keeps_row else f"DELETE FROM {layout.name}"
                    connection.execute(f"{change} WHERE {column} = ?", (user_id,))

        _empty_the_journal(connection)
        return bool(connection.total_changes)


def _games_of(connection: sqlite3.Connection, user_id: int) -> list[int]:
    traces = ["SELECT id FROM games WHERE host_id = ?1"]
    traces += [
        f"SELECT game_id FROM {layout.name} WHERE user_id = ?1"
        for layout in layouts(connection).values()
        if layout.game_column and layout.user_column
    ]
    return [game_id for (game_id,) in connection.execute(" UNION ".join(traces), (user_id,))]


def _unseat(connection: sqlite3.Connection, game_id: int, user_id: int) -> None:
    """As if they had left: a computer player takes the seat, and a game with nobody else in it is closed."""
    values = {"game": game_id, "user": user_id}
    own_seat = "game_id = :game AND user_id = :user"
    next_person = "SELECT user_id FROM players WHERE game_id = :game AND user_id != :user ORDER BY place"
    was_seated = connection.execute(f"SELECT 1 FROM players WHERE {own_seat}", values).fetchone()

    for statement in (
        f"DELETE FROM players WHERE {own_seat} AND NOT (SELECT step FROM games WHERE id = :game)",
        f"UPDATE players SET user_id = NULL, name = '' WHERE {own_seat}",
        f"UPDATE games SET host_id = coalesce(({next_person}), 0) WHERE id = :game AND host_id = :user",
        "UPDATE games SET status = 'closed', computers_due = 0 WHERE id = :game AND host_id = 0",
    ):
        connection.execute(statement, values)

    if was_seated:
        connection.execute("UPDATE games SET computers_due = step > 0 WHERE id = ? AND status != 'closed'", (game_id,))
        connection.execute(*outbox.add(game_id, [Notice()]))


def _strike_names(connection: sqlite3.Connection, game_id: int) -> None:
    """People change their names, so every name goes that is not the game's or a present player's."""
    present = connection.execute(
        "SELECT name FROM players WHERE game_id = ?1 UNION SELECT name FROM games WHERE id = ?1", (game_id,)
    )
    kept = {plain(name).words for (name,) in present}

    for number, log in connection.execute("SELECT number, log FROM steps WHERE game_id = ?", (game_id,)).fetchall():
        if struck := _without_names(unpack(log).decode(), kept):
            connection.execute(
                "UPDATE steps SET log = ? WHERE game_id = ? AND number = ?", (pack(struck.encode()), game_id, number)
            )

    for row, item in connection.execute("SELECT id, item FROM outbox WHERE game_id = ?", (game_id,)).fetchall():
        if struck := _without_names(item, kept):
            connection.execute("UPDATE outbox SET item = ? WHERE id = ?", (struck, row))


def _without_names(saved: str, kept: Collection[str]) -> str | None:
    """None if there is no name to strike."""

    def strike(gaps: dict[str, Any]) -> dict[str, Any]:
        for gap in PEOPLE:
            match gaps.get(gap):
                case {"verbatim": name} if name not in kept:
                    gaps[gap] = {"verbatim": NOBODY}
        return gaps

    struck = json.loads(saved, object_hook=strike)
    return None if struck == json.loads(saved) else json.dumps(struck, separators=(",", ":"))


def _empty_the_journal(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

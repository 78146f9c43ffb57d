"""Deleting a game, or all that is kept of a user. What is deleted is overwritten in the file."""

import json
import sqlite3
from collections.abc import Collection
from pathlib import Path
from typing import Any

from bot.archive.stored import game_row
from bot.archive.tables import layouts
from bot.host.faults import reports_of
from bot.host.markup import mention, plain
from bot.host.substitutes import alias_of
from bot.store import outbox
from bot.store.files import transaction
from bot.store.outbox import Notice
from bot.store.packing import pack, unpack
from bot.store.upgrades import opened

MILLISECONDS_FOR_READERS = 500

NOBODY = "…"
PEOPLE = ("name", "admin", "heir", "leaver", "host")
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
    """Their games stay, since those are the other players' too. False if nothing was kept of the user.

    No game can be saved during a transaction, so all searching is done outside of one.
    """
    with opened(database, writing=True) as (connection, _version):
        for game_id in _games_of(connection, user_id):
            _erase_from(connection, game_id, user_id)

        with transaction(connection):
            for layout in layouts(connection).values():
                if layout.user_column and not layout.game_column:
                    connection.execute(f"DELETE FROM {layout.name} WHERE {layout.user_column} = ?", (user_id,))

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


def _erase_from(connection: sqlite3.Connection, game_id: int, user_id: int) -> None:
    kept = _names_to_keep(connection, game_id, user_id)
    logs = connection.execute("SELECT number, log FROM steps WHERE game_id = ?", (game_id,)).fetchall()
    struck_logs = [
        (pack(struck.encode()), game_id, number)
        for number, log in logs
        if (struck := _without_names(unpack(log).decode(), kept))
    ]

    with transaction(connection):
        _unseat(connection, game_id, user_id)
        _drop_id(connection, game_id, user_id)

        connection.executemany("UPDATE steps SET log = ? WHERE game_id = ? AND number = ?", struck_logs)
        for row, item in connection.execute("SELECT id, item FROM outbox WHERE game_id = ?", (game_id,)).fetchall():
            if struck := _without_names(item, kept):
                connection.execute("UPDATE outbox SET item = ? WHERE id = ?", (struck, row))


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


def _drop_id(connection: sqlite3.Connection, game_id: int, user_id: int) -> None:
    """Being forgotten is no way to a second hand, so an open game remembers under an alias whose hand they saw."""
    connection.execute(
        "UPDATE OR REPLACE hands_seen SET user_id = ?3"
        " WHERE game_id = ?1 AND user_id = ?2 AND (SELECT status FROM games WHERE id = ?1) != 'closed'",
        (game_id, user_id, alias_of(user_id)),
    )

    for layout in layouts(connection).values():
        if layout.game_column and layout.user_column:
            goes = layout.columns[layout.user_column].is_required
            change = f"DELETE FROM {layout.name}" if goes else f"UPDATE {layout.name} SET user_id = NULL"
            connection.execute(f"{change} WHERE game_id = ? AND user_id = ?", (game_id, user_id))


def _names_to_keep(connection: sqlite3.Connection, game_id: int, user_id: int) -> set[str]:
    """People change their names, so every name goes that is not the game's or a remaining player's."""
    remaining = connection.execute(
        "SELECT name FROM players WHERE game_id = ?1 AND user_id != ?2 UNION SELECT name FROM games WHERE id = ?1",
        (game_id, user_id),
    )
    host = connection.execute("SELECT host_id FROM games WHERE id = ? AND host_id != ?", (game_id, user_id))
    return {plain(name).words for (name,) in remaining} | {mention(host_id).words for (host_id,) in host}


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
    """It holds up the bot while it waits for readers, so it does not wait out a backup."""
    connection.execute(f"PRAGMA busy_timeout = {MILLISECONDS_FOR_READERS}")
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

"""Deleting a game, or all that is kept of a user. What is deleted is overwritten in the file."""

import sqlite3
from collections.abc import Collection
from pathlib import Path

from bot.archive.compacting import empty_the_journal
from bot.archive.redacting import Traces, comparable, people_in
from bot.archive.rewriting import strike_from_history, strike_from_reports
from bot.archive.stored import game_row
from bot.archive.tables import layouts
from bot.host.faults import reports_of
from bot.store import bulletins, games, outbox
from bot.store.files import transaction
from bot.store.games import Status, alias_of
from bot.store.upgrades import opened
from engine.core.question import Refusal
from engine.core.text import _


def erase_game(database: Path, game_id: int) -> None:
    with opened(database, writing=True) as (connection, _version):
        with transaction(connection):
            game_row(connection, game_id)
            for layout in reversed(layouts(connection).values()):
                if layout.game_column:
                    connection.execute(f"DELETE FROM {layout.name} WHERE {layout.game_column} = ?", (game_id,))

        empty_the_journal(connection)

    for report in reports_of(database, game_id):
        report.unlink()


def erase_user(database: Path, user_id: int, names: Collection[str] = ()) -> bool:
    """Their games stay, since those are the other players' too. False if nothing was kept of the user.

    `names` are any that they are known by besides those stored with their seats.
    """
    with opened(database, writing=True) as (connection, _version):
        names = _names_of(connection, user_id, names)
        damaged = []
        for game_id in _games_of(connection, user_id, names):
            try:
                _erase_from(connection, database, game_id, user_id, names)
            except ValueError:
                damaged.append(str(game_id))

        with transaction(connection):
            for layout in layouts(connection).values():
                if layout.user_column and not layout.is_part_of_games:
                    connection.execute(f"DELETE FROM {layout.name} WHERE {layout.user_column} = ?", (user_id,))

        empty_the_journal(connection)
        if damaged:
            reason = _(
                "The rest is deleted, but not what is in these games, whose steps are damaged: {games}."
                " That goes when they are deleted.",
                games=damaged,
            )
            raise Refusal(reason)

        return bool(connection.total_changes)


def games_that_know(database: Path, user_id: int, names: Collection[str]) -> list[int]:
    """Those that `erase_user` would change, in ascending order."""
    with opened(database) as (connection, _version):
        return _games_of(connection, user_id, _names_of(connection, user_id, names))


def _names_of(connection: sqlite3.Connection, user_id: int, known: Collection[str]) -> set[str]:
    stored = [name for (name,) in connection.execute("SELECT name FROM players WHERE user_id = ?", (user_id,))]
    return set(map(comparable, [*known, *stored]))


def _games_of(connection: sqlite3.Connection, user_id: int, names: set[str]) -> list[int]:
    """A manager who has paused a game is named only in a message that it may still be owed."""
    traces = ["SELECT id FROM games WHERE host_id = ?1"]
    traces += [
        f"SELECT game_id FROM {layout.name} WHERE user_id = ?1"
        for layout in layouts(connection).values()
        if layout.is_part_of_games and layout.user_column
    ]
    traces.append("SELECT game_id FROM outbox WHERE seat LIKE '%' || ?2")
    found = {game_id for (game_id,) in connection.execute(" UNION ".join(traces), (user_id, bulletins.person(user_id)))}

    owed = connection.execute("SELECT game_id, item FROM outbox").fetchall()
    return sorted(found | {game_id for game_id, item in owed if names & people_in(item)})


def _erase_from(
    connection: sqlite3.Connection, database: Path, game_id: int, user_id: int, names: Collection[str]
) -> None:
    """The id goes last, so that a deletion which is cut short finds the game again."""
    traces = Traces.of(connection, game_id, user_id, names)
    strike_from_reports(database, game_id, traces)

    with strike_from_history(connection, game_id, traces):
        title = traces.title(game_row(connection, game_id)["name"])
        connection.execute("UPDATE games SET name = ? WHERE id = ?", (title, game_id))

        for row, item in connection.execute("SELECT id, item FROM outbox WHERE game_id = ?", (game_id,)).fetchall():
            connection.execute("UPDATE outbox SET item = ? WHERE id = ?", (traces.log(item), row))

        _unseat(connection, game_id, user_id)
        _drop_id(connection, game_id, user_id)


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
        connection.execute(*outbox.add_notice(game_id))


def _drop_id(connection: sqlite3.Connection, game_id: int, user_id: int) -> None:
    """Being forgotten is no way to a second hand, so an open game remembers under an alias whose hand they saw."""
    connection.execute(
        "UPDATE OR REPLACE hands_seen SET user_id = ?3"
        " WHERE game_id = ?1 AND user_id = ?2 AND (SELECT status FROM games WHERE id = ?1) != 'closed'",
        (game_id, user_id, alias_of(user_id)),
    )
    connection.execute(*bulletins.drop_for(game_id, user_id))
    if game_row(connection, game_id)["status"] == Status.CLOSED:
        connection.execute(*games.drop_aliases(game_id))

    for layout in layouts(connection).values():
        if layout.game_column and layout.user_column:
            goes = layout.columns[layout.user_column].is_required
            change = f"DELETE FROM {layout.name}" if goes else f"UPDATE {layout.name} SET user_id = NULL"
            connection.execute(f"{change} WHERE game_id = ? AND user_id = ?", (game_id, user_id))

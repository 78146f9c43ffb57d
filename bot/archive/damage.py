"""Finding games whose stored steps can no longer be read. SQLite's own check knows nothing of those."""

import sqlite3
from typing import Any

from bot.archive.stored import game_row, latest_snapshot, snapshots
from bot.host.ruleset import Ruleset
from bot.store.packing import Damaged, unpack


def damaged_games(connection: sqlite3.Connection, ruleset: Ruleset[Any]) -> list[int]:
    damaged = []
    for (game_id,) in connection.execute("SELECT id FROM games WHERE step ORDER BY id").fetchall():
        try:
            require_whole_history(connection, game_id)
            ruleset.read(latest_snapshot(connection, game_row(connection, game_id)))
        except (ValueError, TypeError):
            damaged.append(game_id)

    return damaged


def require_whole_history(connection: sqlite3.Connection, game_id: int) -> None:
    """Each position and each log has a checksum. Undo, the log and a move to another host need them all."""
    if sum(1 for _snapshot in snapshots(connection, game_id)) != game_row(connection, game_id)["step"]:
        raise Damaged

    for (log,) in connection.execute("SELECT log FROM steps WHERE game_id = ?", (game_id,)):
        unpack(log)

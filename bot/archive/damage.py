"""Finding games whose stored steps can no longer be read. SQLite's own check knows nothing of those."""

import sqlite3

from bot.archive.stored import game_row, latest_snapshot, snapshots
from bot.games.registry import module_of
from bot.store.packing import Damaged, unpack
from engine.core.question import Refusal


def damaged_games(connection: sqlite3.Connection) -> list[int]:
    damaged = []
    for (game_id,) in connection.execute("SELECT id FROM games WHERE step ORDER BY id").fetchall():
        try:
            require_whole_history(connection, game_id)
            game = game_row(connection, game_id)
            module_of(game["ruleset"]).rules.read(latest_snapshot(connection, game))
        except (ValueError, TypeError, Refusal):
            damaged.append(game_id)

    return damaged


def require_whole_history(connection: sqlite3.Connection, game_id: int) -> None:
    """Each position and each log has a checksum. Undo, the log and a move to another host need them all."""
    if sum(1 for _snapshot in snapshots(connection, game_id)) != game_row(connection, game_id)["step"]:
        raise Damaged

    for (log,) in connection.execute("SELECT log FROM steps WHERE game_id = ?", (game_id,)):
        unpack(log)

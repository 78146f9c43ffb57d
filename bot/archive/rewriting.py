"""Changing the words in a game's stored steps and fault reports, beside a running bot.

No game can be saved during a transaction, so the searching is done outside, and each transaction is short.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.archive.redacting import Traces
from bot.archive.stored import game_row, latest_snapshot
from bot.host.faults import Report, reports_of
from bot.store import games, history
from bot.store.files import new_file, transaction
from bot.store.games import Status
from bot.store.history import Kind, Step
from bot.store.packing import pack, unpack


def strike_from_reports(database: Path, game_id: int, traces: Traces) -> None:
    """A traceback can quote a position, and `mecatol replay` prints it anew. What cannot be searched is deleted."""
    for path in reports_of(database, game_id):
        try:
            report = Report.model_validate_json(path.read_bytes())
            snapshot = traces.snapshot(report.snapshot)
        except ValueError:
            path.unlink()
            continue

        if snapshot != report.snapshot:
            struck = report.model_copy(update={"snapshot": snapshot, "traceback": []})
            with new_file(path, overwrite=True) as partial:
                partial.write_text(struck.model_dump_json(indent=1), encoding="utf-8")


@contextmanager
def strike_from_history(connection: sqlite3.Connection, game_id: int, traces: Traces) -> Iterator[None]:
    """The caller's block is part of the last transaction. That one has the logs, from which `traces` were read."""
    searched = game_row(connection, game_id)["step"]
    logged = [number for _log, _game, number in _struck_logs(connection, game_id, traces, range(1, searched + 1))]

    *closed_runs, open_run = _bases(connection, game_id, since=0) or [0]
    is_changed = False
    for base in closed_runs:
        if _struck_run(connection, game_id, traces, base):
            with transaction(connection):
                is_changed |= _strike_run(connection, game_id, traces, base)

    with transaction(connection):
        for base in _bases(connection, game_id, since=open_run):
            is_changed |= _strike_run(connection, game_id, traces, base)

        numbers = [*logged, *range(searched + 1, game_row(connection, game_id)["step"] + 1)]
        logs = _struck_logs(connection, game_id, traces, numbers)
        connection.executemany("UPDATE steps SET log = ? WHERE game_id = ? AND number = ?", logs)
        if is_changed or game_row(connection, game_id)["status"] == Status.RUNNING:
            _add_silent_step(connection, game_id)

        yield


def _struck_logs(
    connection: sqlite3.Connection, game_id: int, traces: Traces, numbers: Iterable[int]
) -> list[tuple[bytes, int, int]]:
    changed = []
    for number in numbers:
        [(packed,)] = connection.execute("SELECT log FROM steps WHERE game_id = ? AND number = ?", (game_id, number))
        log = unpack(packed).decode()
        if (struck := traces.log(log)) != log:
            changed.append((pack(struck.encode()), game_id, number))

    return changed


def _bases(connection: sqlite3.Connection, game_id: int, since: int) -> list[int]:
    """Each begins a run of snapshots that are packed one against the other, and against none outside it."""
    rows = connection.execute(
        "SELECT number FROM steps WHERE game_id = ? AND number >= ? AND number = base ORDER BY number", (game_id, since)
    )
    return [base for (base,) in rows]


def _struck_run(
    connection: sqlite3.Connection, game_id: int, traces: Traces, base: int
) -> list[tuple[bytes, int, int]]:
    rows = connection.execute(
        "SELECT number, snapshot FROM steps WHERE game_id = ?1 AND number >= ?2 AND base = ?2 ORDER BY number",
        (game_id, base),
    )

    changed = []
    old = new = b""
    for number, packed in rows.fetchall():
        before, is_repacked = new, new != old
        old = unpack(packed, old)
        new = traces.snapshot(old.decode()).encode()
        if is_repacked or new != old:
            changed.append((pack(new, before), game_id, number))

    return changed


def _strike_run(connection: sqlite3.Connection, game_id: int, traces: Traces, base: int) -> bool:
    changed = _struck_run(connection, game_id, traces, base)
    connection.executemany("UPDATE steps SET snapshot = ? WHERE game_id = ? AND number = ?", changed)
    return bool(changed)


def _add_silent_step(connection: sqlite3.Connection, game_id: int) -> None:
    """A step that the bot is about to save may rest on the old words or seats. This takes its number, so it fails."""
    game = game_row(connection, game_id)
    [(at,)] = connection.execute("SELECT at FROM steps WHERE game_id = ? AND number = ?", (game_id, game["step"]))
    step = Step(game["step"] + 1, Kind.ORDERS, at)

    connection.execute(*history.add(game_id, step, None, [], latest_snapshot(connection, game), None))
    connection.execute(*games.update(game_id, step=step.number))

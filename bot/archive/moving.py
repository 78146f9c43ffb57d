"""One game, whole, out of a database and into another."""

import sqlite3
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import accumulate, starmap
from typing import Annotated, Literal

from pydantic import BaseModel, FailFast, Field, StrictFloat, StrictInt, StrictStr

from bot.archive.reading import MEGABYTE, Damaged, harmless
from bot.archive.stored import game_row, latest_snapshot, snapshots
from bot.archive.tables import Layout, layouts
from bot.games.registry import module_of
from bot.store import outbox, timers
from bot.store.entries import log_from_json
from bot.store.files import transaction
from bot.store.games import Status
from bot.store.history import Kind
from bot.store.outbox import Notice, Pictures, Request
from bot.store.packing import unpack
from bot.store.upgrades import current_format, migrate
from engine.core.question import Refusal
from engine.core.table import Entry
from engine.core.text import _

MOST_STEPS = 20_000
LARGEST_HISTORY = 800 * MEGABYTE
LARGEST_LOG = 10 * MEGABYTE
"""What all the snapshots, and all the log entries, of a file may unpack to."""

STORED_AS = {"INTEGER": int, "TEXT": str, "BLOB": bytes, "REAL": float}


class Rows(BaseModel):
    columns: Annotated[list[str], FailFast()]
    rows: Annotated[list[Annotated[list[StrictInt | StrictFloat | StrictStr | None], FailFast()]], FailFast()]
    """Blobs are in base 64."""


class WholeGame(BaseModel):
    """It holds every hand and the seed."""

    mecatol: Literal["game"] = "game"
    format: int
    tables: dict[str, Rows] = Field(max_length=100)


def export(connection: sqlite3.Connection, version: int, game_id: int) -> WholeGame:
    """With the settings of those who play it, since their quiet hours are part of its clock."""
    game_row(connection, game_id)

    tables = {}
    for layout in layouts(connection).values():
        if layout.travels:
            players = "user_id IN (SELECT user_id FROM players WHERE game_id = ?)"
            which = f"{layout.game_column} = ?" if layout.game_column else players
            order = f"ORDER BY {layout.serial_column}" if layout.serial_column else ""
            found = connection.execute(f"SELECT * FROM {layout.name} WHERE {which} {order}", (game_id,))
            rows = [[b64encode(cell).decode() if isinstance(cell, bytes) else cell for cell in row] for row in found]
            tables[layout.name] = Rows(columns=list(layout.columns), rows=rows)

    return WholeGame(format=version, tables=tables)


@contextmanager
def unpacked(whole: WholeGame) -> Iterator[tuple[sqlite3.Connection, int]]:
    """A database in memory with just this game, checked and in the current format, and the game's number in it."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as stage:
        migrate(stage, 0, whole.format)
        try:
            game_id = _fill(stage, whole.tables)
            _check_history(stage, game_id)
            migrate(stage, whole.format, current_format())
            _check_game(stage, game_id)
        except (
            sqlite3.Error,
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            OverflowError,
            RecursionError,
        ):
            raise Damaged(_("what it holds is not one whole game")) from None

        yield stage, game_id


def take_in(
    connection: sqlite3.Connection, stage: sqlite3.Connection, guild_id: int | None, channel_id: int | None
) -> int:
    """Add an unpacked game under a new number, and return that. Settings that a user has here stay as they are."""
    stage.execute(
        "UPDATE games SET guild_id = coalesce(?1, guild_id), channel_id = coalesce(?2, channel_id),"
        " notice_id = iif(?2 IS NULL, notice_id, NULL)",
        (guild_id, channel_id),
    )
    [(channel_id, status)] = stage.execute("SELECT channel_id, status FROM games")

    with transaction(connection):
        if status != Status.CLOSED:
            _require_free(connection, channel_id)

        game_id = 0
        for layout in layouts(stage).values():
            if layout.travels:
                newest = _copy(stage, connection, layout, game_id)
                game_id = game_id or newest

        if status != Status.CLOSED:
            # Nobody runs out of time over the move, and the channel gets buttons that this bot answers.
            for statement in (*timers.warn_again(game_id), outbox.add(game_id, [Pictures(), Notice(anew=True)])):
                connection.execute(*statement)

    return game_id


def _require_free(connection: sqlite3.Connection, channel_id: int) -> None:
    for (present,) in connection.execute(
        "SELECT id FROM games WHERE channel_id = ? AND status != 'closed'", (channel_id,)
    ):
        reason = _("Game {number} is played in that channel. Close it, or name another with --channel.", number=present)
        raise Refusal(reason)


def _copy(stage: sqlite3.Connection, connection: sqlite3.Connection, layout: Layout, game_id: int) -> int:
    """Returns the number that the last row has got."""
    names = [name for name in layout.columns if name != layout.serial_column]
    cells = ", ".join(str(game_id) if name == layout.game_column else name for name in names)
    verb = "INSERT" if layout.game_column else "INSERT OR IGNORE"
    insert = f"{verb} INTO {layout.name} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"

    connection.executemany(insert, stage.execute(f"SELECT {cells} FROM {layout.name}"))
    return int(connection.execute("SELECT last_insert_rowid()").fetchone()[0])


def _fill(stage: sqlite3.Connection, tables: Mapping[str, Rows]) -> int:
    """The names in the statements are our own, never the file's."""
    known = {name: layout for name, layout in layouts(stage).items() if layout.travels}
    if {name: rows.columns for name, rows in tables.items()} != {name: list(t.columns) for name, t in known.items()}:
        raise ValueError("other tables")

    with transaction(stage):
        for name, layout in known.items():
            kinds = [STORED_AS.get(column.type) for column in layout.columns.values()]
            rows = (list(starmap(_cell, zip(row, kinds, strict=True))) for row in tables[name].rows)
            stage.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(kinds))})", rows)

    [(game_id,)] = stage.execute("SELECT id FROM games")
    return int(game_id)


def _cell(written: object, kind: type | None) -> object:
    cell = b64decode(written, validate=True) if kind is bytes and isinstance(written, str) else written
    if cell is not None and kind and not isinstance(cell, kind):
        raise TypeError("a value of the wrong type")

    return cell


def _check_history(stage: sqlite3.Connection, game_id: int) -> None:
    steps = stage.execute("SELECT number, base, restores, kind FROM steps ORDER BY number").fetchall()
    too_long = Refusal(_("The file is too large: its history is many times as long as that of any game."))
    if len(steps) > MOST_STEPS:
        raise too_long

    chain = 1
    for expected, (number, base, restores, kind) in enumerate(steps, 1):
        if number != expected or base not in (chain, number) or not 0 <= (restores or 0) < number:
            raise ValueError("steps out of order")
        chain, _kind = base, Kind(kind)

    logs = (unpack(log) for (log,) in stage.execute("SELECT log FROM steps"))
    for pieces, most in ((logs, LARGEST_LOG), (snapshots(stage, game_id), LARGEST_HISTORY)):
        if any(total > most for total in accumulate(map(len, pieces))):
            raise too_long

    if game_row(stage, game_id)["step"] != len(steps):
        raise ValueError("steps missing")


def _check_game(stage: sqlite3.Connection, game_id: int) -> None:
    """The rules are not run, so that a game which is stuck on a fault can be moved too."""
    game = game_row(stage, game_id)
    module = module_of(game["ruleset"])
    module.setup.describe(game["options"])
    if Status(game["status"]) in (Status.RUNNING, Status.WON) or game["step"]:
        seats = {seat for (seat,) in stage.execute("SELECT seat FROM players")}
        if seats != set(module.setup.seating(module.rules.read(latest_snapshot(stage, game)))):
            raise ValueError("other players")

    for (log,) in stage.execute("SELECT log FROM steps"):
        for entry in log_from_json(unpack(log)):
            harmless(entry)

    for (item,) in stage.execute("SELECT item FROM outbox"):
        owed = outbox.read(item)
        for line in owed.lines if isinstance(owed, Request) else [owed]:
            if isinstance(line, Entry):
                harmless(line)

"""How long the first start after an upgrade takes, on a database of the first release with many long games."""

import asyncio
import lzma
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.host.host import Host
from tests.bench import Figure
from tests.bot.loopback.stock import Nobody
from tests.saves.test_first_release import FOLDER

GAMES = 2000
STEPS = 3000


def copy_rows(connection, table, where, **changed):
    columns = [
        changed.get(name, name) for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", (table,))
    ]
    connection.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM {table} WHERE {where}")


def stock(path):
    """The stored game's history is repeated until it is long enough, and the game until there are enough."""
    path.write_bytes(lzma.decompress((FOLDER / "bot.db.xz").read_bytes()))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("DELETE FROM games WHERE id != 1")
        [(played,)] = connection.execute("SELECT step FROM games")
        for offset in range(played, STEPS, played):
            copy_rows(connection, "steps", f"number <= {played}", number=f"number + {offset}", base=f"base + {offset}")
            connection.execute("UPDATE games SET step = step + ?", (played,))

        for game in map(str, range(2, GAMES + 1)):
            copy_rows(connection, "games", "id = 1", id=game, channel_id=game)
            for table in ("players", "awaited", "timers", "steps"):
                copy_rows(connection, table, "game_id = 1", game_id=game)


async def open_every_game(path):
    host = Host(path, Nobody())
    began = time.perf_counter()
    with patch("bot.store.upgrades.copy"):
        await host.database.open()

    upgraded = time.perf_counter()
    for number in range(1, GAMES + 1):
        loaded = await host.loader.load(await host.loader.record(number))

    await host.close()
    return loaded.record.step, upgraded - began, time.perf_counter() - began


def measure():
    with TemporaryDirectory() as folder:
        stock(path := Path(folder) / "bench.db")
        steps, upgrading, opening = asyncio.run(open_every_game(path))
        yield Figure(f"{GAMES:,} games of {steps:,} steps", path.stat().st_size / 1e6, "MB")

    yield Figure("Upgrading their tables, backup aside", upgrading, "s")
    yield Figure("That, and loading every game", opening, "s", at_most=60)

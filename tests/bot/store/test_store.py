import asyncio
import json
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.store.database import Database, Statement
from bot.store.entries import entry_from_json, entry_to_json
from bot.store.files import UnusableDatabase
from bot.store.packing import pack, unpack
from bot.store.schema import APPLICATION_ID
from bot.store.upgrades import MIGRATIONS
from engine.core.table import Entry
from engine.core.text import Verbatim, Wording, _, _n

long_bytes = st.builds(lambda part, times: part * times, st.binary(max_size=40), st.integers(0, 3000))


@given(snapshot=long_bytes, base=long_bytes)
def test_a_snapshot_comes_back_whatever_its_base(snapshot, base):
    assert unpack(pack(snapshot, base), base) == snapshot


def test_a_small_change_to_a_large_snapshot_takes_little_room():
    base = json.dumps([{"id": number, "place": number**5 % 997} for number in range(3000)]).encode()
    snapshot = base.replace(b'"id": 17,', b'"id": 17, "damaged": true,')

    assert len(pack(snapshot, base)) < len(pack(snapshot)) / 8


def test_a_stored_entry_reads_the_same():
    hits = _n("{count} hit", "{count} hits", 2)
    text = _("{a} {b} {c} {d} {e}", a=hits, b=Verbatim("{x}"), c={"text": 2}, d=[3, 10], e=["sol", hits])
    entry = Entry(text, "sol", heading=True, cards=("sabotage",))

    stored = entry_from_json(json.loads(json.dumps(entry_to_json(entry))))

    assert stored == entry
    assert Wording()(stored.text) == "2 hits {x} 2 text 3 10 sol and 2 hits"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE recipes (name)", "another program"),
        (f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS) + 1}", "newer release"),
    ],
)
async def test_a_database_that_is_not_ours_to_use_is_left_untouched(tmp_path, script, cause):
    path = tmp_path / "games.db"
    sqlite3.connect(path).executescript(script).connection.close()
    before = path.read_bytes()

    with pytest.raises(UnusableDatabase) as refused:
        await Database(path).open()

    assert cause in Wording()(refused.value.reason)
    assert path.read_bytes() == before


async def test_a_later_migration_keeps_what_is_stored(tmp_path, monkeypatch):
    old = Database(tmp_path / "games.db")
    await old.open()
    await old.write("INSERT INTO users (id) VALUES (7)")
    await old.close()

    monkeypatch.setattr("bot.store.upgrades.MIGRATIONS", [*MIGRATIONS, "ALTER TABLE users ADD zone DEFAULT 'UTC'"])
    new = Database(old.path)
    await new.open()
    rows = await new.rows("SELECT id, zone FROM users")
    await new.close()

    assert [tuple(row) for row in rows] == [(7, "UTC")]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
async def test_only_its_owner_can_read_a_new_database(tmp_path):
    database = Database(tmp_path / "new" / "games.db")
    await database.open()
    await database.close()

    assert database.path.stat().st_mode & 0o077 == 0


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "games.db")
    await database.open()
    yield database
    await database.close()


def pulse(at):
    return Statement("INSERT INTO pulse VALUES (?)", (at,))


async def pulses(database):
    return [at for (at,) in await database.rows("SELECT at FROM pulse")]


@contextmanager
def held_up(database):
    """Another program is writing, so that commits have to wait."""
    with closing(sqlite3.connect(database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other
        other.execute("COMMIT")


async def test_a_commit_reaches_the_disk_itself(database):
    assert [*(await database._writer.execute_fetchall("SELECT * FROM pragma_synchronous, pragma_fullfsync"))[0]] == [
        2,
        1,
    ]


@pytest.mark.parametrize("failing", ["INSERT INTO pulse VALUES (NULL)", "INSERT OR ROLLBACK INTO pulse VALUES (NULL)"])
async def test_a_change_that_fails_midway_leaves_nothing_and_spoils_no_other(database, failing):
    """The second ends the transaction by itself, as a full disk does."""
    changes = database.commit(pulse(1), Statement(failing), pulse(2)), database.commit(pulse(3))

    failure, _success = await asyncio.gather(*changes, return_exceptions=True)

    assert isinstance(failure, sqlite3.IntegrityError)
    assert await pulses(database) == [3]


async def test_a_cancelled_caller_cuts_no_commit_short_and_reads_do_not_wait_for_it(database):
    with held_up(database):
        caller = asyncio.create_task(database.commit(pulse(1), pulse(2)))
        assert await pulses(database) == []
        caller.cancel()

    await database.commit(pulse(3))

    assert caller.cancelled()
    assert await pulses(database) == [1, 2, 3]


async def test_closing_lets_a_waiting_write_finish(database):
    with held_up(database):
        rest = asyncio.gather(database.commit(pulse(7)), database.close())
        assert await pulses(database) == []

    await rest

    with closing(sqlite3.connect(database.path)) as other:
        assert other.execute("SELECT at FROM pulse").fetchall() == [(7,)]


async def test_commits_wait_their_turn_while_the_file_is_compacted(database):
    await database.write("INSERT INTO synced_commands VALUES (1, zeroblob(1000000))")
    await database.write("DELETE FROM synced_commands")

    _before, is_clean, _after = await asyncio.gather(
        database.commit(pulse(1)), database.compact(), database.commit(pulse(2))
    )

    assert is_clean
    assert database.path.stat().st_size < 500_000
    assert await pulses(database) == [1, 2]

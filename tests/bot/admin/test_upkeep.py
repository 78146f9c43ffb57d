"""Backups, moving a game, `mecatol check`, and upgrades, which are tried with a made-up migration."""

import errno
import gzip
import json
import shutil
import sys
from base64 import b64encode
from unittest.mock import Mock

import pytest

from bot.archive.reading import harmless
from bot.archive.stored import snapshots
from bot.archive.tables import layouts
from bot.store import upgrades
from bot.store.database import Database
from bot.store.files import UnusableDatabase
from bot.store.packing import LARGEST, pack
from bot.store.upgrades import bring_up_to_date, current_format, opened
from engine.core.table import Entry
from engine.core.text import Wording, _
from engine.ti4.migrations import FORMATS
from engine.ti4.preparation.saves import load_table
from tests.bot.admin.operator import confirmed, dump, mecatol, rows

OF_THE_BOT_ITSELF = {"pulse", "synced_commands"}
NOTES = "CREATE TABLE notes (game_id INTEGER REFERENCES games ON DELETE CASCADE, words TEXT DEFAULT 'a;b');"


def raise_the_goal(game):
    game["edition"]["options"]["points"] = 14


def add_migration(monkeypatch, sql, *of_positions):
    monkeypatch.setattr(upgrades, "MIGRATIONS", [*upgrades.MIGRATIONS, sql])
    monkeypatch.setitem(FORMATS.migrations, FORMATS.current + 1, of_positions)


def history(database):
    with opened(database) as (connection, _version):
        return [json.loads(snapshot) for snapshot in snapshots(connection, 1)]


@pytest.fixture
async def stored(table, tmp_path, monkeypatch):
    """A copy of a database whose game is in its action phase, with more than one snapshot stored whole."""
    monkeypatch.setattr("bot.store.history.STEPS_PER_BASE", 4)
    await table.play_until("action")
    (tmp_path / "copy").mkdir()
    mecatol("backup", tmp_path / "copy" / "stored.db", "--database", table.database)
    return tmp_path / "copy" / "stored.db"


async def carry_on_with(table, database):
    table.database = database
    await table.restart()
    await table.host.resume()
    await table.settle()


async def test_a_backup_of_a_running_bot_is_restored_and_played_on(table, stored, tmp_path):
    then = (await table.game()).save()
    await table.answer((await table.game()).active_player)
    assert "exists already" in mecatol("backup", stored, "--database", table.database, fails=True)
    assert "database itself" in mecatol(
        "backup", table.database, "--overwrite", "--database", table.database, fails=True
    )
    assert "Stop the bot" in mecatol("restore", stored, "--database", table.database, fails=True)
    assert sys.platform == "win32" or stored.stat().st_mode & 0o077 == 0

    mecatol("restore", stored, "--database", tmp_path / "new" / "games.db")
    await carry_on_with(table, tmp_path / "new" / "games.db")

    assert (await table.game()).save() == then
    await table.play_until("end_turn")


async def test_nothing_is_restored_under_a_bot_whose_database_was_moved_away(table, stored, tmp_path):
    (tmp_path / "away").mkdir()
    for ending in ("", "-wal", "-shm"):
        (tmp_path / f"games.db{ending}").rename(tmp_path / "away" / f"games.db{ending}")

    assert "another Mecatol" in mecatol("restore", stored, "--database", table.database, fails=True)
    assert not table.database.exists()


@pytest.mark.parametrize("command", [["backup"], ["export", 1]])
async def test_a_missing_folder_is_named_and_the_lock_is_not_replaced(table, tmp_path, command):
    def refusal(file):
        return mecatol(*command, file, "--overwrite", "--database", table.database, fails=True)

    for file in (f"{tmp_path}/absent/", tmp_path / "absent" / "file"):
        assert f"no folder {tmp_path / 'absent'}." in refusal(file)

    assert "database itself" in refusal(f"{table.database}-lock")
    assert not (tmp_path / "absent").exists()


async def test_a_game_moves_whole_to_another_host(table, tmp_path):
    await table.play_until("action")
    await table.slash(table.people[(await table.game()).active_player], "activate", system="000")
    await table.host.database.write("UPDATE games SET reaction_hours = 5")
    await table.host.database.write(
        "INSERT OR REPLACE INTO preferences (user_id, time_zone) VALUES (?, 'UTC')", table.bob.id
    )
    file, other = tmp_path / "game.json.gz", tmp_path / "other.db"

    mecatol("export", 1, file, "--database", table.database)
    assert "exists already" in mecatol("export", 1, file, "--database", table.database, fails=True)
    assert "as game 1" in mecatol("import", file, "--database", other)

    with opened(other) as (connection, _version):
        tables = layouts(connection).values()
    assert {each.name for each in tables if not each.game_column and not each.user_column} == OF_THE_BOT_ITSELF
    for name in {each.name for each in tables if each.travels} - {"outbox"}:
        assert rows(other, f"SELECT * FROM {name}") == rows(table.database, f"SELECT * FROM {name}"), name
    assert all(rows(other, f"SELECT * FROM {name}") for name in ("drafts", "timers", "awaited", "preferences"))

    assert "is played in that channel" in mecatol("import", file, "--database", other, fails=True)
    table.channel = table.guild.create_text_channel("new-home")
    assert "as game 2" in mecatol("import", file, "--database", other, "--channel", table.channel.id)
    await carry_on_with(table, other)

    assert "Take an action" in table.notice().content
    await confirmed(table, table.alice, "admin undo", "Go back", steps=2)
    assert (await table.game()).questions[0].topic == "strategy_card"


def test_a_line_with_a_decimal_number_is_not_taken_for_damage():
    line = Entry(_("{hits} hits expected", hits=1.5))

    assert harmless(line) == line


def edited(change):
    def edit(packed):
        whole = json.loads(gzip.decompress(packed))
        change(whole)
        return json.dumps(whole).encode()

    return edit


def with_cell(table, column, value, row=-1):
    def change(whole):
        part = whole["tables"][table]
        part["rows"][row][part["columns"].index(column)] = value

    return edited(change)


def with_steps(count, snapshot):
    def change(whole):
        steps = whole["tables"]["steps"]
        first = dict(zip(steps["columns"], steps["rows"][0], strict=True))
        more = ({**first, "number": number, "base": number, "snapshot": snapshot} for number in range(1, count + 1))
        steps["rows"] = [list(step.values()) for step in more]

    return edited(change)


def blob(content):
    return b64encode(pack(content)).decode()


async def test_a_damaged_foreign_or_oversized_file_is_refused(stored, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.archive.moving.LARGEST_HISTORY", 5 * LARGEST)
    file, target = tmp_path / "game.json.gz", tmp_path / "target.db"
    mecatol("export", 1, file, "--database", stored)
    good = file.read_bytes()

    for spoil, reason in [
        (lambda packed: packed[:-40], "damaged"),
        (lambda packed: packed[:500] + bytes([packed[500] ^ 1]) + packed[501:], "damaged"),
        (lambda packed: gzip.decompress(packed)[:-40], "cut short"),
        (lambda _packed: b"", "not an export"),
        (lambda _packed: stored.read_bytes(), "not an export"),
        (lambda _packed: b"[" * 100_000, "not an export"),
        (lambda _packed: gzip.compress(bytes(10_000_000), 1) * 100, "too large"),
        (lambda _packed: b"[%b[]]" % (b"[]," * 600_000), "too large"),
        (lambda _packed: bytes(20_000_001), "too large"),
        (edited(lambda whole: whole.update(format=whole["format"] + 1)), "newer release"),
        (edited(lambda whole: whole.update(mecatol="chronicle")), "This needs a whole game"),
        (edited(lambda whole: whole["tables"].pop("players")), "damaged"),
        (edited(lambda whole: whole["tables"]["steps"]["rows"].pop()), "damaged"),
        (edited(lambda whole: whole["tables"]["games"]["columns"].append("x); DROP TABLE games; --")), "damaged"),
        (with_cell("games", "channel_id", "general"), "damaged"),
        (with_cell("games", "channel_id", 2**70), "damaged"),
        (with_cell("games", "ruleset", "chess"), "cannot play"),
        (with_cell("players", "game_id", 7), "damaged"),
        (with_cell("steps", "restores", 999), "damaged"),
        (with_cell("steps", "snapshot", blob(b"{}")), "damaged"),
        (with_cell("steps", "log", blob(bytes(LARGEST + 1))), "damaged"),
        (with_steps(50, blob(bytes(LARGEST))), "too large"),
    ]:
        file.write_bytes(spoil(good))
        assert reason in mecatol("import", file, "--database", target, fails=True)

    assert "No such file" in mecatol("import", tmp_path / "absent", "--database", target, fails=True)
    assert "no such file" in mecatol("backup", "--database", target, fails=True)
    assert "not a database" in mecatol("restore", file, "--database", target, fails=True)
    file.write_bytes(stored.read_bytes()[:-8192])
    assert "malformed" in mecatol("restore", file, "--database", target, fails=True)
    assert not list(tmp_path.glob("target*"))


async def test_an_upgrade_backs_up_first_and_migrates_each_step_only_when_it_is_read(table, stored, monkeypatch):
    before, past, old_format = dump(stored), history(stored), current_format()
    add_migration(monkeypatch, NOTES + "INSERT INTO notes (game_id) SELECT id FROM games", raise_the_goal)

    await carry_on_with(table, stored)

    assert dump(stored.with_name(f"stored-format-{old_format}-backup-1.db")) == before
    assert history(stored) == past
    assert (await table.game()).goal == 14
    assert rows(stored, "SELECT * FROM notes") == [(1, "a;b")]
    await confirmed(table, table.alice, "admin undo", "Go back", steps=5)
    assert (await table.game()).goal == 14

    mecatol("export", 1, stored.with_name("game.gz"), "--database", stored)
    mecatol("import", stored.with_name("game.gz"), "--channel", 5, "--database", stored)
    assert rows(stored, "SELECT * FROM notes") == [(1, "a;b"), (2, "a;b")]


async def test_an_upgrade_that_fails_half_way_changes_nothing(stored, monkeypatch):
    before, old_format = dump(stored), current_format()
    add_migration(monkeypatch, NOTES)
    add_migration(monkeypatch, "DELETE FROM players; UPDATE games SET name = NULL")

    assert "upgrade failed" in mecatol("check", "--database", stored, fails=True)
    with pytest.raises(UnusableDatabase) as refused:
        await Database(stored).open()

    assert "upgrade failed (IntegrityError)" in Wording()(refused.value.reason)
    assert dump(stored) == before
    assert rows(stored, "PRAGMA user_version") == [(old_format,)]


async def test_check_tries_an_upgrade_on_a_copy_and_an_old_export_is_upgraded(stored, tmp_path, monkeypatch):
    before = stored.read_bytes()
    mecatol("export", 1, tmp_path / "old.gz", "--database", stored)
    assert "1 game tried, 0 failed" in mecatol("check", "--database", stored)

    with monkeypatch.context() as patch:
        add_migration(patch, "", lambda game: game.update(unheard_of=1))
        assert "Game 1: it does not load" in mecatol("check", "--database", stored, fails=True)

    add_migration(monkeypatch, NOTES, raise_the_goal)
    assert "0 failed" in mecatol("check", "--database", stored)
    assert "earlier release" in mecatol("import", tmp_path / "old.gz", "--channel", 5, "--database", stored, fails=True)
    assert stored.read_bytes() == before
    assert list(stored.parent.iterdir()) == [stored]

    mecatol("import", tmp_path / "old.gz", "--database", tmp_path / "new.db")
    assert rows(tmp_path / "new.db", "SELECT * FROM notes") == []
    assert {load_table(json.dumps(game)).goal for game in history(tmp_path / "new.db")} == {14}


def test_every_command_leaves_a_newer_database_untouched(tmp_path, monkeypatch):
    database = tmp_path / "newer.db"
    with monkeypatch.context() as patch:
        add_migration(patch, NOTES)
        bring_up_to_date(database)
    before = database.read_bytes()

    for command in (["check"], ["games"], ["backup"], ["export", 1, tmp_path], ["delete", "user", 1, "--yes"]):
        assert "newer release" in mecatol(*command, "--database", database, fails=True)

    assert database.read_bytes() == before
    assert list(tmp_path.iterdir()) == [database]


async def test_damage_to_an_earlier_step_is_found_by_check_and_by_export(stored, tmp_path):
    rows(stored, "UPDATE steps SET log = x'00' WHERE number = 1")

    assert "Game 1: an earlier step is damaged" in mecatol("check", "--database", stored, fails=True)
    assert "keep the game here" in mecatol("export", 1, tmp_path, "--database", stored, fails=True)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET snapshot = x'00' WHERE number = (SELECT step FROM games)",
        "UPDATE steps SET snapshot = substr(snapshot, 2) WHERE number = 2",
        "UPDATE steps SET snapshot = 'words' WHERE number = 2",
        f"UPDATE steps SET snapshot = x'{pack(b'{}').hex()}', base = number WHERE number = (SELECT step FROM games)",
        "UPDATE steps SET log = x'00' WHERE number = 1",
        "DELETE FROM steps WHERE number = (SELECT step FROM games)",
        "DELETE FROM steps",
    ],
)
async def test_a_damaged_game_fails_a_backup_and_a_restore_and_replaces_no_good_backup(stored, tmp_path, damage):
    good, beside = tmp_path / "nightly.db", tmp_path / "nightly-damaged.db"
    mecatol("backup", good, "--database", stored)
    before = good.read_bytes()
    rows(stored, damage)

    backed_up = mecatol("backup", good, "--overwrite", "--database", stored, fails=True)
    restored = mecatol("restore", beside, "--database", tmp_path / "new.db", fails=True)

    assert all(said.startswith("Game 1 is damaged") for said in (backed_up, restored))
    assert good.read_bytes() == before
    assert dump(tmp_path / "new.db") == dump(stored)
    assert "1 failed" in mecatol("check", "--database", stored, fails=True)


async def test_a_copy_made_by_hand_is_restored_only_with_its_games(table, tmp_path):
    copy, target = tmp_path / "by-hand.db", tmp_path / "new.db"
    shutil.copy(table.database, copy)

    assert "holds no game" in mecatol("restore", copy, "--database", target, fails=True)
    assert not target.exists()

    shutil.copy(f"{table.database}-wal", f"{copy}-wal")
    said = mecatol("restore", copy, "--database", target)

    assert all(words in said for words in ("Restored 1 game to", "The latest step is of", "made by hand"))
    assert history(target) == history(table.database)


@pytest.mark.parametrize("command", [["backup"], ["export", 1]])
async def test_a_full_disk_is_blamed_on_the_file_that_is_written(stored, tmp_path, monkeypatch, command):
    file = tmp_path / "target"
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))

    assert mecatol(*command, file, "--database", stored, fails=True) == f"{file} cannot be written: No space left.\n"
    assert not list(tmp_path.glob("target*"))

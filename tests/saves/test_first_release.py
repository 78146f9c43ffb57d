"""The databases and exports that the first release wrote.

Game 1 is in its fourth round, with a debt, a fix, an undo and a draft. Games 2 and 3 are preparing their galaxies,
game 4 is a lobby, and game 5 is closed. `games.json` has what that release asked in each, and where its turns began.
"""

import json
import lzma
from dataclasses import replace
from pathlib import Path

import pytest

from bot.admin.undo import Past, go_back
from bot.archive.stored import snapshots
from bot.games.registry import installed
from bot.games.ti4.module import MODULE as TI4
from bot.host.host import Host
from bot.host.loader import Sitting
from bot.host.lobby import Caller
from bot.host.undo import position_after
from bot.store.packing import unpack
from bot.store.upgrades import current_format, opened
from data.catalogues import CORE, translations
from engine.core.command import Command
from engine.core.text import Text
from engine.ti4.glossary import DOMAIN
from engine.ti4.preparation.any_table import board_of
from tests.bot.admin.operator import dump, mecatol, rows
from tests.bot.loopback.stock import Nobody
from tests.bot.server import SKETCHED
from tests.bot.web.visitor import visiting
from tests.saves.samples import Asked, assert_asks

FOLDER = Path(__file__).with_name("format-1")
GAMES = {int(number): game for number, game in json.loads((FOLDER / "games.json").read_bytes()).items()}
MANAGER = Caller(1, "Manager", manages_server=True)


def unpacked(name, folder):
    (folder / name).write_bytes(lzma.decompress((FOLDER / f"{name}.xz").read_bytes()))
    return folder / name


@pytest.fixture(autouse=True)
def _sketched():
    with installed(SKETCHED):
        yield


@pytest.fixture
def database(tmp_path):
    return unpacked("bot.db", tmp_path)


@pytest.fixture
async def start():
    hosts = []

    async def started(database):
        hosts.append(Host(database, Nobody()))
        await hosts[-1].database.open()
        return hosts[-1]

    yield started
    for host in hosts:
        await host.close()


async def assert_is_whole(host, number):
    record, stored = await host.games.by_id(number), GAMES[number]

    assert (record.status, [player.name for player in record.players]) == (stored["status"], stored["players"])
    if record.step:
        assert_asks((await host.loader.load(record)).game.questions, [Asked(**each) for each in stored["asked"]])


async def answer(host, number):
    loaded = await host.loader.load(await host.loader.record(number))
    question = loaded.game.questions[0]
    command = Command(seat=question.seat, question=question.id, answer=question.suggest())
    await host.submit(Sitting(**vars(loaded), seat=question.seat), command)
    await host.finished()


async def test_its_database_is_backed_up_and_upgraded_without_rewriting_a_step(database, start):
    before, steps = dump(database), rows(database, "SELECT snapshot, log FROM steps")
    assert "5 games tried, 0 failed" in mecatol("check", "--database", database)

    host = await start(database)

    assert dump(database.with_name("bot-format-1-backup-1.db")) == before
    assert rows(database, "PRAGMA user_version") == [(current_format(),)]
    assert rows(database, "SELECT snapshot, log FROM steps") == steps
    for number in GAMES:
        await assert_is_whole(host, number)


@pytest.mark.parametrize("number", [1, 2, 3])
async def test_a_game_goes_on_and_can_be_undone_to_any_turn(database, start, number):
    host = await start(database)
    await answer(host, number)
    record = await host.loader.record(number)
    past = await Past.of(host, record, MANAGER)
    starts = {past.step_at(point).number: point for point in await past.turn_starts()}

    assert set(map(int, GAMES[number]["turns"])) <= starts.keys()
    for step, (round_, turns) in GAMES[number]["turns"].items():
        game = await position_after(host, record, int(step))
        assert (board_of(game).round, board_of(game).turns, bool(game.questions)) == (round_, turns, True)

    await go_back(host, number, MANAGER, min(starts.values()), past.present)
    await host.finished()
    for _answer in range(5):
        await answer(host, number)

    assert board_of((await host.loader.load(await host.loader.record(number))).game).round <= 1
    assert "0 failed" in mecatol("check", "--database", database)


def sentences_in(value):
    if isinstance(value, Text):
        yield value
        value = list(value.values.values())

    for part in value if isinstance(value, list) else ():
        yield from sentences_in(part)


async def test_its_log_can_still_be_worded_in_german_and_its_battles_drawn(database, start):
    host = await start(database)
    loaded = await host.loader.load(await host.loader.record(1))
    logs = await host.history.entries(1, range(1, loaded.record.step + 1))
    entries = [entry for log in logs.values() for entry in log]
    german = translations(CORE, "de")._catalog | translations(DOMAIN, "de")._catalog

    for entry in entries:
        assert replace(loaded.say, language="de")(entry.text)
        for text in sentences_in(entry.text):
            assert not text.message or ((text.message, 0) if text.plural else text.message) in german

    exhibit = next(entry.exhibit for entry in entries if entry.exhibit)
    names = dict.fromkeys(loaded.record.seated, "")
    assert TI4.presenter.exhibit(loaded.game.view(None), names, "en", exhibit=exhibit).png


def test_a_user_is_still_deleted_from_what_it_stored(database):
    def everything():
        with opened(database) as (connection, _version):
            logs = [unpack(log) for (log,) in connection.execute("SELECT log FROM steps")]
            return b"".join([*logs, *snapshots(connection, 1)])

    [(bob,)] = rows(database, "SELECT DISTINCT user_id FROM players WHERE name = 'Bob'")
    assert b"two goods next round" in everything()

    mecatol("delete", "user", bob, "--yes", "--database", database)

    assert b"two goods next round" not in everything()
    assert "0 failed" in mecatol("check", "--database", database)


async def test_its_backup_is_restored_and_its_export_imported(database, tmp_path, start):
    mecatol("restore", database, "--database", tmp_path / "restored.db")
    mecatol("import", FOLDER / "export.json.gz", "--database", tmp_path / "imported.db")

    for name in ("restored.db", "imported.db"):
        host = await start(tmp_path / name)
        await assert_is_whole(host, 1)
        await answer(host, 1)


def test_the_dice_of_its_public_record_are_verified():
    assert "All 8 dice" in mecatol("verify", FOLDER / "record.json.gz")


async def test_its_practice_game_is_taken_up(tmp_path):
    async with visiting(unpacked("practice.db", tmp_path)) as visitor:
        await visitor.enter()
        assert visitor.title == "Take an action"
        assert "Round 2" in visitor.log

"""`/forget` and `mecatol delete user`."""

import json
import sqlite3
from contextlib import closing, suppress
from random import Random
from unittest.mock import Mock

import discord
import pytest

from bot.archive import compacting, erasing, redacting, rewriting
from bot.archive.stored import snapshots
from bot.host.faults import reports_of
from bot.language.markup import mention
from bot.store import games, history, outbox
from bot.store.games import GameRecord, Player
from bot.store.packing import unpack
from bot.store.upgrades import bring_up_to_date
from engine.core.command import Command
from engine.core.table import Entry
from engine.core.text import _
from tests.bot.admin.operator import confirmed, dump, exported, mecatol, rows

WORDS = ("Zephyrine", "Quokka", "Marzipan", "Obelisk", "Tamarind")
"""Her name, and a word of each thing that she types."""


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(history, "STEPS_PER_BASE", 4)


def everything_kept(database):
    """The bytes of every file, the fault reports among them, and every log and position unpacked."""
    kept = [path.read_bytes() for path in database.parent.rglob("*") if path.is_file() and path.stem != "games"]
    kept += [path.read_bytes() for path in (database, database.with_name("games.db-wal"))]
    with closing(sqlite3.connect(database)) as connection:
        kept += [unpack(log) for (log,) in connection.execute("SELECT log FROM steps")]
        for (game_id,) in connection.execute("SELECT id FROM games").fetchall():
            kept += snapshots(connection, game_id)

    return b"".join(kept)


def found_of(person, database):
    kept = everything_kept(database)
    traces = [*(word.lower().encode() for word in WORDS), str(person.id).encode()]
    return {trace for trace in traces if trace in kept.lower()} | ({"id"} if person.id.to_bytes(8) in kept else set())


@pytest.fixture
async def zephyrine(server):
    """She opens a game, and leaves words of hers in each place where it keeps any."""
    her, bob = server.member("Zephyrine"), server.bob
    await server.slash(her, "game create", name="The *Quokka* cup", seats=3, faction="sol")
    await server.slash(bob, "game join", faction="hacan")
    await server.slash(server.carol, "game join", faction="xxcha")
    await server.slash(her, "game start")
    server.people["sol"] = her

    await server.slash(her, "debt owe", player="hacan", what="an Obelisk")
    await server.slash(her, "undo")
    await server.slash(bob, "debt owed", player="sol", what="2 tg")
    await server.slash(her, "debt owe", player="hacan", what='„Marzipan“ \\ "_süß_" @a.b\u200b')
    await server.slash(bob, "debt owe", player="xxcha", what=f"no help for ZEPHYRINE, {her.mention}")
    await server.slash(her, "debt owed", player="xxcha", what="Tamarind")
    await server.slash(server.carol, "debt settle", number="4")
    await confirmed(server, her, "admin undo", "Go back")
    await server.slash(her, "admin fix goods", player="sol", trade_goods=1)
    await server.play_until("action")

    record = await server.record()
    state = (await server.host.loader.load(record)).snapshot.state
    await server.host.faults.file(record, state, ValueError("Marzipan"))

    server.strict.locked.add(server.channel.id)
    await server.slash(bob, "debt settle", number="2")
    return her


async def forget(table, person, way):
    if way == "discord":
        await confirmed(table, person, "forget", "Forget me")
    else:
        mecatol("delete", "user", person.id, "--yes", "--database", table.database)
        await table.host.resume()

    await table.settle()


@pytest.mark.parametrize("way", ["discord", "command line"])
async def test_nothing_is_left_of_a_user_and_their_game_is_whole(server, zephyrine, way, tmp_path_factory):
    assert len(found_of(zephyrine, server.database)) == len(WORDS) + 2

    await forget(server, zephyrine, way)

    assert not found_of(zephyrine, server.database)
    assert [debt.words for debt in (await server.game()).debts] == ["2 tg", "no help for …, …", "…"]
    assert (await server.record()).computers == ["sol"]
    assert "does not occur" in mecatol("replay", *reports_of(server.database, 1))

    server.strict.locked.clear()
    host = server.bob if (await server.record()).host_id == server.bob.id else server.carol
    await server.answer((await server.play_until("action")).seat)
    await confirmed(server, host, "admin undo", "Go back", to="1")
    await confirmed(server, host, "admin redo", "Go back")
    await server.answer((await server.play_until("action")).seat)
    await confirmed(server, host, "game end", "Close the game")
    log, record = await exported(server, host)
    assert not found_of(zephyrine, server.database)
    assert "**Mecatol** (game 1) begins" in log
    assert "Hacan · Bob" in log
    assert "Sol owes Hacan “2 tg” (no. 1" in log

    folder = tmp_path_factory.mktemp("elsewhere")
    (folder / "record.json").write_text(json.dumps(record))
    mecatol("export", 1, folder / "whole.gz", "--database", server.database)
    mecatol("import", folder / "whole.gz", "--database", folder / "new.db")
    assert mecatol("verify", folder / "whole.gz") == mecatol("verify", folder / "record.json")


async def test_a_games_name_is_its_founders_and_not_its_hosts(server):
    founder = server.member("Zephyrine")
    await server.slash(founder, "game create", name="Quokka, with Bob")
    for person in (server.bob, server.carol):
        await server.slash(person, "game join")
    await server.slash(founder, "game leave")

    await forget(server, server.bob, "command line")
    assert (await server.record()).name == "Quokka, with …"

    await forget(server, founder, "command line")
    assert not found_of(founder, server.database)


async def test_whoever_takes_over_a_seat_does_not_take_over_its_words(table):
    await table.slash(table.bob, "debt owe", player="sol", what="Marzipan")
    await confirmed(table, table.alice, "admin replace", "Hand over the seat", seat="hacan", substitute=table.dave)
    await table.slash(table.dave, "debt owe", player="sol", what="what Bob promised")
    await table.slash(table.dave, "debt owe", player="sol", what="a bobbin")

    await forget(table, table.bob, "command line")

    assert [debt.words for debt in (await table.game()).debts] == ["…", "what … promised", "a bobbin"]


async def test_a_players_undo_goes_past_a_deletion(table):
    await table.slash(table.bob, "debt owe", player="sol", what="Marzipan")
    await confirmed(table, table.alice, "admin replace", "Hand over the seat", seat="hacan", substitute=table.dave)
    await table.slash(table.alice, "debt owe", player="hacan", what="a mistake")

    await forget(table, table.bob, "discord")
    await table.slash(table.alice, "undo")

    assert [debt.words for debt in (await table.game()).debts] == ["…"]


async def test_a_manager_without_a_seat_is_struck_from_a_message_that_is_still_owed(table):
    managers = table.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    manager = table.member("Zephyrine", roles=[managers])
    table.strict.locked.add(table.channel.id)
    await table.slash(manager, "game pause")
    assert b"zephyrine" in found_of(manager, table.database)

    await forget(table, manager, "discord")

    assert not found_of(manager, table.database)


async def test_a_step_that_was_packed_against_the_old_words_is_not_saved(table, monkeypatch):
    await table.slash(table.bob, "debt owe", player="sol", what="Marzipan")
    commit = table.host.database.commit

    async def after_a_deletion(*statements):
        monkeypatch.setattr(table.host.database, "commit", commit)
        erasing.erase_user(table.database, table.bob.id)
        await commit(*statements)

    sitting = await table.host.loader.sitting(table.channel.id, table.alice.id)
    question = sitting.game.question_for("sol")
    monkeypatch.setattr(table.host.database, "commit", after_a_deletion)
    with pytest.raises(sqlite3.IntegrityError):
        await table.host.submit(sitting, Command(seat="sol", question=question.id, answer=question.suggest()))

    await table.answer("sol")
    assert not found_of(table.bob, table.database)


async def test_a_deletion_that_is_cut_short_leaves_the_game_whole_and_can_be_repeated(table, monkeypatch):
    await table.slash(table.bob, "debt owe", player="sol", what="Marzipan")
    await table.play_until("action")

    with monkeypatch.context() as patch:
        patch.setattr(erasing, "_drop_id", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            erasing.erase_user(table.database, table.bob.id)

    await table.answer((await table.play_until("action")).seat)
    await forget(table, table.bob, "command line")
    assert not found_of(table.bob, table.database)


async def test_games_can_be_saved_while_a_users_traces_are_searched_for(table, monkeypatch):
    await table.play_until("action")
    writes = []

    def after_a_write(search):
        def searching(*arguments):
            with closing(sqlite3.connect(table.database, timeout=0)) as other, suppress(sqlite3.OperationalError):
                other.execute("BEGIN IMMEDIATE")
                writes.append(search)
            return search(*arguments)

        return searching

    searches = ((erasing, "_games_of"), (redacting, "unpack"), (rewriting, "_struck_logs"), (rewriting, "_struck_run"))
    for module, search in searches:
        monkeypatch.setattr(module, search, after_a_write(getattr(module, search)))

    assert erasing.erase_user(table.database, table.bob.id)
    assert len(set(writes)) == len(searches)


async def test_being_forgotten_is_no_way_to_a_second_hand(table):
    await confirmed(table, table.bob, "forget", "Forget me")
    refusal = await table.slash(table.alice, "admin replace", seat="xxcha", substitute=table.bob)
    assert "has seen another seat's hand" in refusal.content

    await confirmed(table, table.alice, "admin replace", "Hand over the seat", seat="hacan", substitute=table.bob)
    assert (await table.record()).seated["hacan"].user_id == table.bob.id

    await confirmed(table, table.bob, "forget", "Forget me")
    assert str(table.bob.id) not in "".join(dump(table.database))


async def test_a_closed_game_keeps_no_alias(table):
    await confirmed(table, table.carol, "forget", "Forget me")
    await confirmed(table, table.alice, "game end", "Close the game")
    await confirmed(table, table.bob, "forget", "Forget me")

    assert rows(table.database, "SELECT user_id FROM hands_seen") == [(table.alice.id,)]


async def test_a_message_that_is_still_owed_loses_its_mention_of_a_forgotten_host(table):
    advice = Entry(_("{host} can move the game.", host=mention(table.alice.id)), "xxcha")
    await table.host.database.commit(outbox.add(1, [advice]))

    for forgotten, is_mentioned in ((table.bob, True), (table.alice, False)):
        erasing.erase_user(table.database, forgotten.id)
        assert (f"<@{table.alice.id}>" in "".join(dump(table.database))) == is_mentioned


def crowd_into(database):
    """Returns the users. So many join so many games that SQLite moves their rows from page to page."""
    lots = Random(1)
    users = [lots.randrange(10**17, 10**18) for _user in range(100)]
    bring_up_to_date(database)

    with closing(sqlite3.connect(database)) as connection, connection:
        for game_id in range(1, 101):
            players = [Player(user, f"Name {user}") for user in lots.sample(users, 5)]
            connection.execute(*games.add(GameRecord(game_id, 1, game_id, "A game", 1, "ti4", "{}", 6, "en")))
            for statement in games.seat_players(game_id, players):
                connection.execute(*statement)

    return users


@pytest.mark.parametrize("is_large", [False, True])
def test_no_copy_of_a_moved_row_is_left_in_the_file(tmp_path, monkeypatch, is_large):
    database = tmp_path / "games.db"
    *users, last = crowd_into(database)[:40]
    if is_large:
        monkeypatch.setattr(compacting, "LARGEST_BESIDE_A_BOT", 0)

    def scraps():
        return [user for user in users if user.to_bytes(8) in database.read_bytes()]

    for user in users:
        erasing.erase_user(database, user)
    assert scraps(), "the test needs rows that were moved"

    assert ("mecatol compact" in mecatol("delete", "user", last, "--yes", "--database", database)) == is_large
    if is_large:
        mecatol("compact", "--database", database)
    assert not scraps()


async def test_the_file_is_not_compacted_under_a_running_bot(table):
    assert "another Mecatol is running" in mecatol("compact", "--database", table.database, fails=True)


async def test_a_damaged_game_is_named_and_holds_up_no_other(table):
    await table.answer("sol")
    await table.start_game(channel=table.guild.create_text_channel("second"))
    rows(table.database, "UPDATE steps SET log = x'00' WHERE game_id = 1 AND number = 1")

    printed = mecatol("delete", "user", table.bob.id, "--yes", "--database", table.database, fails=True)
    assert "steps are damaged: 1." in printed

    mecatol("delete", "game", 1, "--yes", "--database", table.database)
    assert not found_of(table.bob, table.database)

"""Lost channels, permissions, players and disk space: someone is told what to do, and other games go on."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.store import outbox
from bot.store.database import Statement
from bot.store.outbox import Notice
from tests.bot.server import private_reply


def deny(table, **permissions):
    denied = discord.Permissions(**permissions).value
    table.env.backend.set_overwrite(table.channel.id, Overwrite(table.env.bot.user.id, 1, 0, denied))


def account(table):
    return "\n".join(message.content for message in table.public())


def warnings(table):
    return [[words for words in table.dms(person) if "⚠️" in words] for person in table.people.values()]


async def pick_a_card(table):
    """Returns its name."""
    question = await table.play_until("strategy_card")
    await table.answer(question.seat, {question.options[0].id: 1})
    return question.options[0].id.capitalize()


@pytest.fixture
async def threaded(server):
    server.env.backend.create_thread(server.channel.id, "side", server.alice.id)
    [server.channel] = server.channel.threads
    await server.start_game()
    return server


async def test_a_game_whose_channel_is_deleted_is_moved_by_its_host(table):
    await table.play_until("strategy_card")
    table.env.backend.delete_channel(table.channel.id)
    cards = [await pick_a_card(table), await pick_a_card(table)]

    assert all(len(told) == 1 and "`/game move 1`" in told[0] for told in warnings(table))

    table.channel = table.guild.create_text_channel("new")
    assert "must be its host" in (await table.slash(table.bob, "game move", game="1")).content
    assert "goes on here" in (await table.slash(table.alice, "game move", game=" test  GAME ")).content
    assert [account(table).count(card) for card in cards] == [1, 1]
    assert "⏳" in table.notice().content


async def test_a_game_moves_to_no_other_server_and_onto_no_other_game(table):
    elsewhere = table.env.create_guild()
    visitor = elsewhere.add_member(table.alice.user)
    reply = private_reply(await visitor.slash(elsewhere.create_text_channel("far"), "game move", game="1"))
    assert "of this server" in reply.content

    busy = table.guild.create_text_channel("busy")
    await table.dave.slash(busy, "game create")
    assert "is played here" in private_reply(await table.alice.slash(busy, "game move", game="1")).content
    assert (await table.record()).id == 1


async def test_a_lobby_whose_channel_is_deleted_is_closed(server):
    await server.slash(server.alice, "game create")
    server.env.backend.delete_channel(server.channel.id)

    await server.host.database.commit(Statement("INSERT INTO outbox (game_id, item) VALUES (1, '\"pictures\"')"))
    await server.host.deliver(1)
    await server.settle()

    assert not await server.host.games.in_guild(server.guild.id)


async def test_the_host_of_a_lobby_that_the_bot_is_shut_out_of_is_told_once_and_can_move_it(server):
    await server.slash(server.alice, "game create")
    deny(server, send_messages=True)
    for person in (server.bob, server.carol):
        await server.host.database.commit(outbox.add(1, [Notice(anew=True)]))
        await server.slash(person, "game join")

    [[told], [], []] = warnings(server)
    assert "Send Messages" in told
    assert "`/game move 1`" in told

    server.channel = server.guild.create_text_channel("new")
    await server.slash(server.alice, "game move", game="1")
    assert "Carol" in server.notice().content


async def test_what_was_owed_follows_once_permissions_are_back_and_other_games_go_on(table):
    await table.play_until("strategy_card")
    deny(table, send_messages=True)
    card, shut = await pick_a_card(table), table.channel
    assert all("Send Messages" in told for [told] in warnings(table))

    table.channel = table.guild.create_text_channel("other")
    await table.start_game()
    assert await pick_a_card(table) in account(table)

    table.channel = shut
    assert card not in account(table)
    deny(table)
    await table.slash(table.bob, "game status")
    assert card in account(table)


async def test_without_attach_files_the_table_is_told_and_plays_on(table):
    deny(table, attach_files=True)

    card = await pick_a_card(table)

    assert "The bot needs Attach Files" in account(table)
    assert card in account(table)


async def test_an_archived_thread_is_opened_again(threaded):
    before = threaded.notice()
    threaded.strict.archived.add(threaded.channel.id)

    await threaded.answer("sol")

    assert not threaded.strict.archived
    assert [message for message in threaded.public() if message.components] == [threaded.notice()] != [before]


async def test_the_players_hear_of_a_locked_thread(threaded):
    threaded.strict.locked.add(threaded.channel.id)

    await threaded.answer("sol")

    assert all("unlock the thread" in told for [told] in warnings(threaded))


async def test_the_reminder_names_a_player_who_has_left_the_server(table):
    table.guild.remove_member(table.bob)

    await table.wait(hours=12, minutes=1)

    assert table.notice().content.count("has left this server") == 1
    assert "Bob has left this server" in table.notice().content
    assert "/admin replace" in table.notice().content


async def test_a_full_disk_refuses_an_answer_whole_and_says_so(table, caplog):
    database, before = table.host.database, (await table.game()).save()
    panel = await table.slash(table.alice, "answer", answer="auto")
    await database.write("CREATE TABLE ballast (weight)")
    await database.write(
        "CREATE TRIGGER heavy AFTER INSERT ON steps BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
    )
    await database.write("PRAGMA max_page_count = 1")

    assert "may be full" in private_reply(await table.alice.click(panel, label="Confirm")).content
    assert "database or disk is full" in caplog.text
    assert (await table.game()).save() == before
    assert "⏳" in (await table.slash(table.dave, "game status")).content

    await database.write("PRAGMA max_page_count = 1000000")
    await table.alice.click(panel, label="Confirm")
    assert not (await table.game()).question_for("sol")
    caplog.clear()


async def test_a_message_is_not_posted_again_while_the_disk_cannot_note_it(table, caplog):
    await table.play_until("strategy_card")
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503)
    card = await pick_a_card(table)

    await table.host.database.write("PRAGMA query_only = ON")
    for _attempt in range(2):
        await table.env.advance_time(150)
        await table.host.deliver(1)
        await table.settle()

    await table.host.database.write("PRAGMA query_only = OFF")
    await table.env.advance_time(150)

    assert account(table).count(card) == 1
    assert not await table.host.database.rows("SELECT * FROM outbox WHERE NOT shown")
    caplog.clear()

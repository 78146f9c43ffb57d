"""A thread of the game's own and a pinned map, and doing without the permissions for them."""

import pytest

from tests.bot.host.test_failed_delivery import account, deny
from tests.bot.server import private_reply


def pinned(server):
    return [message for message in server.env.backend.messages[server.channel.id].values() if message.pinned]


def maps(server):
    return [message for message in server.public() if message.content.startswith("📌")]


@pytest.fixture
async def pinning(table):
    await table.slash(table.alice, "game settings", pinned_map=True)
    return table


async def test_a_game_in_a_thread_of_its_own_leaves_the_channel_free(server):
    talk = server.channel
    reply = await server.slash(server.alice, "game create", thread=True, seats=3)
    await server.slash(server.bob, "game create", thread=True, name=" Second   table")

    assert [thread.name for thread in talk.threads] == ["Alice's game", "Second table"]
    assert talk.threads[0].mention in reply.content

    server.channel = talk.threads[0]
    await server.slash(server.alice, "game start")

    assert "⏳" in server.notice().content
    assert len(pinned(server)) == 1
    assert not [message for message in talk.history() if message.components or message.attachments]


async def test_a_refused_game_leaves_no_thread_behind(server):
    assert "seats" in (await server.slash(server.alice, "game create", thread=True, seats=1)).content
    assert "name has" in (await server.slash(server.alice, "game create", thread=True, name=" ")).content
    assert not server.channel.threads


@pytest.mark.parametrize("permission", ["create_public_threads", "send_messages_in_threads"])
async def test_without_the_permissions_the_game_opens_in_the_channel_and_says_why(server, permission):
    deny(server, pin_messages=True, **{permission: True})

    reply = await server.slash(server.alice, "game create", thread=True)

    assert "Create Public Threads" in reply.content
    assert "Pin Messages" in reply.content
    assert not (await server.record()).pins_map
    assert not server.channel.threads


async def test_a_server_with_too_many_threads_gets_the_game_in_the_channel(server):
    server.env.inject_error("POST", f"/channels/{server.channel.id}/threads", status=400, code=160006)

    assert "played here" in (await server.slash(server.alice, "game create", thread=True)).content
    assert await server.record()


async def test_nothing_is_pinned_unasked(table):
    await table.play_until("action")

    assert not maps(table)


async def test_the_one_pinned_map_follows_the_game_and_each_turn_still_brings_its_pictures(pinning):
    [first] = maps(pinning)

    await pinning.play_until("action")

    [shown] = maps(pinning)
    assert [message.id for message in pinned(pinning)] == [shown.id] == [first.id]
    assert [(file.filename, file.description) for file in shown.attachments] == [("galaxy.png", "Turn 1")]
    assert len(pinning.public()[-2].attachments) == 2


async def test_a_map_that_discord_will_not_edit_any_more_is_replaced(pinning):
    [old] = maps(pinning)
    pinning.env.inject_error("PATCH", f"/channels/{pinning.channel.id}/messages/{old.id}", status=400, code=30046)

    await pinning.play_until("strategy_card")

    [new] = maps(pinning)
    assert [message.id for message in pinned(pinning)] == [new.id] != [old.id]


async def test_a_map_that_may_not_be_pinned_is_given_up_and_the_table_is_told_once(table):
    deny(table, pin_messages=True)
    await table.slash(table.alice, "game settings", pinned_map=True)

    await table.play_until("action")

    assert account(table).count("No map is pinned") == 1
    assert not maps(table)


async def test_the_map_goes_when_the_host_says_so(pinning):
    await pinning.slash(pinning.bob, "game settings", pinned_map=False)
    assert maps(pinning)

    await pinning.slash(pinning.alice, "game settings", pinned_map=False)
    assert not maps(pinning)


async def test_the_map_goes_with_the_game(pinning):
    question = await pinning.slash(pinning.alice, "game end")
    private_reply(await pinning.alice.click(question, label="Close the game"))

    assert not maps(pinning)


async def test_the_map_and_the_notice_move_with_the_game(pinning):
    old, new = pinning.channel, pinning.guild.create_text_channel("new-home")

    pinning.channel = new
    await pinning.slash(pinning.alice, "game move", game="1")
    assert len(pinned(pinning)) == 1

    pinning.channel = old
    assert not maps(pinning)
    assert not [message for message in pinning.public() if message.components]
    assert "has moved the game" in pinning.public()[-1].content

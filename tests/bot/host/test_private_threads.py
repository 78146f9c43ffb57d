"""The bot can post in a private thread only once someone has mentioned it there."""

import discord
import pytest

from tests.bot.server import private_reply


@pytest.fixture
async def thread(server):
    backend, kind = server.env.backend, discord.ChannelType.private_thread.value
    made = backend.create_thread(server.channel.id, "hidden", server.alice.id, type=kind)
    for person in (server.bob, server.carol):
        backend.add_thread_member(made.id, person.id)

    await server.settle()
    return server.channel.threads[0]


async def let_the_bot_in(server, thread):
    server.env.backend.add_thread_member(thread.id, server.env.bot.user.id)
    await server.env.settle()
    await server.settle()


@pytest.mark.parametrize(("command", "options"), [("game create", {}), ("game move", {"game": "1"})])
async def test_a_game_comes_to_a_private_thread_only_once_the_bot_is_in_it(table, thread, command, options):
    refusal = private_reply(await table.alice.slash(thread, command, **options))

    assert f"Mention <@{table.env.bot.user.id}>" in refusal.content
    assert not await table.host.games.in_channel(thread.id)

    await let_the_bot_in(table, thread)
    await table.alice.slash(thread, command, **options)

    assert await table.host.games.in_channel(thread.id)
    assert thread.history(viewer=table.bob)[-1].components


async def test_a_game_that_is_silent_in_a_private_thread_says_why_and_catches_up_at_once(server, thread):
    server.channel = thread
    await server.start_game()

    assert "mention the bot there" in "".join(server.dms(server.alice))
    assert not [message for message in thread.history(viewer=server.bob) if message.components]

    await let_the_bot_in(server, thread)

    assert "⏳" in thread.history(viewer=server.bob)[-1].content


async def test_no_game_opens_on_a_server_that_has_the_commands_without_the_bot(server):
    server.env.inject_error("GET", f"/channels/{server.channel.id}", status=403, code=50001)

    refusal = await server.slash(server.alice, "game create")

    assert server.env.bot.invite_link in refusal.content
    assert not await server.host.games.in_channel(server.channel.id)

import re

import discord
import pytest

from bot.store.games import Status
from data.ti4 import BASE_BOX
from tests.bot.server import private_reply


async def confirm(person, question):
    [row] = question.components
    [button] = row["components"]
    return private_reply(await person.click(question, label=button["label"]))


async def test_a_game_goes_from_the_lobby_to_its_first_question(server):
    await server.slash(
        server.alice, "game create", name="Friday", seats=4, points=14, revised_diplomacy=True, faction="barony"
    )
    await server.slash(server.bob, "game join", faction=" JOL nar", colour="Green")
    await server.carol.click(server.notice(), label="Join")

    [lobby] = [message for message in server.public() if message.content]
    assert "🟢 Jol-Nar · Bob" in lobby.content
    assert "Random faction · Carol" in lobby.content

    await server.alice.click(lobby, label="Start with 1 computer player")

    record, game = await server.record(), await server.game()
    assert (game.goal, game.edition.options["revised_diplomacy"], len(game.players)) == (14, True, 4)
    assert record.seated["letnev"].user_id == server.alice.id
    assert game.players["jolnar"].colour == "green"
    assert len(record.computers) == 1
    assert lobby.id not in [message.id for message in server.public()]
    assert server.pinged(server.notice()) == {server.alice.id, server.bob.id, server.carol.id}


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ({"faction": "sol"}, "Alice has already chosen Sol"),
        ({"colour": "blue"}, "Alice has already chosen blue"),
        ({"faction": "@everyone"}, "not the name of anything"),
    ],
)
async def test_a_wish_that_cannot_be_met_is_refused(server, wish, reason):
    await server.slash(server.alice, "game create", faction="sol", colour="blue")

    assert reason in (await server.slash(server.bob, "game join", **wish)).content
    assert len((await server.record()).players) == 1


async def test_joining_again_changes_only_what_is_named(server):
    await server.slash(server.alice, "game create", faction="sol", colour="blue")

    await server.alice.click(server.notice(), label="Join")
    await server.slash(server.alice, "game join", colour="white")
    assert [(player.seat, player.colour) for player in (await server.record()).players] == [("sol", "white")]

    await server.slash(server.alice, "game join", faction="Random")
    assert [(player.seat, player.colour) for player in (await server.record()).players] == [(None, "white")]


async def test_only_free_factions_are_suggested(server):
    await server.slash(server.alice, "game create", faction="sol")

    everything = await server.bob.autocomplete(server.channel, "game join", "faction", "")
    ghosts = await server.bob.autocomplete(server.channel, "game join", "faction", "ghos")

    assert everything[0]["value"] == "random"
    assert {choice["value"] for choice in everything[1:]} == set(BASE_BOX.factions) - {"sol"}
    assert [choice["value"] for choice in ghosts] == ["creuss"]


async def test_a_full_lobby_takes_nobody_else(server):
    await server.slash(server.alice, "game create", seats=3)
    for person in (server.bob, server.carol):
        await server.slash(person, "game join")

    assert "All 3 seats are taken" in (await server.slash(server.dave, "game join")).content


async def test_a_game_can_start_with_fewer_seats_but_leaves_nobody_out(server):
    await server.slash(server.alice, "game create")
    for person in (server.bob, server.carol, server.dave):
        await server.slash(person, "game join")

    assert "too few" in (await server.slash(server.alice, "game start", seats=3)).content
    await server.slash(server.alice, "game start", seats=4)

    assert len((await server.game()).players) == 4
    assert "already started" in (await server.slash(server.alice, "game start")).content
    assert "already started" in (await server.slash(server.member("Erin"), "game join")).content


async def test_only_the_host_or_a_manager_starts_a_game(server):
    role = server.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    await server.slash(server.alice, "game create", seats=3)

    assert "Only the game's host" in (await server.slash(server.bob, "game start")).content
    await server.slash(server.member("Mia", roles=[role]), "game start")

    assert (await server.record()).status is Status.RUNNING


async def test_the_lobby_passes_to_the_next_person_and_closes_behind_the_last(server):
    await server.slash(server.alice, "game create")
    await server.slash(server.bob, "game join")

    await server.alice.click(server.notice(), label="Leave")
    assert (await server.record()).host_id == server.bob.id

    await server.slash(server.bob, "game leave")
    assert await server.host.games.in_channel(server.channel.id) is None
    assert not any(message.components for message in server.public())


async def test_a_computer_takes_over_from_someone_who_confirms_that_they_leave(table):
    question = await table.slash(table.bob, "game leave")
    assert not (await table.record()).computers

    await confirm(table.bob, question)

    assert (await table.record()).computers == ["hacan"]
    assert (await table.game()).question_for("hacan") is None
    assert "no seat" in (await table.slash(table.bob, "hand")).content


async def test_closing_is_confirmed_publishes_the_seed_and_frees_the_channel(table):
    assert "is played here" in (await table.slash(table.bob, "game create")).content
    assert "Only the game's host" in (await table.slash(table.bob, "game end")).content

    old_hand = table.notice()
    spare_question = await table.slash(table.alice, "game end")
    await confirm(table.alice, await table.slash(table.alice, "game end"))
    assert "from the seed `test`" in table.public()[-1].content
    assert old_hand.id not in [message.id for message in table.public()]

    await table.slash(table.alice, "game create")
    assert "no longer played here" in (await confirm(table.alice, spare_question)).content
    assert (await table.record()).status is Status.LOBBY


async def test_a_game_is_played_in_a_thread_beside_the_one_in_its_channel(table):
    table.env.backend.create_thread(table.channel.id, "side", table.alice.id)
    await table.settle()
    [thread] = table.channel.threads

    await table.alice.slash(thread, "game create", seats=3, faction="yin")
    await table.alice.slash(thread, "game start")

    assert "Yin in **side**" in private_reply(await table.alice.slash(thread, "hand")).content
    assert "Sol in **Test game**" in (await table.slash(table.alice, "hand")).content
    assert "⏳" in thread.history(viewer=table.bob)[-1].content


async def test_the_list_shows_where_one_is_awaited_and_keeps_private_channels_private(table):
    hidden = {table.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[table.dave] = hidden[table.env.bot.user] = discord.PermissionOverwrite(view_channel=True)
    await table.dave.slash(table.guild.create_text_channel("secret", overwrites=hidden), "game create")
    await table.carol.slash(table.guild.create_text_channel("open"), "game create")

    listed = (await table.slash(table.bob, "game list")).content

    assert re.search(r"Test game.*waiting for you", listed)
    assert re.search(r"open.*5 seats free", listed)
    assert "secret" not in listed
    assert "secret" in (await table.slash(table.dave, "game list")).content


async def test_the_status_says_who_is_awaited_since_when(table):
    began = table.host.now()
    await table.env.advance_time(60)
    await table.answer("sol")

    status = (await table.slash(table.dave, "game status")).content

    assert f"Hacan, <t:{began}:R>: Choosing a secret objective" in status
    assert "⏳ Sol" not in status
    assert "Sol · Alice: 0 points" in status


async def test_a_missing_permission_is_named_before_a_game_is_opened(server):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("plain", overwrites=overwrites)

    refusal = private_reply(await server.alice.slash(channel, "game create"))

    assert "Attach Files" in refusal.content
    assert await server.host.games.in_channel(channel.id) is None


async def test_names_stay_text(server):
    prankster = server.member("prankster", nick="**<@1>** {0} @everyone")

    await server.slash(prankster, "game create", name="[a](https://b.c)\n# ';--", seats=3)
    await server.slash(prankster, "game start")

    shown = "\n".join(message.content for message in server.public())
    for markup in ("<@1>", "@everyone", "[a](", "://", "\n# "):
        assert markup not in shown
    assert r"\*\*<@1\>\*\* {0} @everyone" in shown.replace("\u200b", "")

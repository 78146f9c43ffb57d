"""A person may have the name of a faction, of a colour, or of another person."""

import pytest


async def start_with(server, nickname, other="Bob"):
    people = {"sol": server.alice, "hacan": server.member(other), "xxcha": server.member(nickname)}
    await server.start_game(people)


async def creditors(server):
    return [debt.creditor for debt in (await server.game()).debts]


@pytest.mark.parametrize("nickname", ["Hacan", "Emirates", "bob"])
async def test_a_name_that_fits_two_players_is_refused_with_both(server, nickname):
    await start_with(server, nickname)

    reply = await server.slash(server.alice, "debt owe", player=nickname, what="2 tg")

    assert "Hacan (" in reply.content
    assert "Xxcha (" in reply.content
    assert await creditors(server) == []


async def test_each_suggestion_reaches_the_player_that_it_names(server):
    await start_with(server, "Hacan")

    suggested = await server.alice.autocomplete(server.channel, "debt owe", "player", "hacan")
    for suggestion in suggested:
        await server.slash(server.alice, "debt owe", player=suggestion["value"], what="2 tg")

    assert [suggestion["name"] for suggestion in suggested] == ["Hacan · Bob", "Xxcha · Hacan"]
    assert await creditors(server) == ["hacan", "xxcha"]


@pytest.mark.parametrize("nickname", ["Hakan", "Xxcha", "Letnev", "🐢"])
async def test_a_name_that_fits_one_player_is_theirs(server, nickname):
    await start_with(server, nickname)

    await server.slash(server.alice, "debt owe", player=nickname, what="2 tg")

    assert await creditors(server) == ["xxcha"]


@pytest.mark.parametrize(
    ("command", "fields"), [("admin fix points", {"player": "sol", "points": 3}), ("admin replace", {"seat": "sol"})]
)
async def test_an_admin_is_asked_whether_the_faction_is_meant_or_the_person(server, command, fields):
    await start_with(server, "Sol")

    reply = await server.slash(server.alice, command, **fields)

    assert "Sol (" in reply.content
    assert "Xxcha (" in reply.content
    assert [player.points for player in (await server.game()).players.values()] == [0, 0, 0]


@pytest.mark.parametrize(("command", "field"), [("admin fix points", "player"), ("admin replace", "seat")])
async def test_an_admins_suggestion_reaches_the_faction_and_not_the_person_of_that_name(server, command, field):
    await start_with(server, "Sol")

    suggested = await server.alice.autocomplete(server.channel, command, field, "sol")
    value = next(suggestion["value"] for suggestion in suggested if suggestion["name"].startswith("Sol"))
    await server.slash(server.alice, "admin fix points", player=value, points=3)

    assert (await server.game()).players["sol"].points == 3

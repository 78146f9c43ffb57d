"""A stop names nobody in anything that the table gets, and only its asker is called, in private."""

import json

import pytest

from engine.core.secrecy import Secrecy


@pytest.fixture
def stopping(table, scene, ears):
    """Sol plays Flank Speed, and one of the others has asked for a stop. Only Hacan holds Sabotage."""

    async def play(asker):
        scene.auto_pass = False
        sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"])
        others = {"hacan": scene.seat("hacan", hand=["Sabotage"]), "xxcha": scene.seat("xxcha", hand=["Plague"])}
        sol.activate("101")
        scene.game.briefed = list(others)
        others[asker].order("stop", "sabotage")
        await table.put(scene.game)
        ears.heard()
        await table.answer("sol", {"flank_speed": 1})

    return play


def calls(person):
    return [message.content for message in person.user.dm_channel.history() if "stopped for you" in message.content]


@pytest.mark.parametrize(("asker", "other"), [("hacan", "xxcha"), ("xxcha", "hacan")])
async def test_only_the_asker_is_called_and_in_private(table, stopping, ears, asker, other):
    await stopping(asker)
    notice = table.notice().content
    replies = [await table.slash(table.alice, name) for name in ("game status", "game list", "turn", "admin skip")]
    shown = [notice, *(reply.content + json.dumps([embed.to_dict() for embed in reply.embeds]) for reply in replies)]

    assert ears.heard() == []
    assert (len(calls(table.people[asker])), calls(table.people[other])) == (1, [])
    assert "Someone has stopped the game" in notice
    assert "<@" not in notice
    assert all("somebody" in each or "someone" in each for each in shown[1:])
    assert not any(f"⏳ {asker}" in each.casefold() or f"> {asker}" in each.casefold() for each in shown)
    assert "waiting for you" in (await table.slash(table.people[asker], "game list")).content


async def test_the_clock_warns_and_passes_in_private_and_the_statistics_leave_it_out(table, stopping, ears, awaited):
    await stopping("hacan")
    posted, game_id = len(table.public()), (await table.record()).id
    counted = await table.host.timers.waited(game_id)

    await table.wait(hours=11)
    assert len(calls(table.bob)) == 2
    assert len(table.public()) == posted

    await table.wait(hours=2)
    assert await awaited() == {"sol": "move"}
    assert ears.heard() == ["sol"]
    assert not any("time is up" in message.content for message in table.public())
    assert await table.host.timers.waited(game_id) == counted


async def test_the_host_changes_the_secrecy_in_mid_game(table, stopping, ears, awaited):
    await stopping("hacan")

    refused = (await table.slash(table.carol, "game settings", secrecy="strict")).content
    assert (await table.game()).secrecy is Secrecy.QUICK
    assert "Secrecy is" not in refused

    reply = (await table.slash(table.alice, "game settings", secrecy="strict")).content

    assert "Secrecy is strict" in reply
    assert (await table.game()).secrecy is Secrecy.STRICT
    assert "Secrecy: strict" in (await table.slash(table.carol, "game status")).content


@pytest.mark.parametrize(("given", "secrecy"), [({}, Secrecy.QUICK), ({"secrecy": "strict"}, Secrecy.STRICT)])
async def test_a_new_game_is_quick_unless_it_is_created_strict(server, given, secrecy):
    await server.slash(server.alice, "game create", seats=3, **given)
    await server.slash(server.alice, "game start")

    assert (await server.game()).secrecy is secrecy

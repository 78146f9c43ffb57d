"""`/odds`, and the odds on a panel, on the simulated Discord."""

import threading

import pytest

from engine.ti4.editions import OFFERING
from engine.ti4.game import RULES
from engine.ti4.odds.forecast import forecasts

DUEL = "Sol wins in space: **62%** (draw 15%) · exact"


@pytest.fixture
async def staged(table, scene):
    scene.tiles({"201": "Abyz"})
    scene.seat("sol", units={"301": "cruiser"})
    scene.seat("hacan", units={"201": "destroyer"})
    scene.seat("xxcha")
    await table.put(scene.game)
    return table


async def asked(server, person, **fields):
    return (await server.slash(person, "odds", **fields)).content


async def test_two_fleets_need_no_game(server):
    plain = await asked(server, server.dave, attacker="ca", defender="dd")
    whole = await asked(server, server.dave, attacker="cv, gf", defender="cv, gf", attacker_faction="norr")

    assert "In space: attacker 62% · draw 15% · defender 23% (exact)" in plain
    assert "In space: attacker 55%" in whole
    assert "then on the ground: attacker 26%" in whole


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Give an `attacker` and a `defender`"),
        ({"attacker": "ca"}, "Give both"),
        ({"attacker": "@everyone", "defender": "ca"}, "“everyone” is not"),
        ({"attacker": "9 ca", "defender": "ca"}, "up to 8"),
        ({"system": "201"}, "no game in this channel"),
        ({"system": "201", "defender": "ca"}, "the game says who defends"),
    ],
)
async def test_what_cannot_be_answered_is_explained(server, fields, cause):
    assert cause in await asked(server, server.dave, **fields)


async def test_a_system_is_judged_before_anything_is_drafted(staged):
    alice = staged.alice

    assert DUEL in await asked(staged, alice, system="abyz")
    assert "**44%**" in await asked(staged, alice, system="201", attacker="dd")
    assert "nobody to fight in 202" in await asked(staged, alice, system="202")
    assert "No battle is at hand" in await asked(staged, alice)
    assert "no seat" in await asked(staged, staged.dave, system="201")


async def test_a_draft_shows_its_odds_to_its_player_alone(staged):
    suggesting = await staged.slash(staged.alice, "activate", system="201")
    assert DUEL in suggesting.embeds[0].description
    assert DUEL in await asked(staged, staged.alice)

    confirming = await staged.slash(staged.alice, "move", units="ca")
    assert DUEL in confirming.embeds[0].description
    assert DUEL in await asked(staged, staged.alice)

    for other in (staged.bob, staged.dave):
        assert "No battle is at hand" in await asked(staged, other)


async def test_a_panels_odds_are_worked_out_off_the_event_loop(table, scene, monkeypatch):
    scene.tiles({"201": "Wellon"})
    scene.seat("sol", units={"301": "cruiser"})
    scene.seat("hacan", units={"201": "destroyer"})
    scene.seat("xxcha")
    await table.put(scene.game)
    threads = []

    def watched(battles):
        threads.append(threading.current_thread())
        return forecasts(battles)

    monkeypatch.setattr("bot.games.ti4.odds.words.forecasts", watched)

    suggesting = await table.slash(table.alice, "activate", system="201")
    confirming = await table.slash(table.alice, "move", units="ca")

    assert all(DUEL in panel.embeds[0].description for panel in (suggesting, confirming))
    assert threads
    assert threading.current_thread() not in threads


async def test_two_fleets_come_from_the_box_of_the_channels_game(server, monkeypatch):
    monkeypatch.setattr(RULES, "offering", OFFERING.including_unfinished())
    battle = {"attacker": "cv, mech", "defender": "gf", "attacker_faction": "argent"}

    assert "“mech” is not a unit" in await asked(server, server.dave, **battle)
    assert "attacker 89%" in await asked(server, server.dave, **battle, sets="pok")

    await server.slash(server.alice, "game create", seats=3, sets="pok")
    assert "attacker 89%" in await asked(server, server.dave, **battle)

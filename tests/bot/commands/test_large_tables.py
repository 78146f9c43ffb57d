"""The lobby with Prophecy of Kings: more seats, more layouts, and the Keleres' borrowed home."""

from random import Random

import pytest

from bot.games.ti4.options import Options
from bot.games.ti4.seating import seated
from bot.host import lobby
from bot.store.games import Player
from engine.ti4.editions import BASE_EDITION, OFFERING, box_of
from engine.ti4.notation.map_strings import read_map

EDITION = OFFERING.edition(["pok", "codex"])
BOX = box_of(EDITION)


async def choose_sets(server, edition):
    host = lobby.Caller(server.alice.id, "Alice")
    await lobby.change_edition(server.host, (await server.record()).id, host, lambda _before: edition)
    await server.settle()


@pytest.fixture
async def table(server):
    await server.slash(server.alice, "game create", seats=5)
    await choose_sets(server, EDITION)
    return server


async def test_eight_seats_and_the_hyperlane_layout_need_the_expansion(server):
    await server.slash(server.alice, "game create", seats=5)

    assert "3 to 6 seats" in (await server.slash(server.alice, "map generate", seats=8)).content
    assert "sets in play" in (await server.slash(server.alice, "map build", layout="hyperlanes")).content


async def test_another_galaxy_keeps_the_layout(table):
    await table.slash(table.alice, "map generate", seats=8, layout="hyperlanes")
    await table.alice.click(table.notice(), label="Another galaxy")

    galaxy = read_map(BOX, (await table.slash(table.bob, "map string")).content)
    assert (len(galaxy.homes), len(galaxy.hyperlanes)) == (8, 6)
    assert "Hyperlane layout" in table.notice().content


async def test_the_layout_leaves_with_the_expansion(table):
    await table.slash(table.alice, "map build", layout="hyperlanes")
    await choose_sets(table, BASE_EDITION)

    assert Options.model_validate_json((await table.record()).options).shape == "usual"


async def test_nobody_takes_the_last_home_that_the_keleres_could_have(table):
    for person, faction in ((table.alice, "keleres"), (table.bob, "mentak"), (table.carol, "xxcha")):
        await table.slash(person, "game join", faction=faction)

    assert "has to stay out" in (await table.slash(table.dave, "game join", faction="argent")).content

    await table.slash(table.carol, "game join", faction="argent")
    assert [player.seat for player in (await table.record()).players] == ["keleres", "mentak", "argent"]


async def test_anyone_can_read_a_players_leaders(table):
    await table.slash(table.alice, "game join", faction="sol")
    await table.slash(table.alice, "map generate", seats=3)
    await table.slash(table.bob, "game join", faction="letnev")
    await table.slash(table.alice, "game start")

    words = (await table.slash(table.dave, "sheet", player="sol")).content

    assert "**Evelyn DeLouis** (Agent)" in words
    assert "**Jace X** (Hero, locked at 0 of 3)" in words
    assert "Viscount Unlenn" not in words


@pytest.mark.parametrize("wishes", [("keleres", "mentak", "xxcha"), ("argent", "mentak", "xxcha")])
def test_factions_drawn_by_lot_leave_the_keleres_a_home(wishes):
    players = [Player(None, "", wish) for wish in (*wishes, *[None] * 5)]

    for seed in range(20):
        factions = {player.seat for player in seated(BOX, players, None, Random(seed))}
        assert len(factions) == 8
        assert factions & {"keleres", "mentak", "xxcha", "argent"} == set(wishes)


def test_the_keleres_sit_at_a_pasted_home_that_they_can_borrow():
    galaxy = read_map(BOX, "19 20 21 22 23 24 16 0 0 0 14 0 0 0 1")
    players = [Player(None, "", wish) for wish in ("keleres", None, None)]

    assert [player.seat for player in seated(BOX, players, galaxy, Random(0))] == ["hacan", "keleres", "sol"]

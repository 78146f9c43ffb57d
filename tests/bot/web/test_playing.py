"""The panel, the map and the sheets, through the page's requests."""

import asyncio

import pytest

from bot.games.registry import installed
from tests.bot.web import positions
from tests.bot.web.visitor import Refused, text_in
from tests.tug.module import MODULE as TUG


@pytest.fixture
async def sol(visitor, scene):
    await visitor.sit_at(positions.expansion(scene), ["Alice", "Bob"])
    return visitor


async def regions_of(visitor):
    found = await visitor.get(f"map/{visitor.state['map']['key']}.json")
    return {region["id"]: region for region in found["regions"]}


async def test_systems_in_range_light_up_as_the_turn_begins(sol):
    assert sol.choices["201 Abyz"]["regions"] == ["201"]
    assert sol.choices["201 Abyz"]["is_obvious"]
    assert not sol.choices["000 Mecatol Rex"]["is_obvious"]


async def test_every_option_of_a_tactical_action_has_its_region(sol):
    await sol.take("201 Abyz")
    for lit in ({"sol/carrier/301", "sol/destroyer/301", "jord"}, {"abyz", "fria"}):
        regions = await regions_of(sol)
        assert {next(each for each in choice["regions"] if each in regions) for choice in sol.choices.values()} == lit
        await sol.press("Step by step")


async def test_the_map_shows_the_draft_to_its_owner_alone(sol):
    bob = sol.beside()
    await bob.enter("table/1-2/")
    before = bob.state

    await sol.take("201 Abyz")
    await sol.press("Step by step")
    await bob.look()

    assert "sol/carrier/201" in await regions_of(sol)
    assert bob.state == before
    assert "sol/carrier/201" not in await regions_of(bob)


async def test_a_suggestion_is_shown_as_taken_and_changed_from_there(sol):
    await sol.take("201 Abyz")
    assert sol.taken == {"Carrier": 1, "Infantry (Jord)": 2}

    await sol.take("Destroyer")

    assert sol.taken == {"Carrier": 1, "Destroyer": 1, "Infantry (Jord)": 2}


async def test_cargo_stays_behind_with_its_ship_and_the_page_is_told_why(sol):
    await sol.take("201 Abyz")
    await sol.take("Carrier", is_more=False)

    assert not sol.taken
    assert not sol.choices["Infantry (Jord)"]["can_add"]
    assert "These ships carry 0" in sol.choices["Infantry (Jord)"]["obstacle"]


async def test_what_does_not_fit_beside_a_suggestion_takes_its_place(sol):
    await sol.take("201 Abyz")
    await sol.press("Step by step")
    assert sol.taken == {"Infantry (Abyz)": 1, "Infantry (Fria)": 1}

    await sol.take("Infantry (Abyz)")

    assert sol.taken == {"Infantry (Abyz)": 2}


async def test_no_option_is_printed_twice(sol):
    await sol.take("201 Abyz")

    assert "Carrier" not in text_in(sol.panel["body"] + sol.panel["context"])


async def test_an_option_that_gives_way_to_its_next_choice_is_still_explained(sol):
    assert "Tactical action" not in sol.choices
    assert "Tactical action: Activate a system" in text_in(sol.panel["context"])


async def test_passing_takes_a_confirmation(sol):
    await sol.take("Pass")
    assert "passes" not in sol.log

    await sol.play_until(lambda sol: "Sol passes" in sol.log)


async def test_a_tap_on_a_panel_that_has_moved_on_changes_nothing(sol):
    first = sol.panel
    await sol.take("201 Abyz")
    moving = sol.state

    with pytest.raises(Refused, match="moved on"):
        await sol.act("take", stamp=first["listing"]["stamp"], choice=first["listing"]["choices"][0]["id"])
    with pytest.raises(Refused, match="moved on"):
        await sol.act("press", stamp=first["stamp"], key="0")

    await sol.look()
    assert sol.state == moving


async def test_a_waiting_page_is_told_of_another_players_move(sol):
    bob = sol.beside()
    await bob.enter("table/1-2/")
    news = asyncio.create_task(bob.get("state", since=bob.state["version"]))

    await sol.take("201 Abyz")
    await sol.press("Confirm all")

    assert "Sol activates 201" in str((await news)["log"])


async def test_the_map_follows_a_battle_and_the_log_has_its_dice(visitor, scene):
    await visitor.sit_at(positions.battle(scene))
    await visitor.take("201")
    await visitor.press("Step by step")
    await visitor.take("Round by round")
    await visitor.play_until(lambda sol: "rolls" in sol.log)

    rolls = [roll for line in visitor.state["log"]["lines"] for roll in line["rolls"]]
    assert rolls[0] == {"label": "Dreadnought 5+", "dice": [{"face": 9, "hits": True}]}
    assert rolls[1] == {"label": "Cruiser 7+", "dice": [{"face": 2, "hits": False}]}
    assert {"sol/dreadnought/201", "hacan/cruiser/201"} <= set(await regions_of(visitor))

    await visitor.play_until(lambda sol: any(line["has_exhibit"] for line in sol.state["log"]["lines"]))
    assert "hacan/cruiser/201" not in await regions_of(visitor)

    [report] = [line for line in visitor.state["log"]["lines"] if line["has_exhibit"]]
    assert "Sol" in (await visitor.get("exhibit", point=report["point"], place=report["place"]))["alt"]


async def test_a_trade_shows_on_both_sheets_at_once(sol):
    bob = sol.beside()
    await bob.enter("table/1-2/")
    await sol.type("/trade hacan give: 2 tg")
    await sol.play_until(lambda sol: sol.slot == "turn")

    await bob.look("aside")
    assert bob.state["has_offer"]
    await bob.take(next(label for label in bob.choices if label.startswith("Accept")))
    await bob.press("Confirm")

    sheet = await sol.get("player", name="hacan")
    assert "trade goods 2" in sheet["sections"][0]["pictures"][0]["alt"]


async def test_the_end_has_the_score_and_the_chart_and_no_panel(visitor, scene):
    await visitor.sit_at(positions.last_point(scene))
    await visitor.play_until("Sol has won.")

    assert [player["score"] for player in visitor.state["players"]] == [10, 4, 0]
    assert visitor.panel is None
    assert (await visitor.get("sheet", name="review"))["sections"][0]["pictures"]


async def test_every_sheet_has_something_on_it(sol):
    expected = {
        "hand": "Master the Laws of Physics",
        "objectives": "Corner the Market",
        "technologies": "Sarween Tools",
        "laws": "no laws yet",
        "discards": "None has been discarded",
    }
    for name, words in expected.items():
        assert words in str(await sol.get("sheet", name=name))

    odds = await sol.post("fill", path="odds", values={"attacker": "2 dn", "defender": "cruiser", "nebula": "no"})
    assert "%" in odds["sheet"]["sections"][0]["words"]
    assert (await sol.get("lookup", query="rule/movement"))["title"] == "Movement"


async def test_the_replay_goes_back_through_a_draft_with_the_seats_of_that_time(visitor):
    await visitor.begin(players=3, way="map milty")
    drafting = [player["title"] for player in visitor.state["players"]]
    await visitor.play_until(lambda visitor: "draft" not in visitor.state["moment"])

    first = await visitor.get("position", point=0)

    assert [player["title"] for player in first["players"]] == drafting
    assert sum(player["is_you"] for player in first["players"]) == 1
    assert (await visitor.get(f"map/{first['map']['key']}.png")).startswith(b"\x89PNG")
    with pytest.raises(Refused, match="no such step"):
        await visitor.get("position", point=visitor.state["log"]["last"] + 1)


async def test_a_game_without_a_board_is_played_to_its_end(visitor):
    with installed(TUG):
        await visitor.begin("rope", game="tug", players=2)
        assert visitor.panel["holdings"] == "Lead: 0"
        assert "holds" in (await visitor.get(f"map/{visitor.state['map']['key']}.json"))["alt"]

        await visitor.play_until(lambda visitor: visitor.state["verdict"])

        assert "has won" in visitor.state["verdict"]
        assert any(line["rolls"] for line in visitor.state["log"]["lines"])

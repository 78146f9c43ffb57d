"""The panel goes on to what a player could say ahead."""

import pytest

from bot.panels.sketch import Sketch
from engine.core.command import ORDERS
from engine.ti4.orders.leads import BATTLE
from tests.bot.panels.hands_on import HandsOn
from tests.bot.panels.test_clicks import Open


async def test_a_waiting_player_plans_their_pass_and_their_scoring_in_one_visit(table, scene):
    scene.seat("sol")
    scene.seat("hacan")
    scene.seat("xxcha")
    await table.put(scene.game)

    bob = await Open.by(table, table.bob)
    assert "you can plan your next turn" in bob.stored.embeds[0]["description"]
    await bob.press("Pass")
    await bob.press("Confirm")
    assert "what you score" in bob.stored.embeds[0]["description"]
    await bob.press("Confirm")

    assert bob.title == "Nothing is asked of you now"
    assert [order.order for order in (await table.game()).orders["hacan"]] == ["TurnPlan", "ScoreAhead"]


async def test_a_lead_can_be_left_and_keeps_the_errands_at_hand(table, scene):
    scene.seat("sol")
    scene.seat("hacan")
    scene.seat("xxcha")
    await table.put(scene.game)

    bob = await Open.by(table, table.bob)
    assert all(bob.control(label) for label in ("Deals", "Hand", "Undo"))
    assert "The table waits for" in bob.stored.embeds[0]["description"]
    await bob.press("Not now")

    assert bob.title == "Nothing is asked of you now"


async def test_two_cruisers_against_a_carrier_and_a_fighter_take_the_defender_one_click(table, scene):
    scene.seat("sol", units={"101": "2 cruisers, carrier"})
    scene.seat("hacan", units={"102": "carrier, fighter", "103": "destroyer"})
    scene.dice(1, 1, 1, 1, 10, 10, 1, 1)
    scene.seat("xxcha")
    await table.put(scene.game)

    await table.slash(table.alice, "activate", system="102")
    alice = Open(table, table.alice, await table.slash(table.alice, "move", units="2 cruisers"))
    await alice.press("Confirm")
    bob = await Open.by(table, table.bob)
    assert bob.title.startswith("How do you fight the battle in 102")
    assert bob.control("Round by round")
    await bob.press("Confirm")

    assert (await table.game()).active_player == "hacan"


def test_each_way_to_fight_is_a_button_for_the_holder_of_a_combat_card_too(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    scene.seat("hacan", units={"102": "carrier", "103": "destroyer"}, hand=["Morale Boost"])
    sol.confirm("tactical_action", "102", {"cruiser/101": 2}, "fight_it_out")

    panel = HandsOn(scene, "hacan", Sketch(opening=ORDERS, answers=BATTLE.path))

    assert panel.buttons.keys() >= {"Fight it out", "Retreat if outgunned", "Round by round"}


@pytest.mark.parametrize(("card", "is_warned"), [("Sabotage", True), ("Uprising", False)])
def test_passing_all_this_round_warns_whoever_holds_a_card(scene, card, is_warned):
    scene.auto_pass = False
    sol, hacan = scene.seat("sol", hand=["Mining Initiative"]), scene.seat("hacan", hand=[card])
    sol.choose("Mining Initiative")
    panel = HandsOn(scene, "hacan")

    panel.press("Pass all this round")

    assert ("⚠ You hold Sabotage" in panel.screen.body) is is_warned
    assert bool(hacan.orders) is not is_warned

"""Nobody is called back only to end their turn, unless they want to be."""

import pytest

from engine.core.command import ORDERS
from tests.engine.ti4.orders.test_this_battle import as_suggested, drafted


@pytest.mark.parametrize(("choice", "awaited"), [("end_turn", {"hacan": "action"}), ("ask_me", {"sol": "end_turn"})])
def test_a_draft_that_ends_at_a_hidden_card_says_what_comes_after_the_secondaries(scene, choice, awaited):
    sol = scene.seat("sol", strategy_cards=["Imperial"])
    hacan, winnu = scene.seat("hacan"), scene.seat("winnu")

    sol.confirm("imperial", choice)
    hacan.confirm(None)
    winnu.confirm(None)

    assert (scene.awaited, len(sol.sheet.secrets)) == (awaited, 1)


def test_a_planned_turn_brings_its_end_along(scene):
    hacan = scene.seat("hacan")
    sol = scene.seat("sol", strategy_cards=["Imperial"])
    winnu = scene.seat("winnu", passed=True)
    as_suggested(sol, "plan/turn", "imperial", opening=ORDERS)

    hacan.confirm("tactical_action", "102", None)
    hacan.confirm(None)
    winnu.confirm(None)

    assert (scene.awaited, sol.orders) == ({"hacan": "action"}, [])


def test_a_player_with_a_second_action_is_not_asked_ahead(scene):
    sol = scene.seat("sol", strategy_cards=["Imperial"], technologies=["Fleet Logistics"])
    scene.seat("hacan")

    assert drafted(sol, "imperial").orders == []


@pytest.mark.parametrize(
    ("technologies", "awaited"), [([], {"mentak": "action"}), (["Fleet Logistics"], {"sol": "end_turn"})]
)
def test_a_confirmed_end_of_turn_outlasts_pillage_unless_an_action_is_left(scene, technologies, awaited):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Mining Initiative"], technologies=technologies)
    mentak = scene.seat("mentak", units={"102": "cruiser"})
    mentak.order("habit", "pillage", "always", None)

    sol.confirm("mining_initiative", None)

    assert (scene.awaited, mentak.sheet.trade_goods) == (awaited, 1)


def test_pillage_that_is_always_used_does_not_ask_what_to_take(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, strategy_cards=["Trade"], commodities=2)
    mentak = scene.seat("mentak", units={"102": "cruiser"})
    mentak.order("habit", "pillage", "always", None)

    sol.confirm("trade")

    assert (sol.sheet.trade_goods, mentak.sheet.trade_goods, list(scene.awaited)) == (2, 1, ["sol"])


def test_the_end_of_this_turn_is_not_taken_for_that_of_the_turn_which_is_planned_meanwhile(scene):
    sol = scene.seat("sol", strategy_cards=["Imperial"], hand=["Mining Initiative"])
    scene.seat("hacan")
    sol.confirm("imperial", "end_turn")

    plan = drafted(sol, "plan/turn", "mining_initiative", opening=ORDERS)

    assert plan.steps[-1][0].topic == "end_turn"

"""A panel states the price that its player pays, where that is not the printed one."""

import pytest

from bot.panels.sketch import Sketch
from engine.core.command import ORDERS
from tests.bot.panels.hands_on import HandsOn


def words_of(panel):
    items = [f"{item.label} {item.description}" for menu in panel.menus for item in menu.items]
    return "\n".join([panel.screen.title, *panel.screen.in_full, panel.screen.body, *panel.buttons, *items])


@pytest.mark.parametrize(("faction", "pays"), [("hacan", False), ("letnev", True)])
def test_following_trade_costs_the_hacan_nothing(scene, faction, pays):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    scene.seat(faction)
    sol.play("Trade")
    sol.decline()

    words = words_of(HandsOn(scene, faction))

    assert "eplenish your commodities" in words
    assert ("strategy token" in words) is pays


@pytest.mark.parametrize(("minister", "pays"), [("jolnar", False), ("sol", True)])
def test_the_minister_of_sciences_is_asked_for_no_resources(scene, minister, pays):
    scene.law("Minister of Sciences", owner=minister)
    sol = scene.seat("sol", strategy_cards=["Technology"])
    scene.seat("jolnar", trade_goods=4)
    sol.play("Technology")
    scene.play_on(until="follow")

    words = words_of(HandsOn(scene, "jolnar"))

    assert ("4 resources" in words, "6 resources" in words) == (pays, pays)
    assert words.count("Pay 1 strategy token") == 2


@pytest.mark.parametrize(("faction", "pays"), [("winnu", False), ("sol", True)])
def test_the_custodians_ask_nothing_of_the_winnu(scene, faction, pays):
    player = scene.seat(faction, units={"101": "carrier, 2 infantry"}, trade_goods=6)
    player.attack("000", with_="carrier, 2 infantry")

    assert ("custodians take" in words_of(HandsOn(scene, faction))) is pays


@pytest.mark.parametrize(("minister", "pays"), [("sol", False), ("hacan", True)])
def test_the_card_in_the_menu_of_actions_has_its_holders_price(scene, minister, pays):
    scene.law("Minister of Sciences", owner=minister)
    scene.seat("sol", strategy_cards=["Technology"])
    scene.seat("hacan")

    assert ("6 resources" in words_of(HandsOn(scene, "sol"))) is pays


@pytest.mark.parametrize(("faction", "pays"), [("hacan", False), ("letnev", True)])
def test_a_secondary_is_planned_at_the_planners_price(scene, faction, pays):
    scene.seat("sol", strategy_cards=["Trade", "Politics"])
    scene.seat(faction)
    planner = HandsOn(scene, faction, Sketch(opening=ORDERS))

    planner.pick("Follow a secondary")

    assert ("Pay 1 strategy token: replenish" in words_of(planner)) is pays
    assert "Pay 1 strategy token: draw" in words_of(planner)

"""Trade goods and commodities (rules 35 and 50)."""

import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused


@pytest.mark.parametrize(("goods", "builds"), [("trade_goods", True), ("commodities", False)])
def test_a_trade_good_pays_for_a_resource_and_a_commodity_does_not(scene, goods, builds):
    sol = scene.seat("sol", units={"Jord": "space dock"}, exhausted=["Jord"], **{goods: 2})

    sol.activate("301")

    assert ("cruiser" in sol.options) is builds
    if builds:
        sol.produce("cruiser")
        assert sol.sheet.trade_goods == 0


@pytest.mark.parametrize(("goods", "lands"), [("trade_goods", True), ("commodities", False)])
def test_a_trade_good_pays_for_an_influence_and_a_commodity_does_not(scene, goods, lands):
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, **{goods: 4})

    sol.attack("000", with_="carrier, infantry")
    scene.play_on()

    assert ("mecatol_rex" in sol.planets) is lands
    assert (sol.sheet.trade_goods, sol.sheet.commodities) == (0, 0 if lands else 4)


def test_trade_goods_buy_no_votes(scene):
    scene.tiles({"102": "Lodor"})
    sol = scene.seat("sol", trade_goods=5, exhausted=["Jord"])
    muaat = scene.seat("muaat", trade_goods=5, planets=["Lodor"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"], speaker="winnu")
    assert sol.question is None

    muaat.choose("for", topic="vote")
    with refused(Rule.INFLUENCE):
        muaat.answer({"lodor": 1, "trade_good": 1})


@pytest.mark.parametrize(
    ("faction", "before", "value"), [("sol", 0, 4), ("sol", 4, 4), ("letnev", 1, 2), ("hacan", 2, 6)]
)
def test_replenishing_fills_up_to_the_factions_value(scene, faction, before, value):
    player = scene.seat(faction, strategy_cards=["Trade"], commodities=before, trade_goods=1)

    player.play("Trade")

    assert (player.sheet.commodities, player.sheet.trade_goods) == (value, 4)


def test_commodities_arrive_as_trade_goods_without_limit(scene):
    sol = scene.seat("sol", units={"203": "cruiser"}, commodities=4)
    letnev = scene.seat("letnev", commodities=2)

    sol.offer(letnev, give={"commodity": 4}, take={"commodity": 1})
    letnev.accept(sol)

    assert (sol.sheet.trade_goods, sol.sheet.commodities) == (1, 0)
    assert (letnev.sheet.trade_goods, letnev.sheet.commodities) == (4, 1)


def test_commodities_can_be_traded_just_before_they_are_replenished(scene):
    sol = scene.seat("sol", units={"203": "cruiser"}, strategy_cards=["Trade"])
    muaat = scene.seat("muaat", commodities=4)
    sol.play("Trade")
    sol.decline("invite")

    muaat.offer(sol, give={"commodity": 4})
    sol.accept(muaat)
    muaat.choose("follow")
    scene.play_on()

    assert (sol.sheet.trade_goods, muaat.sheet.commodities) == (7, 4)

import pytest

from data.ti3 import Rule
from tests.engine.ti3.scene import refused


def test_the_books_example_of_paying_six_for_three_ships(scene):
    scene.tiles({"101": "Saudor"})
    norr = scene.seat("norr", units={"Quinarra": "space dock"}, planets=["Saudor"])

    norr.activate("301")
    norr.produce("carrier, cruiser, destroyer")

    assert norr.units("301") == {"carrier": 1, "cruiser": 1, "destroyer": 1}
    assert norr.exhausted_planets == norr.planets


def test_the_books_example_of_a_dock_that_builds_five_units(scene):
    norr = scene.seat("norr", units={"Quinarra": "space dock"})
    norr.activate("301")

    with refused(Rule.PRODUCTION):
        norr.produce("4 ground forces, 2 fighters")
    norr.produce("4 ground forces, fighter")

    assert (norr.units("Quinarra")["ground_force"], norr.exhausted_planets) == (4, ["quinarra"])


def test_the_books_example_of_trade_goods_that_make_up_a_price(scene):
    norr = scene.seat("norr", units={"Quinarra": "space dock"}, trade_goods=5)

    norr.activate("301")
    norr.pick_units("dreadnought")
    norr.answer({"quinarra": 1, "trade_good": 2}, "pay")

    assert (norr.units("301"), norr.sheet.trade_goods) == ({"dreadnought": 1}, 3)


@pytest.mark.parametrize(("afloat", "offered"), [(2, False), (1, True)])
def test_the_books_example_of_a_fifth_dreadnought(scene, afloat, offered):
    units = {"Jord": "space dock", "101": "3 dreadnoughts", "102": f"{afloat} dreadnoughts"}
    sol = scene.seat("sol", units=units, trade_goods=5)

    sol.activate("301")

    assert ("dreadnought/301" in sol.options) is offered


@pytest.mark.parametrize(("technologies", "offered"), [([], False), (["war_sun_technology"], True)])
def test_a_war_sun_takes_its_technology(scene, technologies, offered):
    sol = scene.seat("sol", units={"Jord": "space dock"}, trade_goods=12, technologies=technologies)

    sol.activate("301")

    assert ("war_sun/301" in sol.options) is offered


def test_a_blockaded_dock_builds_no_ships(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"})
    scene.seat("hacan", units={"301": "destroyer"})

    sol.activate("301")

    assert sol.options == ["pds/jord", "ground_force/jord"]


def test_a_dock_goes_only_on_a_planet_held_all_round_and_works_from_the_next(scene):
    scene.tiles({"101": "Arnor"})
    sol = scene.seat("sol", units={"101": "carrier, ground force"}, planets=["Lor"], trade_goods=9)
    hacan = scene.seat("hacan", strategy_cards=["Imperial"])
    scene.start(next_objectives=["Five Planets"])

    sol.activate("101")
    sol.land("ground force on Arnor")
    assert sol.options == ["space_dock/lor"]
    sol.produce("space dock")
    hacan.play("Imperial")

    assert scene.awaited == {"sol": "action"}


@pytest.mark.parametrize(("order", "rule"), [("4 destroyers", Rule.FLEET_SUPPLY), ("4 fighters", Rule.CAPACITY)])
def test_nothing_is_built_beyond_fleet_supply_or_capacity(scene, order, rule):
    sol = scene.seat("sol", units={"Jord": "space dock"})
    sol.activate("301")

    with refused(rule):
        sol.produce(order)

"""The Vuil'raith Cabal."""

from collections import Counter

import pytest

from data.ti4 import Rule
from engine.ti4.rules.trade_goods import Replenish
from engine.ti4.rules.units import Destroy
from tests.actor import refused

RIFT = 41


def captured(scene):
    return dict(Counter(f"{unit.kind}/{unit.owner}" for unit in scene.game.kept_units))


def test_devour_captures_what_the_opponent_loses_and_not_its_own_losses(scene):
    cabal = scene.seat("cabal", units={"101": "2 cruisers"})
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(10, 1, 10)

    cabal.attack("102", with_="2 cruisers")
    scene.play_on()

    assert captured(scene) == {"cruiser/sol": 1}


def test_devour_takes_nothing_from_a_bombardment_and_no_hel_titan(scene):
    scene.tiles({"102": "Wellon"})
    cabal = scene.seat("cabal", units={"101": "war sun, 2 infantry"}, technologies=["War Sun"])
    titans = scene.seat("titans", units={"Wellon": "infantry, damaged pds"})
    scene.dice(1, 10, 1, 1, 1, 10, 1, 1)

    cabal.attack("102", with_="war sun, 2 infantry")
    scene.play_on()

    assert (titans.units("Wellon"), captured(scene)) == ({}, {})


def test_the_terror_between_captures_each_unit_once_even_as_it_falls(scene):
    cabal = scene.seat("cabal", units={"101": "damaged flagship, cruiser"})
    scene.seat("sol", units={"102": "2 cruisers"})
    scene.dice(10, 10, 1, 10, 10)

    cabal.attack("102", with_="damaged flagship, cruiser")
    scene.play_on()

    assert captured(scene) == {"cruiser/sol": 2, "cruiser/cabal": 1}


@pytest.mark.parametrize(("system", "captives"), [("101", {"cruiser/cabal": 1}), ("102", {})])
def test_the_terror_between_captures_outside_a_combat_in_its_own_system(scene, system, captives):
    scene.seat("cabal", units={"101": "flagship"} | {system: "cruiser" + ", flagship" * (system == "101")})

    scene.interrupt(Destroy(units=scene.game.units_of("cabal", "cruiser")))

    assert captured(scene) == captives


@pytest.mark.parametrize(("garrison", "captives"), [("mech, 2 infantry", {"infantry/cabal": 2}), ("2 infantry", {})])
def test_a_reanimator_captures_the_infantry_of_its_planet_outside_a_combat_too(scene, garrison, captives):
    scene.seat("cabal", units={"Acheron": garrison})

    scene.interrupt(Destroy(units=scene.game.units_of("cabal", "infantry")))

    assert captured(scene) == captives


def test_amalgamation_pays_for_each_unit_with_a_captive_of_its_kind(scene):
    held = {"sol": "dreadnought, carrier, infantry"}
    cabal = scene.seat("cabal", units={"Acheron": "space dock"}, exhausted=["Acheron"], captured=held)
    scene.seat("sol")

    cabal.activate("301")
    with refused(Rule.PRODUCING_UNITS):
        cabal.pick_units("cruiser")
    with refused(Rule.PRODUCTION):
        cabal.pick_units("2 infantry")
    cabal.produce("dreadnought, infantry")

    assert (cabal.units("301"), captured(scene)) == ({"dreadnought": 1}, {"carrier/sol": 1})


def test_amalgamation_may_be_declined_and_is_not_suggested_for_half_a_pair(scene):
    cabal = scene.seat("cabal", units={"Acheron": "space dock"}, captured={"sol": "cruiser, infantry"})
    scene.seat("sol")

    cabal.activate("301")
    cabal.produce("cruiser, 2 infantry")
    assert cabal.question.suggest() == {"cruiser/sol": 1}
    cabal.decline("trade_in")

    assert (cabal.exhausted_planets, len(scene.game.kept_units)) == (["acheron"], 2)


def test_amalgamation_frees_the_last_piece_of_its_own(scene):
    cabal = scene.seat("cabal", units={"Acheron": "space dock"}, captured={"cabal": "flagship"})

    cabal.activate("301")
    cabal.produce("flagship")

    assert (cabal.units("301"), captured(scene)) == ({"flagship": 1}, {})


def test_riftmeld_skips_the_prerequisites_of_the_upgrade_of_a_captive(scene):
    cabal = scene.seat("cabal", strategy_cards=["Technology"], captured={"sol": "cruiser"})
    scene.seat("sol")

    cabal.play("Technology")
    assert "carrier_ii" not in cabal.options
    cabal.choose("Cruiser II")

    assert (cabal.sheet.technologies, captured(scene)) == (["cruiser_ii"], {})


@pytest.mark.parametrize("technologies", [[], ["Dimensional Tear II"]])
def test_a_dimensional_tear_speeds_its_own_ships_without_a_roll(scene, technologies):
    cabal = scene.seat("cabal", units={"Acheron": "space dock", "301": "carrier"}, technologies=technologies)

    cabal.attack("101", with_="carrier")

    assert cabal.units("101") == {"carrier": 1}


def test_the_ships_of_others_roll_for_a_dimensional_tear(scene):
    sol = scene.seat("sol", units={"304": "carrier"})
    scene.seat("cabal", units={"Acheron": "space dock"})
    scene.dice(3)

    sol.attack("102", with_="carrier")

    assert scene.game.units_of("sol") == []


def test_the_cabal_roll_only_for_the_rift_without_a_tear(scene):
    scene.tiles({"201": RIFT})
    cabal = scene.seat("cabal", units={"Acheron": "space dock", "301": "carrier"})
    scene.dice(4)

    cabal.attack("000", with_="carrier")

    assert (cabal.units("000"), scene.dice_left) == ({"carrier": 1}, [])


def test_vortex_captures_a_spare_piece_like_one_next_to_a_dock(scene):
    cabal = scene.seat("cabal", units={"Acheron": "space dock"}, technologies=["Vortex"])
    sol = scene.seat("sol", units={"201": "flagship, cruiser, destroyer", "101": "dreadnought"})

    cabal.play("Vortex")
    assert cabal.options == ["cruiser/sol", "destroyer/sol"]
    cabal.choose("cruiser")

    assert (captured(scene), sol.units("201")["cruiser"]) == ({"cruiser/sol": 1}, 1)


def test_vortex_takes_nothing_from_a_blockader(scene):
    cabal = scene.seat("cabal", units={"Acheron": "space dock"}, technologies=["Vortex"])
    scene.seat("sol", units={"201": "cruiser", "301": "destroyer"})

    assert not cabal.can_play("Vortex")


@pytest.mark.parametrize(("rift", "options"), [("101", ["carrier/301"]), ("104", [])])
def test_crucible_brings_a_ship_to_a_rift_and_through_it_but_no_further_without_one(scene, rift, options):
    scene.tiles({rift: RIFT})
    sol = scene.seat("sol", units={"301": "carrier"}, notes=["crucible/cabal"])
    cabal = scene.seat("cabal")

    sol.activate("000" if options else "101")
    sol.play("Crucible")
    assert sol.options == options
    if options:
        sol.move("carrier")

    assert "crucible/cabal" in cabal.sheet.notes


def test_the_stillness_of_stars_converts_and_captures_up_to_the_commodity_value(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    cabal = scene.seat("cabal", leaders=["The Stillness of Stars"])

    sol.play("Trade")
    cabal.play("The Stillness of Stars")
    assert {"flagship/sol", "pds/sol", "war_sun/sol"}.isdisjoint(cabal.options)
    cabal.choose("dreadnought")

    assert (sol.sheet.trade_goods, sol.sheet.commodities, captured(scene)) == (7, 0, {"dreadnought/sol": 1})


def test_the_stillness_of_stars_is_not_for_its_own_commodities(scene):
    cabal = scene.seat("cabal", leaders=["The Stillness of Stars"])

    scene.interrupt(Replenish(player="cabal"))

    assert cabal.topic == "action"


def test_that_which_molds_flesh_makes_two_fighters_or_infantry_beyond_the_limit(scene):
    cabal = scene.seat("cabal", units={"Acheron": "space dock"}, trade_goods=9, leaders=["That Which Molds Flesh"])

    cabal.activate("301")
    with refused(Rule.PRODUCTION):
        cabal.pick_units("5 destroyers, cruiser, infantry")
    cabal.produce("destroyer, 4 fighters, 2 infantry")

    assert len(scene.game.units_of("cabal")) == 8


@pytest.mark.parametrize(("system", "unlocked"), [("102", True), ("106", False)])
def test_that_which_molds_flesh_unlocks_with_units_in_three_rifts(scene, system, unlocked):
    scene.tiles({"102": RIFT, "104": "Wellon"})
    units = {"Acheron": "space dock", "Wellon": "space dock", "101": "cruiser"}
    cabal = scene.seat("cabal", units=units, locked=["That Which Molds Flesh"])

    cabal.attack(system, with_="cruiser")

    assert bool(cabal.sheet.leaders) is unlocked


def test_it_feeds_on_carrion_captures_ships_near_a_tear_with_what_they_strand(scene):
    cabal = scene.seat("cabal", units={"Acheron": "space dock"}, leaders=["It Feeds on Carrion"])
    sol = scene.seat("sol", units={"201": "cruiser, carrier, 2 fighters, infantry", "101": "dreadnought"})
    scene.dice(4, 3)

    cabal.play("It Feeds on Carrion")

    assert sol.units("201") == {"cruiser": 1}
    assert captured(scene) == {"carrier/sol": 1, "fighter/sol": 2, "infantry/sol": 1}


def test_it_feeds_on_carrion_spares_a_blockader(scene):
    cabal = scene.seat("cabal", units={"Acheron": "space dock"}, leaders=["It Feeds on Carrion"])
    scene.seat("sol", units={"201": "cruiser", "301": "destroyer"})

    assert not cabal.can_play("It Feeds on Carrion")


def test_it_feeds_on_carrion_at_a_tear_that_the_nekro_have_copied(scene):
    cabal = scene.seat("cabal", leaders=["It Feeds on Carrion"])
    scene.seat("nekro", units={"Mordai II": "space dock", "304": "cruiser"}, technologies=["Dimensional Tear II"])
    scene.dice(1)

    cabal.play("It Feeds on Carrion")

    assert captured(scene) == {"cruiser/nekro": 1}

import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused

ASTEROIDS = 44
RIFT = 41


@pytest.mark.parametrize(("faction", "goods"), [("saar", 2), ("sol", 0)])
def test_scavenge_gives_a_trade_good_for_each_planet_taken(scene, faction, goods):
    scene.tiles({"102": "Abyz"})
    player = scene.seat(faction, units={"101": "carrier, 2 infantry"})

    player.attack("102", with_="carrier, 2 infantry")
    player.land("infantry on Abyz, infantry on Fria")

    assert player.sheet.trade_goods == goods


@pytest.mark.parametrize(("faction", "home", "scores"), [("saar", "Ragh", True), ("sol", "Jord", False)])
def test_nomadic_scores_without_the_home_planets(scene, faction, home, scores):
    scene.tiles({"101": "Wellon"})
    player = scene.seat(faction, planets=["Wellon"], trade_goods=5)
    scene.seat("hacan", planets=[home])
    scene.start(Phase.STATUS, objectives=["Negotiate Trade Routes"])

    assert player.can_play("Negotiate Trade Routes") is scores


def test_a_floating_factory_moves_carries_and_produces_outside_the_fleet_pool(scene):
    scene.tiles({"102": "Wellon"})
    saar = scene.seat("saar", units={"101": "space dock, 3 cruisers, 2 infantry"})

    saar.attack("102", with_="space dock, 3 cruisers, 2 infantry")
    saar.land("2 infantry on Wellon")
    saar.answer({"infantry/wellon": 1, "infantry": 1, "fighter": 2}, "produce")
    saar.pay()

    assert saar.units("102") == {"cruiser": 3, "fighter": 2, "infantry": 1, "space_dock": 1}
    assert saar.units("Wellon") == {"infantry": 3}


@pytest.mark.parametrize(("technologies", "reaches"), [([], False), (["Floating Factory II"], True)])
def test_floating_factory_ii_moves_two(scene, technologies, reaches):
    saar = scene.seat("saar", units={"201": "space dock"}, technologies=technologies)

    saar.activate("102")

    assert ("space_dock/201" in saar.options) is reaches


def test_a_floating_factory_is_built_in_space(scene):
    saar = scene.seat("saar", strategy_cards=["Construction"])

    saar.play("Construction", "space_dock/Ragh")

    assert saar.units("301") == {"space_dock": 1}


def test_a_floating_factory_rolls_for_the_gravity_rift(scene):
    scene.tiles({"101": RIFT})
    saar = scene.seat("saar", units={"101": "space dock"})
    scene.dice(3)

    saar.attack("102", with_="space dock")

    assert saar.units("101") == saar.units("102") == {}


@pytest.mark.parametrize("technologies", [[], ["Floating Factory II"]])
def test_a_lone_floating_factory_is_destroyed_before_space_cannons_fire(scene, technologies):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    saar = scene.seat("saar", units={"102": "space dock", "Wellon": "pds"}, technologies=technologies)

    sol.attack("102", with_="cruiser")

    assert saar.topic == "space_cannon"
    assert saar.units("102") == {}


def test_space_cannons_cannot_fire_at_a_floating_factory(scene):
    scene.tiles({"102": "Wellon"})
    saar = scene.seat("saar", units={"101": "space dock"})
    scene.seat("sol", units={"Wellon": "pds"})

    saar.attack("102", with_="space dock")

    assert scene.awaited == {"saar": "produce"}


@pytest.mark.parametrize(("saar_die", "left"), [(1, {}), (10, {"space_dock": 1})])
def test_a_floating_factory_outlives_its_escort_only_if_no_enemy_is_left(scene, saar_die, left):
    sol = scene.seat("sol", units={"101": "cruiser"})
    saar = scene.seat("saar", units={"102": "space dock, cruiser"})
    scene.dice(10, saar_die)

    sol.attack("102", with_="cruiser")

    assert saar.units("102") == left


def test_a_floating_factory_retreats_with_the_ships(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    saar = scene.seat("saar", units={"102": "space dock, cruiser", "203": "destroyer"})
    scene.dice(1, 1)

    sol.attack("102", with_="cruiser")
    saar.choose("retreat")

    assert saar.units("203") == {"cruiser": 1, "destroyer": 1, "space_dock": 1}


@pytest.mark.parametrize(("fighters", "dice"), [(4, [6, 6, 6, 6, 10, 10, 1]), (0, [10, 10, 1])])
def test_son_of_ragh_fires_four_dice_at_fighters(scene, fighters, dice):
    saar = scene.seat("saar", units={"101": "flagship"})
    sol = scene.seat("sol", units={"102": f"carrier, {fighters} fighters"})
    scene.dice(*dice)

    saar.attack("102", with_="flagship")

    assert sol.units("102") == {}
    assert scene.dice_left == []


def test_chaos_mapping_produces_one_unit_even_on_the_turn_of_passing(scene):
    saar = scene.seat("saar", units={"101": "space dock"}, technologies=["Chaos Mapping"])

    saar.play("Chaos Mapping")
    with refused(Rule.PRODUCTION):
        saar.produce("destroyer, fighter")
    saar.produce("cruiser")

    assert saar.units("101") == {"cruiser": 1, "space_dock": 1}
    assert saar.exhausted_planets == ["ragh"]
    assert "pass" in saar.options


@pytest.mark.parametrize(("units", "open_"), [("destroyer", False), ("space dock", True)])
def test_chaos_mapping_closes_asteroid_fields_with_saar_ships(scene, units, open_):
    scene.tiles({"102": ASTEROIDS})
    sol = scene.seat("sol")
    scene.seat("saar", units={"102": units, "103": "destroyer"}, technologies=["Chaos Mapping"])

    sol.choose("tactical_action")

    assert ("102" in sol.options) is open_
    assert "103" in sol.options


def test_raghs_call_clears_a_planet_but_leaves_its_pds(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, notes=["raghs_call/saar"])
    saar = scene.seat("saar", units={"Wellon": "3 infantry, pds"})

    sol.attack("102", with_="carrier, infantry")
    saar.decline("space_cannon")
    sol.land("infantry on Wellon")
    sol.play("raghs_call/saar", "Ragh")
    saar.decline("space_cannon")

    assert saar.units("Ragh") == {"infantry": 3}
    assert "wellon" in sol.planets
    assert "raghs_call/saar" in saar.sheet.notes


def test_raghs_call_is_not_offered_without_saar_ground_forces(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, notes=["raghs_call/saar"])
    scene.seat("saar", planets=["Wellon"])

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry on Wellon")

    assert sol.topic == "end_turn"


@pytest.mark.parametrize(
    "help_", [{"technologies": ["Gravity Drive"]}, {"hand": ["Flank Speed"]}], ids=["technology", "card"]
)
def test_what_speeds_ships_speeds_a_floating_factory(scene, help_):
    saar = scene.seat("saar", units={"201": "space dock"}, **help_)

    saar.activate("102")
    if saar.hand:
        saar.play("Flank Speed")

    assert "space_dock/201" in saar.options


def test_assault_cannon_cannot_be_answered_with_a_floating_factory(scene):
    sol = scene.seat("sol", units={"101": "3 cruisers"}, technologies=["Assault Cannon"])
    saar = scene.seat("saar", units={"102": "space dock, cruiser, carrier"})

    sol.attack("102", with_="3 cruisers")

    assert sorted(saar.options) == ["carrier/102", "cruiser/102"]

import pytest

from data.ti3 import Rule
from tests.engine.ti3.scene import refused


def test_the_books_example_of_one_round(scene):
    sol = scene.seat("sol", units={"201": "3 cruisers, dreadnought"}, counters=(3, 4, 2), activated=["102"])
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "2 fighters, destroyer", "Wellon": "space dock"})
    scene.dice(6, 2, 5, 7, 10, 3, 5)

    sol.attack("101", "3 cruisers, dreadnought")
    sol.decline("retreat")
    assert scene.awaited == {"sol": "casualties"}
    sol.assign(sustain="dreadnought")
    hacan.assign(lose="2 fighters")

    assert (sol.damaged("101"), hacan.units("101")) == ({"dreadnought": 1}, {"destroyer": 1})


def test_the_books_example_of_a_whole_battle(scene):
    xxcha = scene.seat("xxcha", units={"201": "carrier, 2 ground forces, 3 fighters, cruiser"})
    norr = scene.seat("norr", units={"101": "cruiser, 2 destroyers"})
    scene.dice(2, 2, 5, 6, *(6, 8, 3, 5, 10), *(8, 9, 10), *(1, 9), 3)

    xxcha.attack("101", "carrier, cruiser")
    xxcha.load("3 fighters")
    xxcha.assign(lose="3 fighters")
    norr.assign(lose="2 destroyers")

    assert (xxcha.units("101"), norr.units("101")) == ({"carrier": 1, "cruiser": 1, "ground_force": 2}, {})
    assert not scene.dice_left


def test_cargo_dies_with_the_ship_that_it_rides(scene):
    sol = scene.seat("sol", units={"201": "carrier, 2 ground forces, carrier, pds"})
    scene.seat("hacan", units={"101": "cruiser"})
    scene.dice(10, 10, 10)

    sol.attack("101", "2 carriers")
    sol.choose("lose/1xpds")

    assert sol.units("101") == {"carrier": 1, "ground_force": 2}


@pytest.mark.parametrize(("attacker_leaves", "left"), [(True, "sol"), (False, "hacan")])
def test_the_defender_retreats_only_if_the_attacker_stays(scene, attacker_leaves, left):
    sol = scene.seat("sol", units={"201": "cruiser"}, activated=["102"])
    hacan = scene.seat("hacan", units={"101": "cruiser"}, activated=["106"])
    scene.dice(1, 1)

    sol.attack("101", "cruiser")
    assert (sol.options, hacan.options) == (["102"], ["106"])
    hacan.choose("106")
    sol.choose(*["102"] * attacker_leaves)

    assert [unit.owner for unit in scene.game.units.values() if unit.system != "101"] == [left]


@pytest.mark.parametrize(("tile", "survivors"), [("nebula", {}), ("empty", {"cruiser": 1})])
def test_the_defender_of_a_nebula_rolls_at_plus_one(scene, tile, survivors):
    scene.tiles({"101": tile})
    sol = scene.seat("sol", units={"201": "cruiser"})
    scene.seat("hacan", units={"101": "cruiser"})
    scene.dice(7, 6)

    sol.attack("101", "cruiser")

    assert sol.units("101") == survivors


def test_fighters_that_cannot_shoot_in_an_ion_storm_do_not_fight_for_ever(scene):
    scene.tiles({"101": "ion_storm"})
    sol = scene.seat("sol", units={"201": "carrier, fighter"})
    hacan = scene.seat("hacan", units={"101": "carrier, fighter"})
    scene.dice(10, 10)

    sol.attack("101", "carrier")
    sol.load("fighter")
    sol.assign(lose="carrier")
    hacan.assign(lose="carrier")

    assert scene.game.units == {}


@pytest.mark.parametrize(("technologies", "asked"), [(["Deep Space Cannon"], True), ([], False)])
def test_the_books_example_of_a_pds_that_fires_next_door(scene, technologies, asked):
    scene.tiles({"201": "Wellon"})
    norr = scene.seat("norr", units={"Wellon": "pds"}, technologies=technologies)
    scene.seat("xxcha", units={"101": "cruiser"})

    norr.activate("101")

    assert (norr.topic == "fire") is asked


def test_the_books_examples_of_pds_against_a_fleet_and_against_a_landing(scene):
    scene.tiles({"101": "Wellon"})
    norr = scene.seat("norr", units={"201": "dreadnought, carrier, 3 ground forces"})
    xxcha = scene.seat("xxcha", units={"Wellon": "2 pds, ground force, space dock"}, abilities=[])
    scene.agreement(norr=1, xxcha=2)
    scene.dice(6, 5, *(6, 5), *(7, 1), 1)

    norr.attack("101", "dreadnought, carrier")
    xxcha.choose("101", topic="fire")
    norr.assign(sustain="dreadnought")
    assert scene.game.agreements
    norr.land("3 ground forces")

    assert (norr.units("Wellon"), xxcha.units("Wellon")) == ({"ground_force": 2}, {})
    assert (norr.exhausted_planets, scene.game.agreements) == (["wellon"], [])


@pytest.mark.parametrize(
    ("ship", "garrison", "landing", "may"),
    [
        ("dreadnought", "ground force", "ground force", True),
        ("dreadnought", "ground force", "", False),
        ("dreadnought", "ground force, pds", "ground force", False),
        ("war sun", "ground force, pds", "", True),
    ],
)
def test_who_may_bombard(scene, ship, garrison, landing, may):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"101": f"{ship}, carrier, ground force"})
    hacan = scene.seat("hacan", units={"Wellon": garrison})
    scene.dice(10)

    sol.activate("101")
    if hacan.topic == "fire":
        hacan.decline()
    sol.land(landing)
    if sol.topic == "stow":
        sol.decline()

    assert (sol.topic == "bombard") is may


def test_the_defender_keeps_a_planet_on_which_everyone_falls(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, ground force, pds"})
    hacan = scene.seat("hacan", units={"Wellon": "ground force"})
    scene.dice(8, 8)

    sol.activate("101")
    with refused(Rule.PDS):
        sol.land("pds")
    sol.land("ground force, pds")

    assert ("wellon" in hacan.planets, scene.game.units_on("wellon")) == (True, [])


@pytest.mark.parametrize(("fleet", "eliminated"), [("", True), ("cruiser", False)])
def test_a_player_is_eliminated_without_planets_and_units(scene, fleet, eliminated):
    hacan = scene.seat("hacan", units={"304": "carrier, ground force"})
    sol = scene.seat("sol", units={"101": fleet})

    hacan.activate("304")
    hacan.land("ground force")

    assert sol.sheet.eliminated is eliminated

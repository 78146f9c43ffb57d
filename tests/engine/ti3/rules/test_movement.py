import pytest

from data.ti3 import Rule
from tests.engine.ti3.scene import refused


@pytest.mark.parametrize(
    ("ship", "tile", "enemy", "activated", "moves"),
    [
        ("cruiser", "empty", "", [], True),
        ("cruiser", "empty", "", ["101"], True),
        ("dreadnought", "empty", "", [], False),
        ("cruiser", "empty", "", ["201"], False),
        ("cruiser", "supernova", "", [], False),
        ("cruiser", "asteroid_field", "", [], False),
        ("cruiser", "nebula", "", [], False),
        ("cruiser", "ion_storm", "", [], False),
        ("cruiser", "empty", "2 destroyers", [], False),
    ],
)
def test_the_books_example_of_what_stops_a_move(scene, ship, tile, enemy, activated, moves):
    scene.tiles({"101": tile})
    norr = scene.seat("norr", units={"201": ship, "102": "destroyer"}, activated=activated)
    scene.seat("xxcha", units={"101": enemy})

    norr.activate("000")

    assert (f"{ship}/201" in norr.options) is moves


def test_enemy_fighters_do_not_block(scene):
    scene.tiles({"101": "Wellon"})
    norr = scene.seat("norr", units={"201": "cruiser"})
    scene.seat("xxcha", units={"Wellon": "space dock", "101": "2 fighters"})

    norr.attack("000", "cruiser")

    assert norr.units("000") == {"cruiser": 1}


def test_antimass_deflectors_cross_an_asteroid_field_and_never_stop_there(scene):
    scene.tiles({"101": "asteroid_field"})
    norr = scene.seat("norr", units={"201": "cruiser"}, technologies=["Antimass Deflectors"])

    with refused(Rule.SPECIAL_SYSTEMS):
        norr.activate("101")
    norr.choose("000")

    assert norr.options == ["cruiser/201"]


@pytest.mark.parametrize(("system", "options"), [("101", ["cruiser/201"]), ("000", [])])
def test_a_ship_that_leaves_a_nebula_moves_one(scene, system, options):
    scene.tiles({"201": "nebula"})
    norr = scene.seat("norr", units={"201": "cruiser"})
    scene.seat("xxcha")

    norr.activate(system)

    assert norr.options == options


@pytest.mark.parametrize(("far_end", "options"), [("wormhole_beta", ["carrier/201"]), ("wormhole_alpha", [])])
def test_the_books_example_of_a_wormhole(scene, far_end, options):
    scene.tiles({"201": "Quann", "207": far_end})
    norr = scene.seat("norr", units={"201": "carrier"})
    scene.seat("xxcha")

    norr.activate("207")

    assert norr.options == options


def test_no_move_may_exceed_the_fleet_supply(scene):
    norr = scene.seat("norr", units={"101": "3 cruisers", "000": "destroyer"})

    with refused(Rule.FLEET_SUPPLY):
        norr.attack("000", "3 cruisers")


def test_the_books_example_of_a_route_that_decides_what_is_loaded(scene):
    scene.tiles({"202": "Dal Bootha", "101": "Wellon", "102": "Saudor"})
    troops = {"Dal Bootha": "4 ground forces", "Wellon": "ground force", "Saudor": "ground force"}
    norr = scene.seat("norr", units={"202": "carrier", **troops}, activated=["101"], technologies=["XRD Transporters"])

    norr.attack("000", "carrier")
    assert "ground_force/101/wellon" not in norr.options
    norr.load("4 ground forces from Dal Bootha, ground force from Saudor")
    norr.land("5 ground forces")

    assert norr.units("Mecatol Rex") == {"ground_force": 5}
    assert {"dal_bootha", "saudor"} < set(norr.planets)
    assert norr.exhausted_planets == ["mecatol_rex"]


def test_a_ship_loads_along_one_route_only(scene):
    scene.tiles({"101": "Wellon", "102": "Saudor"})
    units = {"202": "carrier", "Wellon": "ground force", "Saudor": "pds"}
    norr = scene.seat("norr", units=units, technologies=["XRD Transporters"])

    norr.attack("000", "carrier")

    with refused(Rule.MOVEMENT):
        norr.load("ground force, pds")


def test_nothing_is_loaded_among_enemy_ships(scene):
    scene.tiles({"101": "Arnor", "201": "Wellon"})
    norr = scene.seat("norr", units={"201": "carrier", "Wellon": "pds", "Arnor": "ground force"})
    scene.seat("xxcha", units={"101": "cruiser"})

    norr.attack("101", "carrier")

    assert norr.options == ["pds/201/wellon"]


@pytest.mark.parametrize(("taken", "left"), [("4 fighters", 3), ("", 3), ("4 fighters, pds", None)])
def test_the_books_example_of_a_dock_and_a_laden_carrier_with_seven_fighters(scene, taken, left):
    sol = scene.seat("sol", units={"301": "carrier, 2 ground forces, 7 fighters", "Jord": "space dock, pds"})
    sol.attack("201", "carrier")

    if left is None:
        with refused(Rule.CAPACITY):
            sol.load(taken)
    else:
        sol.load(taken)
        assert sol.units("301") == {"fighter": left}


def test_a_transfer_moves_both_ways_and_lands_only_on_own_planets(scene):
    scene.tiles({"201": "Arnor"})
    sol = scene.seat("sol", units={"301": "carrier, ground force", "201": "cruiser"}, planets=["Arnor"])

    sol.play("transfer_action")
    sol.move("carrier, cruiser")

    assert (sol.units("301"), sol.options, sol.counters) == ({"cruiser": 1}, ["ground_force/arnor"], (2, 3, 2))
    assert [scene.game.systems[system].counters for system in ("201", "301")] == [["sol"], ["sol"]]


def test_an_enemy_unit_rules_out_a_transfer(scene):
    scene.tiles({"201": "Arnor"})
    sol = scene.seat("sol", units={"301": "carrier", "201": "cruiser"})
    scene.seat("xxcha", units={"Lor": "ground force"})

    with refused(Rule.TRANSFER_ACTION):
        sol.play("transfer_action")


def test_cargo_that_stays_aboard_may_change_ships(scene):
    sol = scene.seat("sol", units={"101": "carrier, 2 ground forces, war sun"})

    sol.activate("101")
    sol.answer({"ground_force/war_sun/2": 2}, "stow")

    assert {scene.game.units[unit.aboard].kind for unit in scene.game.units.values() if unit.aboard} == {"war_sun"}

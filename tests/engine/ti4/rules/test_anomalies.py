"""Rules 8, 11, 33, 57 and 77."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.rules.landmarks import ASTEROIDS, EMPTY, HIT, MISS, NEBULA, RIFT, SUPERNOVA


@pytest.mark.parametrize(
    ("tile", "enters", "crosses"),
    [
        (EMPTY, True, True),
        (RIFT, True, True),
        (NEBULA, True, False),
        (ASTEROIDS, False, False),
        (SUPERNOVA, False, False),
    ],
)
@pytest.mark.parametrize("target", ["101", "000"])
def test_what_a_ship_may_enter_and_cross(scene, tile, enters, crosses, target):
    """11.1, 57.1 and 77.1."""
    scene.tiles({"101": tile})
    hacan = scene.seat("hacan", units={"201": "dreadnought"}, technologies=["Dreadnought II"])

    hacan.activate(target)

    assert (hacan.topic == "move") is (enters if target == "101" else crosses)


def test_a_ship_in_a_supernova_may_leave_it(scene):
    scene.tiles({"101": SUPERNOVA})
    hacan = scene.seat("hacan", units={"101": "carrier"})

    hacan.attack("102", with_="carrier")

    assert hacan.units("102") == {"carrier": 1}


@pytest.mark.parametrize(("technologies", "reaches"), [([], False), (["Gravity Drive"], True)])
def test_a_ship_that_starts_in_a_nebula_has_a_move_of_one_that_can_be_raised(scene, technologies, reaches):
    """57.2."""
    scene.tiles({"201": NEBULA})
    hacan = scene.seat("hacan", units={"201": "cruiser"}, technologies=technologies)

    hacan.activate("000")

    assert (hacan.topic == "move") is reaches


@pytest.mark.parametrize(("tile", "survivors"), [(NEBULA, (0, 1)), (EMPTY, (1, 0))])
def test_a_nebula_adds_one_to_the_defenders_dice_alone(scene, tile, survivors):
    """9, 54.2, 57.3 and 84."""
    scene.tiles({"102": tile})
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": "cruiser"})
    scene.dice(6, 6, HIT, MISS)

    hacan.attack("102", with_="cruiser")

    assert (len(hacan.units("102")), len(muaat.units("102"))) == survivors


def test_a_nebula_does_not_help_a_barrage(scene):
    """41.1 and 57.3."""
    scene.tiles({"102": NEBULA})
    hacan = scene.seat("hacan", units={"101": "carrier, fighter"})
    scene.seat("muaat", units={"102": "destroyer"})
    scene.dice(8, 8, HIT, MISS, MISS)

    hacan.attack("102", with_="carrier, fighter")

    assert hacan.units("102") == {"carrier": 1, "fighter": 1}


@pytest.mark.parametrize("origin", ["101", "201"])
@pytest.mark.parametrize(("face", "arrived"), [(3, {}), (4, {"carrier": 1, "fighter": 1, "infantry": 2})])
def test_leaving_a_rift_adds_a_move_and_costs_the_ship_and_its_cargo_on_one_to_three(scene, origin, face, arrived):
    """33.1, 33.2 and 83.1: one die, for the carrier alone."""
    scene.tiles({"101": RIFT})
    hacan = scene.seat("hacan", units={origin: "carrier, fighter, 2 infantry"})
    target = "104" if origin == "101" else "000"
    scene.dice(face)

    hacan.attack(target, with_="carrier, fighter, 2 infantry")

    assert (hacan.units(target), hacan.units(origin)) == (arrived, {})
    assert scene.dice_left == []


def test_entering_a_rift_gives_no_move_and_needs_no_roll(scene):
    scene.tiles({"101": RIFT})
    hacan = scene.seat("hacan", units={"201": "carrier", "301": "dreadnought"})
    hacan.activate("101")

    with refused(Rule.MOVEMENT):
        hacan.move("dreadnought")
    hacan.move("carrier")

    assert hacan.units("101") == {"carrier": 1}


def test_a_ship_that_can_avoid_the_rift_does(scene):
    scene.tiles({"101": RIFT})
    hacan = scene.seat("hacan", units={"201": "cruiser, carrier"})
    scene.dice(MISS)

    hacan.attack("102", with_="cruiser, carrier")

    assert hacan.units("102") == {"cruiser": 1}


def test_infantry_that_the_rift_takes_are_not_destroyed(scene):
    """33.2 and 89: destroyed, an upgraded infantry would roll to come back."""
    scene.tiles({"101": RIFT})
    hacan = scene.seat("hacan", units={"101": "carrier, infantry"}, technologies=["Infantry II"])
    scene.dice(MISS, HIT)

    hacan.attack("102", with_="carrier, infantry")

    assert (scene.game.units_of("hacan"), scene.dice_left) == ([], [HIT])


@pytest.mark.parametrize(("face", "waiting"), [(3, {"infantry": 1}), (4, {})])
def test_cargo_beyond_the_rift_stays_if_its_ship_never_comes(scene, face, waiting):
    """33.2 and 83.1."""
    scene.tiles({"201": RIFT, "101": "Wellon"})
    hacan = scene.seat("hacan", units={"201": "carrier, infantry", "Wellon": "infantry"})
    scene.dice(face)

    hacan.attack("000", with_="carrier, 2 infantry")

    assert (hacan.units("201"), hacan.units("Wellon")) == ({}, waiting)


def test_a_ship_rolls_each_time_it_leaves_a_rift(scene):
    """33.1 and 33.2."""
    scene.tiles({"201": RIFT, "101": RIFT})
    hacan = scene.seat("hacan", units={"201": "2 carriers"})
    scene.dice(4, 3, 4, 4)

    hacan.attack("104", with_="2 carriers")

    assert (hacan.units("104"), scene.dice_left) == ({"carrier": 1}, [])


def test_the_player_says_which_ship_carries_what_through_a_rift(scene):
    """43.4."""
    scene.tiles({"101": RIFT})
    hacan = scene.seat("hacan", units={"101": "2 carriers, 3 fighters, 3 infantry"})
    scene.dice(MISS, HIT)
    hacan.attack("102", with_="2 carriers, 3 fighters, 3 infantry")

    with refused(Rule.TRANSPORT):
        hacan.pick_units("fighter", "load")
    hacan.pick_units("2 fighters", "load")

    assert hacan.units("102") == {"carrier": 1, "fighter": 1, "infantry": 3}


def test_a_ship_lost_in_a_rift_does_not_count_against_the_fleet_pool(scene):
    """28.1 and 33.2."""
    scene.tiles({"101": RIFT})
    hacan = scene.seat("hacan", units={"101": "cruiser", "102": "carrier"}, tokens=(3, 1, 2))
    scene.dice(MISS)

    hacan.attack("102", with_="cruiser")

    assert (hacan.topic, hacan.units("102")) == ("end_turn", {"carrier": 1})

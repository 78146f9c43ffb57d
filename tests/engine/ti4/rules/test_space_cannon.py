"""Rules 15.6, 25.3, 58.1, 87 and 88.2."""

import pytest

from engine.ti4.rules.roles import ships_in
from tests.engine.ti4.rules.landmarks import ALPHA, HIT, MISS


@pytest.fixture(autouse=True)
def planets(scene):
    scene.tiles({"102": "Arnor", "103": "Wellon"})


@pytest.mark.parametrize(("dice", "left"), [((6, 6), {}), ((6, 5), {"cruiser": 1}), ((5, 5), {"cruiser": 2})])
def test_every_cannon_in_the_system_fires_at_the_ships_that_arrive(scene, dice, left):
    """15.6, 58.1, 87.1, 87.3 and 87.5."""
    hacan = scene.seat("hacan", units={"101": "2 cruisers"})
    muaat = scene.seat("muaat", units={"Arnor": "pds", "Lor": "pds"})
    scene.dice(*dice)

    hacan.attack("102", with_="2 cruisers")
    muaat.choose("hacan", topic="space_cannon")

    assert (hacan.units("102"), scene.dice_left) == (left, [])


def test_fire_may_be_held(scene):
    """87.2."""
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"Arnor": "pds"})

    hacan.attack("102", with_="cruiser")
    muaat.decline("space_cannon")

    assert (hacan.units("102"), hacan.topic) == ({"cruiser": 1}, "end_turn")


@pytest.mark.parametrize(("units", "fires"), [({"102": "cruiser"}, True), ({}, False)])
def test_cannons_fire_though_nothing_has_moved_if_they_have_a_target(scene, units, fires):
    """87.4."""
    hacan = scene.seat("hacan", units=units)
    muaat = scene.seat("muaat", units={"Arnor": "pds"})

    hacan.activate("102")

    assert (muaat.topic == "space_cannon") is fires


def test_ships_that_fly_past_are_not_fired_at(scene):
    """87.2."""
    hacan = scene.seat("hacan", units={"203": "cruiser"})
    scene.seat("muaat", units={"Arnor": "pds"})

    hacan.attack("000", with_="cruiser")

    assert scene.awaited == {"hacan": "end_turn"}


def test_the_active_player_fires_first_and_the_others_clockwise(scene):
    """87.2 and 87.5."""
    hacan = scene.seat("hacan", units={"101": "cruiser", "Arnor": "pds"})
    muaat = scene.seat("muaat", units={"102": "carrier", "Lor": "pds"}, strategy_cards=["Imperial"])
    sol = scene.seat("sol", units={"Wellon": "pds"}, technologies=["PDS II"])
    scene.dice(HIT, MISS, HIT)
    hacan.attack("102", with_="cruiser")

    assert [player.options for player in (hacan, muaat, sol)] == [["muaat"], ["hacan"], ["hacan"]]
    for player in (sol, muaat, hacan):
        player.take_suggestion()

    assert [line.split()[0] for line in scene.log().splitlines() if " rolls " in line] == ["Hacan", "Muaat", "Sol"]
    assert ships_in(scene.game, "102") == []


@pytest.mark.parametrize(("technologies", "fires"), [([], False), (["PDS II"], True)])
@pytest.mark.parametrize(("planet", "target"), [("Wellon", "102"), ("Lodor", "202")])
def test_only_a_deep_space_cannon_reaches_next_door_and_through_wormholes(scene, technologies, fires, planet, target):
    """87.3 and 88.2."""
    scene.tiles({"202": ALPHA, "208": "Lodor"})
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={planet: "pds"}, technologies=technologies)

    hacan.attack(target, with_="cruiser")

    assert (muaat.topic == "space_cannon") is fires


@pytest.mark.parametrize(("deflected", "survives"), [("hacan", True), ("muaat", False)])
def test_a_third_player_fires_at_the_active_player_whose_deflectors_count(scene, deflected, survives):
    """87.5."""
    deflectors = {deflected: ["Antimass Deflectors"]}
    hacan = scene.seat("hacan", units={"101": "cruiser"}, technologies=deflectors.get("hacan", []))
    scene.seat("muaat", units={"102": "carrier"}, technologies=deflectors.get("muaat", []))
    sol = scene.seat("sol", units={"Wellon": "pds"}, technologies=["PDS II"])
    scene.dice(5, HIT, MISS)
    hacan.attack("102", with_="cruiser")

    assert sol.options == ["hacan"]
    sol.choose("hacan")

    assert bool(hacan.units("102")) is survives


def test_cannon_hits_can_be_sustained_and_never_fall_on_troops_aboard(scene):
    """66.4 and 87.5."""
    hacan = scene.seat("hacan", units={"101": "dreadnought, infantry"})
    muaat = scene.seat("muaat", units={"Arnor": "pds"})
    scene.dice(HIT)
    hacan.attack("102", with_="dreadnought, infantry")
    muaat.choose("hacan")

    assert hacan.options == ["dreadnought/sustain", "dreadnought/lose"]
    hacan.sustain("dreadnought")

    assert hacan.damaged("102") == {"dreadnought": 1}


def test_a_bonus_to_combat_rolls_does_not_help_a_cannon(scene):
    """87.3."""
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    sardakk = scene.seat("sardakk", units={"Arnor": "pds"})
    scene.dice(5)

    hacan.attack("102", with_="cruiser")
    sardakk.choose("hacan")

    assert hacan.units("102") == {"cruiser": 1}


def test_only_the_cannons_on_a_planet_fire_at_a_landing_and_only_at_those_who_land_there(scene):
    """25.3 and 87.6 to 87.8."""
    hacan = scene.seat("hacan", units={"101": "carrier, 4 infantry"})
    muaat = scene.seat("muaat", units={"Arnor": "2 pds", "Wellon": "pds"}, planets=["Lor"], technologies=["PDS II"])
    scene.dice(HIT, HIT)
    hacan.attack("102", with_="carrier, 4 infantry")
    muaat.decline("space_cannon")

    hacan.land("infantry on Arnor, 2 infantry on Lor")
    muaat.choose("hacan", topic="space_cannon")

    assert [hacan.units(place).get("infantry") for place in ("Arnor", "Lor", "102")] == [None, 2, 1]
    assert (muaat.units("Arnor"), "arnor" in muaat.planets) == ({"pds": 2}, True)


def test_the_invader_orders_the_cannons_and_all_fire_before_any_combat(scene):
    """25.3."""
    hacan = scene.seat("hacan", units={"101": "carrier, 4 infantry"})
    muaat = scene.seat("muaat", units={"Arnor": "pds, infantry", "Lor": "pds, infantry"})
    scene.dice(HIT, MISS)
    hacan.attack("102", with_="carrier, 4 infantry")
    muaat.decline("space_cannon")
    hacan.land("2 infantry on Arnor, 2 infantry on Lor")

    hacan.choose("Lor", topic="next_planet")
    muaat.choose("hacan")
    muaat.choose("hacan")

    assert (hacan.units("Arnor"), hacan.units("Lor")) == ({"infantry": 2}, {"infantry": 1})
    assert hacan.topic == "next_planet"

"""Rules 19, 30.3, 43 and 83."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.rules.landmarks import HIT, MISS


def test_a_ship_carries_any_mix_up_to_its_capacity_and_keeps_it_in_space(scene):
    """15.4, 19.2, 43.1, 83 and 83.2."""
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "carrier, cruiser, 2 fighters", "Wellon": "8 infantry"})
    hacan.activate("102")

    for too_much in ("carrier, 2 fighters, 3 infantry", "cruiser, infantry", "fighter"):
        with refused(Rule.CAPACITY):
            hacan.move(too_much)
    hacan.move("carrier, 2 fighters, 2 infantry")

    assert hacan.units("102") == {"carrier": 1, "fighter": 2, "infantry": 2}
    assert hacan.units("Wellon") == {"infantry": 6}


@pytest.mark.parametrize(("activated", "loadable"), [([], True), (["101"], False)])
def test_cargo_is_picked_up_on_the_way_unless_a_token_lies_there(scene, activated, loadable):
    """83.1 and 83.3."""
    scene.tiles({"101": "Wellon", "202": "Saudor"})
    units = {"201": "carrier", "Wellon": "infantry", "Saudor": "infantry"}
    hacan = scene.seat("hacan", units=units, technologies=["Carrier II"], activated=activated)

    hacan.activate("000")

    assert set(hacan.options) == ({"carrier/201", "infantry/101/wellon"} if loadable else {"carrier/201"})


def test_one_ship_takes_one_way(scene):
    """15.3 and 83.1."""
    scene.tiles({"101": "Wellon", "202": "Saudor"})
    units = {"201": "2 carriers", "Wellon": "infantry", "Saudor": "infantry"}
    hacan = scene.seat("hacan", units=units, technologies=["Carrier II"])
    hacan.activate("102")

    with refused(Rule.TRANSPORT):
        hacan.move("carrier, 2 infantry")
    hacan.move("2 carriers, 2 infantry")

    assert hacan.units("102") == {"carrier": 2, "infantry": 2}


def test_spare_room_on_a_ship_that_does_not_pass_is_no_use(scene):
    """83.1."""
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "dreadnought", "Wellon": "2 infantry", "103": "carrier"})
    hacan.activate("102")

    with refused(Rule.TRANSPORT):
        hacan.move("dreadnought, carrier, 2 infantry")


@pytest.mark.parametrize(("origin", "technologies"), [("101", []), ("102", ["Carrier II"])])
def test_a_ship_that_moves_takes_troops_from_one_planet_of_the_active_system_to_another(scene, origin, technologies):
    """83.1, 83.3 and 83.4."""
    scene.tiles({"102": "Arnor"})
    hacan = scene.seat("hacan", units={origin: "carrier", "Arnor": "2 infantry"}, technologies=technologies)

    hacan.attack("102", with_="carrier, infantry")
    hacan.land("infantry on Lor")

    assert (hacan.units("Arnor"), hacan.units("Lor")) == ({"infantry": 1}, {"infantry": 1})


def test_a_ship_that_stays_lifts_nothing_where_there_is_no_other_planet(scene):
    """83.1."""
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"102": "carrier", "Wellon": "2 infantry"})

    hacan.activate("102")

    assert hacan.topic == "end_turn"


def test_structures_are_neither_moved_nor_carried(scene):
    """30.3."""
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "carrier", "Wellon": "pds, space dock"})
    hacan.activate("102")

    for structure in ("pds", "space dock"):
        with refused(Rule.STRUCTURES):
            hacan.move(f"carrier, {structure}")


def test_a_fighter_cannot_fly_part_of_the_way_to_meet_a_carrier(scene):
    hacan = scene.seat("hacan", units={"301": "fighter", "101": "carrier"}, technologies=["Fighter II"])

    hacan.activate("000")

    assert hacan.options == ["carrier/101"]


def test_what_is_left_in_space_without_capacity_is_destroyed_at_the_owners_choice(scene):
    """19.1, 19.3, 43.2 and 43.3."""
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "carrier, dreadnought, 2 fighters, infantry", "Wellon": "20 infantry"})

    hacan.attack("102", with_="carrier")
    hacan.pick_units("fighter, infantry", "give_up_units")

    assert hacan.units("101") == {"dreadnought": 1, "fighter": 1}
    assert hacan.units("Wellon") == {"infantry": 20}


def test_a_space_dock_keeps_three_fighters_and_no_infantry(scene):
    """43.3."""
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "carrier, 4 fighters, infantry", "Wellon": "space dock"})

    hacan.attack("102", with_="carrier")
    hacan.pick_units("fighter, infantry", "give_up_units")

    assert hacan.units("101") == {"fighter": 3}


def test_fighters_need_no_capacity_until_they_have_won(scene):
    """43.3 and 63.10."""
    hacan = scene.seat("hacan", units={"101": "carrier, 2 fighters, infantry"})
    scene.seat("muaat", units={"102": "cruiser"})
    scene.dice(MISS, MISS, MISS, HIT, MISS, HIT, MISS)

    hacan.attack("102", with_="carrier, 2 fighters, infantry")
    hacan.lose("carrier")

    assert "Hacan wins the combat" in scene.log()
    assert (hacan.units("102"), scene.dice_left) == ({}, [])


def test_capacity_lost_to_a_space_cannon_counts_before_the_combat(scene):
    """43.3."""
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "carrier, 2 fighters"})
    muaat = scene.seat("muaat", units={"102": "cruiser", "Wellon": "pds"})
    scene.dice(HIT)

    hacan.attack("102", with_="carrier, 2 fighters")
    muaat.choose("hacan")
    hacan.lose("carrier")

    assert (hacan.topic, hacan.units("102")) == ("end_turn", {})
    assert "Space combat" not in scene.log()

"""The leaders and the mech of the L1Z1X Mindnet."""

import pytest

from data.ti4 import Rule
from tests.actor import refused

RIFT, NEBULA, SUPERNOVA, ASTEROIDS = 41, 42, 43, 44


@pytest.mark.parametrize(("accepts", "garrison"), [(True, {"mech": 1}), (False, {"infantry": 1})])
def test_i48s_lets_the_active_player_replace_an_infantry_with_a_mech(scene, accepts, garrison):
    sol = scene.seat("sol", units={"Jord": "infantry"})
    l1z1x = scene.seat("l1z1x", leaders=["I48S"])

    sol.activate("301")
    l1z1x.play("I48S")
    sol.answer(sol.question.suggest() if accepts else {})

    assert sol.units("Jord") == garrison


def test_i48s_takes_a_mech_off_the_board_if_none_is_left(scene):
    l1z1x = scene.seat("l1z1x", units={"zero_zero_zero": "infantry", "101": "carrier, 4 mechs"}, leaders=["I48S"])

    l1z1x.activate("301")
    l1z1x.play("I48S")

    assert (l1z1x.units("zero_zero_zero"), l1z1x.units("101")["mech"]) == ({"mech": 1}, 3)


def test_i48s_is_not_for_infantry_that_has_yet_to_come(scene):
    l1z1x = scene.seat("l1z1x", units={"101": "carrier, infantry"}, leaders=["I48S"])

    l1z1x.activate("102")

    assert l1z1x.topic == "move"


@pytest.mark.parametrize(("dreadnoughts", "topic"), [(2, "bombard"), (1, "end_turn")])
def test_2ram_unlocks_with_four_dreadnoughts_and_bombards_through_a_shield(scene, dreadnoughts, topic):
    scene.tiles({"102": "Wellon"})
    l1z1x = scene.seat(
        "l1z1x", units={"101": "2 dreadnoughts", "301": f"{dreadnoughts} dreadnoughts"}, locked=["two_ram"]
    )
    hacan = scene.seat("hacan", units={"Wellon": "infantry, pds"})

    l1z1x.attack("102", with_="dreadnought from 101")
    hacan.decline("space_cannon")

    assert l1z1x.topic == topic


def test_2ram_leaves_the_shield_for_magen_defense_grid(scene):
    scene.tiles({"102": "Wellon"})
    l1z1x = scene.seat("l1z1x", units={"101": "carrier, infantry"}, leaders=["two_ram"])
    hacan = scene.seat("hacan", units={"Wellon": "infantry, pds"}, technologies=["Magen Defense Grid"])

    l1z1x.attack("102", with_="carrier, infantry")
    hacan.decline("space_cannon")
    l1z1x.land("infantry on Wellon")
    hacan.decline("space_cannon")

    assert hacan.can_play("Magen Defense Grid")


def test_the_helmsman_gathers_ships_from_anywhere_with_the_cargo_that_no_token_pins(scene):
    fleets = {"301": "flagship, cruiser", "zero_zero_zero": "2 infantry", "101": "dreadnought, fighter"}
    l1z1x = scene.seat("l1z1x", units=fleets, activated=["101"], leaders=["The Helmsman"])

    l1z1x.play("The Helmsman", "207")
    assert set(l1z1x.options) == {"flagship/301", "dreadnought/101", "infantry/301/zero_zero_zero"}
    with refused(Rule.TRANSPORT):
        l1z1x.pick_units("dreadnought, infantry")
    l1z1x.pick_units("flagship, dreadnought, 2 infantry")

    assert l1z1x.units("207") == {"flagship": 1, "dreadnought": 1, "infantry": 2}
    assert (l1z1x.units("101"), scene.game.systems["207"].tokens) == ({}, [])


@pytest.mark.parametrize(("technologies", "open_to_it"), [([], set()), (["Antimass Deflectors"], {"104"})])
def test_the_helmsman_shuns_anomalies_and_the_ships_of_others(scene, technologies, open_to_it):
    scene.tiles({"102": NEBULA, "103": SUPERNOVA, "104": ASTEROIDS})
    l1z1x = scene.seat("l1z1x", units={"101": "dreadnought"}, technologies=technologies, leaders=["The Helmsman"])
    scene.seat("hacan", units={"105": "cruiser"})

    l1z1x.play("The Helmsman")

    assert {"101", "102", "103", "104", "105"}.intersection(l1z1x.options) == open_to_it


def test_the_helmsman_rolls_for_a_gravity_rift_and_opens_the_nexus(scene):
    scene.tiles({"101": RIFT, "901": 82})
    l1z1x = scene.seat("l1z1x", units={"101": "2 dreadnoughts"}, leaders=["The Helmsman"])
    scene.dice(3, 4)

    l1z1x.play("The Helmsman", "901")
    l1z1x.pick_units("2 dreadnoughts")

    assert (l1z1x.units("901"), scene.game.systems["901"].flipped) == ({"dreadnought": 1}, True)


def test_the_annihilator_bombards_before_it_lands(scene):
    scene.tiles({"102": "Wellon"})
    l1z1x = scene.seat("l1z1x", units={"101": "carrier, mech"})
    hacan = scene.seat("hacan", units={"Wellon": "infantry"})
    scene.dice(8)

    l1z1x.attack("102", with_="carrier, mech")
    l1z1x.take_suggestion("bombard")

    assert hacan.units("Wellon") == {}


@pytest.mark.parametrize(("planet", "dice", "harrows"), [("Lor", (1, 1), True), ("Arnor", (1, 1, 1, 10, 1, 1), False)])
def test_the_annihilator_joins_in_harrow_only_from_outside_the_combat(scene, planet, dice, harrows):
    scene.tiles({"102": "Arnor"})
    l1z1x = scene.seat("l1z1x", units={"101": "carrier, mech, infantry"})
    scene.seat("hacan", units={"Arnor": "infantry"})
    scene.dice(*dice)

    l1z1x.attack("102", with_="carrier, mech, infantry")
    l1z1x.decline("bombard")
    l1z1x.land(f"infantry on Arnor, mech on {planet}")

    assert l1z1x.can_play("Harrow") is harrows

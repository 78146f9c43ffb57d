import pytest

from data.ti4 import Rule
from tests.actor import refused


def test_flank_speed_adds_one_move_and_cannot_be_doubled(scene):
    sol = scene.seat("sol", units={"301": "carrier", "201": "dreadnought"}, hand=["Flank Speed"] * 2)

    sol.activate("000")
    sol.play("Flank Speed")

    assert (sol.topic, sol.options) == ("move", ["dreadnought/201"])


def test_flank_speed_is_not_for_the_activation_of_another_player(scene):
    sol = scene.seat("sol")
    scene.seat("hacan", units={"304": "cruiser"}, hand=["Flank Speed", "Lost Star Chart", "In The Silence Of Space"])

    sol.activate("101")

    assert scene.awaited == {"sol": "end_turn"}


@pytest.mark.parametrize("beyond", [39, 40])
def test_lost_star_chart_joins_wormholes_for_one_action_even_under_a_travel_ban(scene, beyond):
    scene.tiles({"201": 39, "207": beyond})
    scene.law("Enforced Travel Ban")
    sol = scene.seat("sol", units={"201": "carrier"}, hand=["Lost Star Chart"])

    sol.activate("207")
    sol.play("Lost Star Chart")
    sol.move("carrier")

    assert sol.units("207") == {"carrier": 1}
    assert scene.game.effects == []


def test_in_the_silence_of_space_lets_the_ships_of_one_system_pass_a_fleet(scene):
    sol = scene.seat("sol", units={"301": "cruiser", "318": "destroyer"}, hand=["In The Silence Of Space"])
    scene.seat("hacan", units={"201": "fighter, carrier", "212": "carrier"})

    sol.activate("101")
    sol.play("In The Silence Of Space", "301")

    with refused(Rule.MOVEMENT):
        sol.move("destroyer")
    sol.move("cruiser")
    assert sol.units("101") == {"cruiser": 1}


def test_upgrade_turns_a_cruiser_in_the_activated_system_into_a_dreadnought(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Upgrade"])

    sol.activate("101")
    sol.play("Upgrade")

    assert sol.units("101") == {"dreadnought": 1, "cruiser": 1}


def test_upgrade_is_not_for_a_cruiser_that_has_yet_to_arrive(scene):
    sol = scene.seat("sol", units={"101": "carrier", "102": "cruiser"}, hand=["Upgrade"])

    sol.activate("101")

    assert not sol.can_play("Upgrade")


def test_upgrade_takes_a_dreadnought_off_the_board_when_none_is_left(scene):
    fleets = {"101": "cruiser", "307": "2 damaged dreadnoughts", "310": "3 dreadnoughts"}
    sol = scene.seat("sol", units=fleets, activated=["310"], hand=["Upgrade"])

    sol.activate("101")
    sol.play("Upgrade")

    assert sol.units("101") == sol.units("307") == {"dreadnought": 1}
    assert sol.damaged("101") == {}


def test_experimental_battlestation_fires_three_dice_in_one_roll_with_the_pds(scene):
    scene.tiles({"102": "Wellon", "103": "Saudor"})
    sol = scene.seat("sol", units={"101": "2 destroyers", "102": "destroyer"})
    hacan = scene.seat("hacan", units={"Wellon": "pds", "Saudor": "space dock"}, hand=["Experimental Battlestation"])
    scene.dice(5, 4, 5, 5)

    sol.attack("102", with_="2 destroyers")
    hacan.play("Experimental Battlestation")
    hacan.take_suggestion("space_cannon")

    assert sol.units("102") == {"destroyer": 1}
    assert scene.log().count("rolls for space cannon") == 1
    assert scene.dice_left == []


@pytest.mark.parametrize(("dock", "moving"), [("Wellon", ""), ("Hercant", "cruiser")])
def test_experimental_battlestation_needs_a_dock_in_range_and_a_ship_that_arrives(scene, dock, moving):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser", "102": "destroyer"})
    scene.seat("hacan", units={dock: "space dock"}, hand=["Experimental Battlestation"])

    sol.attack("102", with_=moving)

    assert scene.awaited == {"sol": "end_turn"}


def test_maneuvering_jets_cancels_one_hit_of_a_space_cannon_roll_and_no_second(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Maneuvering Jets"] * 2)
    hacan = scene.seat("hacan", units={"Wellon": "2 pds"})
    scene.dice(10, 10)

    sol.attack("102", with_="2 cruisers")
    hacan.take_suggestion("space_cannon")
    sol.play("Maneuvering Jets")

    assert (sol.units("102"), sol.topic) == ({"cruiser": 1}, "end_turn")


def test_maneuvering_jets_also_shields_a_landing_but_not_from_the_combat(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, hand=["Maneuvering Jets"] * 2)
    hacan = scene.seat("hacan", units={"Wellon": "pds, infantry"})
    scene.dice(10, 1, 10)

    sol.attack("102", with_="carrier, infantry")
    hacan.decline("space_cannon")
    sol.land("infantry")
    hacan.take_suggestion("space_cannon")
    sol.play("Maneuvering Jets")

    assert scene.dice_left == []
    assert (sol.units("Wellon"), sol.topic) == ({}, "end_turn")


@pytest.mark.parametrize(("face", "left"), [(8, {"infantry": 1}), (9, {})])
def test_bunker_takes_four_off_bombardment(scene, face, left):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "dreadnought"})
    hacan = scene.seat("hacan", units={"Wellon": "infantry"}, hand=["Bunker"])
    scene.dice(face)

    sol.attack("102", with_="dreadnought")
    hacan.play("Bunker")
    sol.take_suggestion("bombard")

    assert hacan.units("Wellon") == left


def test_disable_takes_shield_and_cannon_from_the_pds_and_gives_bunker_its_cue(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "dreadnought, infantry"}, hand=["Disable"])
    hacan = scene.seat("hacan", units={"Wellon": "pds, infantry"}, hand=["Bunker"])
    scene.dice(10)

    sol.attack("102", with_="dreadnought, infantry")
    hacan.decline("space_cannon")
    assert scene.awaited == {"sol": "react"}
    sol.play("Disable")
    hacan.play("Bunker")
    sol.take_suggestion("bombard")
    sol.land("infantry")

    assert "wellon" in sol.planets


def test_disable_needs_a_pds_to_disable(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, hand=["Disable"])
    scene.seat("hacan", units={"Wellon": "infantry"})

    sol.attack("102", with_="carrier, infantry")

    assert sol.topic == "land"


def test_parley_sends_back_the_invaders_of_one_planet(scene):
    scene.tiles({"102": "Arnor"})
    sol = scene.seat("sol", units={"101": "carrier, 3 infantry"})
    hacan = scene.seat("hacan", planets=["Arnor", "Lor"], hand=["Parley"])

    sol.attack("102", with_="carrier, 3 infantry")
    sol.land("2 infantry on Arnor, infantry on Lor")
    hacan.play("Parley", "Arnor")

    assert sol.units("102") == {"carrier": 1, "infantry": 2}
    assert ("arnor" in hacan.planets, "lor" in sol.planets) == (True, True)


def test_parley_and_infiltrate_are_not_for_a_landing_on_a_free_planet(scene):
    scene.tiles({"102": "Arnor"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, hand=["Parley", "Infiltrate"])
    scene.seat("hacan", planets=["Lor"], hand=["Parley", "Reparations"])

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry on Arnor")

    assert scene.awaited == {"sol": "end_turn"}


def test_fire_team_rerolls_ground_combat_dice_with_their_modifiers(scene):
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "carrier, infantry"}, hand=["Fire Team", "Morale Boost"])
    scene.seat("letnev", units={"Wellon": "infantry"})
    scene.dice(1, 7, 1)

    hacan.attack("102", with_="carrier, infantry")
    hacan.land("infantry")
    hacan.play("Morale Boost")
    hacan.play("Fire Team")
    hacan.take_suggestion("reroll")

    assert "wellon" in hacan.planets


def test_fire_team_is_not_for_space_combat(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Fire Team"])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(1, 10)

    sol.attack("102", with_="cruiser")

    assert sol.topic == "end_turn"


def test_infiltrate_takes_over_the_structures_and_the_dock_produces(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, hand=["Infiltrate"])
    hacan = scene.seat("hacan", units={"Wellon": "2 pds, space dock"})

    sol.attack("102", with_="carrier, infantry")
    hacan.decline("space_cannon")
    sol.land("infantry")
    hacan.decline("space_cannon")
    sol.play("Infiltrate")

    assert (sol.units("Wellon"), hacan.units("Wellon")) == ({"infantry": 1, "pds": 2, "space_dock": 1}, {})
    assert sol.topic == "produce"


def invade_wellon(scene, *, sol_exhausted, hacan_exhausted):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, exhausted=sol_exhausted)
    hacan = scene.seat("hacan", planets=["Wellon"], exhausted=hacan_exhausted, hand=["Reparations"])

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry")
    return sol, hacan


@pytest.mark.parametrize(("theirs", "own"), [([], ["Arretze"]), (["Jord"], ["Arretze"]), ([], [])])
def test_reparations_exhausts_and_readies_as_far_as_it_can(scene, theirs, own):
    sol, hacan = invade_wellon(scene, sol_exhausted=theirs, hacan_exhausted=own)

    hacan.play("Reparations")

    assert (set(sol.exhausted_planets), hacan.exhausted_planets) == ({"jord", "wellon"}, [])


def test_reparations_needs_a_planet_to_exhaust_or_to_ready(scene):
    invade_wellon(scene, sol_exhausted=["Jord"], hacan_exhausted=[])

    assert scene.awaited == {"sol": "end_turn"}

"""What the rules reference 2.0 changes, each beside the base game."""

import pytest

from data.ti4 import Rule
from tests.actor import refused

BASE, POK = (), ("pok",)


@pytest.mark.parametrize(("sets", "dice_left"), [(BASE, []), (POK, [10])])
def test_infantry_without_capacity_are_removed_and_not_destroyed(scene, sets, dice_left):
    """Infantry II rolls only if it is destroyed."""
    scene.sets = sets
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "carrier, infantry"}, technologies=["Infantry II"])
    scene.dice(10, 1, 10)

    sol.attack("102", with_="cruiser")

    assert (hacan.units("102"), scene.dice_left) == ({}, dice_left)


@pytest.mark.parametrize(("sets", "dice_left"), [(BASE, []), (POK, [10])])
def test_infantry_left_behind_in_a_retreat_are_removed_and_not_destroyed(scene, sets, dice_left):
    scene.sets = sets
    sol = scene.seat("sol", units={"101": "cruiser"})
    fleets = {"102": "cruiser, carrier, infantry", "103": "destroyer"}
    hacan = scene.seat("hacan", units=fleets, technologies=["Infantry II"])
    scene.dice(10, 1, 1, 10)

    sol.attack("102", with_="cruiser")
    hacan.choose("retreat")
    hacan.lose("carrier")

    assert hacan.units("103") == {"cruiser": 1, "destroyer": 1}
    assert (hacan.units("102"), scene.dice_left) == ({}, dice_left)


def full_factory(scene):
    saar = scene.seat("saar", units={"101": "space dock, 4 fighters"})
    saar.activate("101")
    return saar


def test_infantry_can_be_produced_in_space_in_place_of_fighters(scene):
    saar = full_factory(scene)

    saar.produce("2 infantry")
    saar.pick_units("2 fighters")

    assert saar.units("101") == {"space_dock": 1, "fighter": 2, "infantry": 2}


def test_in_the_base_game_they_need_capacity_beforehand(scene):
    scene.sets = BASE
    saar = full_factory(scene)

    with refused(Rule.PRODUCTION):
        saar.produce("2 infantry")


@pytest.mark.parametrize(("sets", "still_exhausted"), [(BASE, {"lodor"}), (POK, set())])
def test_diplomacy_readies_any_two_planets(scene, sets, still_exhausted):
    scene.sets = sets
    scene.tiles({"101": "Lodor"})
    sol = scene.seat("sol", planets=["Lodor"], exhausted=["Jord", "Lodor"], strategy_cards=["Diplomacy"])

    sol.play("Diplomacy", "301")
    scene.play_on()

    assert set(sol.exhausted_planets) == still_exhausted


def test_the_token_for_construction_is_spent_and_placed(scene):
    sol = scene.seat("sol", strategy_cards=["Construction"])
    hacan = scene.seat("hacan")

    sol.play("Construction")
    scene.play_on(until="follow")
    hacan.choose("follow")
    scene.play_on()

    assert hacan.sheet.tokens["strategy"] == 1
    assert scene.game.systems["304"].tokens == ["hacan"]


def test_the_last_mech_cannot_be_produced_on_two_planets_at_once(scene):
    units = {"Arretze": "space dock, 3 mechs", "Hercant": "space dock"}
    hacan = scene.seat("hacan", units=units, trade_goods=4)
    hacan.activate(hacan.sheet.home)
    while hacan.topic != "produce":
        hacan.answer({})

    assert hacan.question.refusal({"mech/arretze": 1, "mech/hercant": 1}).rule == Rule.COMPONENT_LIMITATIONS
    assert not hacan.question.refusal({"mech/hercant": 1})

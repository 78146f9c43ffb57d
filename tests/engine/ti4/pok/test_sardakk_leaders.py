"""The leaders and the mech of Sardakk N'orr."""

import pytest

from data.ti4 import Rule
from tests.actor import refused

GHOM = ["G'hom Sek'kus"]


def test_tro_adds_two_infantry_as_anyones_tactical_action_ends(scene):
    sol = scene.seat("sol")
    sardakk = scene.seat("sardakk", leaders=["T'ro"])

    sol.activate("301")
    sardakk.play("T'ro")

    assert sol.units("Jord") == {"infantry": 2}


def test_tro_needs_a_planet_of_that_player_in_the_active_system(scene):
    sol = scene.seat("sol")
    scene.seat("sardakk", leaders=["T'ro"])

    sol.activate("304")

    assert scene.awaited == {"sol": "end_turn"}


def test_ghom_sekkus_lands_one_from_each_adjacent_planet_without_a_ship(scene):
    scene.tiles({"201": "Wellon"})
    sardakk = scene.seat("sardakk", units={"Quinarra": "2 infantry", "Tren'lak": "mech"}, leaders=GHOM)

    sardakk.activate("201")
    with refused(Rule.INVASION):
        sardakk.pick_units("2 infantry from Quinarra")
    sardakk.pick_units("infantry from Quinarra, mech")
    sardakk.land("infantry on Wellon, mech on Wellon")

    assert (sardakk.units("Wellon"), sardakk.units("Quinarra")) == ({"infantry": 1, "mech": 1}, {"infantry": 1})
    assert "wellon" in sardakk.planets
    assert len(scene.game.units_in("201")) == 2


def test_whoever_ghom_sekkus_does_not_commit_stays_at_home(scene):
    scene.tiles({"201": "Wellon"})
    sardakk = scene.seat("sardakk", units={"Quinarra": "infantry"}, leaders=GHOM)

    sardakk.activate("201")
    sardakk.pick_units("infantry")
    sardakk.decline("land")

    assert sardakk.units("Quinarra") == {"infantry": 1}


def test_ghom_sekkus_takes_one_of_a_kind_from_a_planet_not_one_of_each(scene):
    scene.tiles({"201": "Wellon"})
    sardakk = scene.seat("sardakk", units={"Quinarra": "infantry, mech"}, leaders=GHOM)

    sardakk.activate("201")

    with refused(Rule.INVASION):
        sardakk.pick_units("infantry, mech")


def test_ghom_sekkus_brings_nobody_from_under_a_command_token(scene):
    scene.tiles({"201": "Wellon"})
    sardakk = scene.seat("sardakk", units={"Quinarra": "infantry"}, leaders=GHOM, activated=["301"])

    sardakk.activate("201")

    assert sardakk.topic == "end_turn"


def test_a_ceasefire_stops_ghom_sekkus(scene):
    scene.tiles({"201": "Wellon"})
    sardakk = scene.seat("sardakk", units={"Quinarra": "infantry"}, leaders=GHOM)
    sol = scene.seat("sol", units={"Wellon": "infantry"}, notes=["ceasefire/sardakk"])

    sardakk.activate("201")
    sol.play("Ceasefire")

    assert sardakk.topic == "end_turn"


@pytest.mark.parametrize(("face", "topic"), [(3, "end_turn"), (4, "land")])
def test_ghom_sekkus_rolls_for_those_who_come_out_of_a_gravity_rift(scene, face, topic):
    scene.tiles({"201": "Wellon", "101": "Cormund"})
    sardakk = scene.seat("sardakk", units={"Cormund": "infantry"}, leaders=GHOM)
    scene.dice(face)

    sardakk.activate("201")
    sardakk.pick_units("infantry")

    assert sardakk.topic == topic


@pytest.mark.parametrize(("planets", "unlocked"), [(["Abyz", "Fria"], True), (["Abyz", "Jord"], False)])
def test_ghom_sekkus_unlocks_with_five_planets_outside_the_homes(scene, planets, unlocked):
    scene.tiles({"201": "Wellon", "102": "Bereg", "103": "Abyz"})
    sardakk = scene.seat(
        "sardakk", units={"301": "carrier, infantry"}, planets=["Bereg", "Lirta IV", *planets], locked=GHOM
    )
    scene.seat("sol")

    sardakk.attack("201", with_="carrier, infantry")
    sardakk.land("infantry on Wellon")

    assert ("ghom_sekkus" in sardakk.sheet.leaders) is unlocked


def test_shval_lands_past_a_fleet_and_gives_up_the_ships(scene):
    sardakk = scene.seat("sardakk", units={"203": "dreadnought, carrier, 2 infantry"}, leaders=["Sh'val, Harbinger"])
    sol = scene.seat("sol", units={"304": "2 cruisers", "Jord": "infantry, pds"}, planets=["Mecatol Rex"])
    scene.dice(10, 10, 1)

    sardakk.attack("304", with_="dreadnought, carrier, 2 infantry")
    sardakk.play("shval")
    sardakk.land("2 infantry on Jord")
    assert sol.question.about == ("jord",)
    scene.play_on()

    assert (sardakk.units("304"), sardakk.units("Jord"), sol.units("304")) == ({}, {"infantry": 1}, {"cruiser": 2})
    assert (scene.dice_left, scene.game.purged) == ([], ["shval"])


def test_shval_is_not_offered_where_there_is_no_planet(scene):
    sardakk = scene.seat("sardakk", units={"301": "carrier, infantry"}, leaders=["Sh'val, Harbinger"])

    sardakk.attack("201", with_="carrier, infantry")

    assert sardakk.topic == "end_turn"


def test_the_exoskeleton_adds_a_hit_to_those_of_the_round(scene):
    sardakk = scene.seat("sardakk", units={"203": "carrier, mech"})
    sol = scene.seat("sol", units={"Jord": "2 infantry"})
    scene.dice(10, 10, 1)

    sardakk.attack("304", with_="carrier, mech")
    sardakk.land("mech on Jord")
    scene.play_on()

    assert (sol.units("Jord"), sardakk.units("Jord")) == ({}, {"mech": 1})


def test_the_exoskeleton_does_not_answer_a_space_cannon(scene):
    sardakk = scene.seat("sardakk", units={"203": "carrier, mech"})
    sol = scene.seat("sol", units={"Jord": "infantry, pds"})
    scene.dice(10, 1, 10)

    sardakk.attack("304", with_="carrier, mech")
    sol.decline()
    sardakk.land("mech on Jord")
    scene.play_on()

    assert (sol.units("Jord"), sardakk.units("Jord")) == ({"infantry": 1, "pds": 1}, {})

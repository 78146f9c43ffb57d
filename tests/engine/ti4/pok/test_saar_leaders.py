"""The leaders and the mech of the Clan of Saar."""

import pytest

from data.ti4 import Rule
from tests.actor import refused

NEBULA = 42


@pytest.mark.parametrize("tiles", [{}, {"201": NEBULA}])
def test_captain_mendosa_makes_one_ship_of_any_player_as_fast_as_the_fastest(scene, tiles):
    scene.tiles(tiles)
    sol = scene.seat("sol", units={"201": "2 carriers"})
    saar = scene.seat("saar", units={"304": "cruiser"}, leaders=["Captain Mendosa"])

    sol.activate("000")
    saar.play("Captain Mendosa")
    with refused(Rule.MOVEMENT):
        sol.move("2 carriers")
    sol.move("carrier")

    assert (sol.units("000"), scene.game.effects) == ({"carrier": 1}, [])


def test_gravity_drive_adds_to_the_move_that_captain_mendosa_gives(scene):
    saar = scene.seat("saar", units={"301": "carrier"}, technologies=["Gravity Drive"], leaders=["Captain Mendosa"])
    scene.seat("sol", units={"304": "cruiser"})

    saar.activate("000")
    saar.play("Captain Mendosa")

    assert saar.options == ["carrier/301"]


def test_captain_mendosa_copies_no_bonus(scene):
    sol = scene.seat("sol", units={"101": "carrier"}, technologies=["Gravity Drive"])
    scene.seat("saar", units={"304": "dreadnought"}, leaders=["Captain Mendosa"])

    sol.activate("000")

    assert scene.awaited == {"sol": "move"}


def test_the_ship_beside_that_of_captain_mendosa_makes_no_detour_for_cargo(scene):
    scene.tiles({"106": "Wellon"})
    units = {"101": "2 carriers", "Wellon": "5 infantry", "301": "cruiser"}
    saar = scene.seat("saar", units=units, leaders=["Captain Mendosa"])

    saar.activate("000")
    saar.play("Captain Mendosa")
    with refused(Rule.TRANSPORT):
        saar.move("2 carriers, 5 infantry")
    saar.move("2 carriers, 4 infantry")

    assert saar.units("000") == {"carrier": 2, "infantry": 4}


def test_rowl_sarrig_sends_fighters_and_infantry_to_other_docks_before_capacity_counts(scene):
    scene.tiles({"102": "Wellon"})
    units = {"301": "space dock, 4 fighters", "101": "space dock", "102": "space dock"}
    saar = scene.seat("saar", units=units, planets=["Wellon"], locked=["Rowl Sarrig"])

    saar.activate("301")
    scene.play_on(until="produce")
    saar.produce("2 fighters, 2 infantry on Ragh, destroyer")
    with refused(Rule.PRODUCING_UNITS):
        saar.answer({"fighter/101": 2, "fighter/102": 1})
    saar.answer({"fighter/101": 2, "infantry/102/wellon": 1})

    assert (saar.units("101")["fighter"], saar.units("301")["fighter"]) == (2, 4)
    assert (saar.units("Wellon"), saar.units("Ragh")) == ({"infantry": 1}, {"infantry": 1})


@pytest.mark.parametrize(("blockade", "topic"), [({}, "relocate"), ({"102": "cruiser"}, "end_turn")])
def test_rowl_sarrig_sends_nothing_to_a_blockaded_dock_of_an_ally(scene, blockade, topic):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"Jord": "space dock", "Wellon": "space dock"}, notes_in_play=["alliance/saar"])
    scene.seat("saar", units=blockade, leaders=["Rowl Sarrig"])

    sol.activate("301")
    sol.produce("2 infantry")

    assert sol.topic == topic


def test_gurno_aggero_destroys_the_fighters_and_infantry_of_others_next_to_a_dock(scene):
    scene.tiles({"102": "Arnor"})
    saar = scene.seat("saar", units={"101": "space dock", "Lor": "infantry"}, leaders=["Gurno Aggero"])
    sol = scene.seat("sol", units={"102": "carrier, 2 fighters, infantry", "Arnor": "2 infantry, mech"})

    saar.play("Gurno Aggero")

    assert (sol.units("102"), sol.units("Arnor")) == ({"carrier": 1}, {"mech": 1})
    assert saar.units("Lor") == {"infantry": 1}


def test_gurno_aggero_does_not_strike_the_system_of_the_dock(scene):
    scene.tiles({"101": "Wellon"})
    saar = scene.seat("saar", units={"101": "space dock"}, leaders=["Gurno Aggero"])
    scene.seat("sol", units={"Wellon": "infantry"})

    assert not saar.can_play("Gurno Aggero")


def test_a_scavenger_zeta_is_deployed_on_each_planet_with_the_trade_good_from_scavenge(scene):
    scene.tiles({"102": "Arnor"})
    saar = scene.seat("saar", units={"101": "carrier, 2 infantry"})

    saar.attack("102", with_="carrier, 2 infantry")
    saar.land("infantry on Arnor, infantry on Lor")
    saar.play("Scavenger Zeta")
    saar.play("Scavenger Zeta")

    assert saar.units("Arnor") == saar.units("Lor") == {"mech": 1, "infantry": 1}
    assert saar.sheet.trade_goods == 0


def test_the_scavenger_zeta_comes_after_exploring(scene):
    scene.tiles({"102": "Quann"})
    scene.finds("Demilitarized Zone")
    saar = scene.seat("saar", units={"101": "carrier, infantry"})

    saar.attack("102", with_="carrier, infantry")
    saar.land("infantry on Quann")

    assert (saar.topic, saar.sheet.trade_goods) == ("end_turn", 1)

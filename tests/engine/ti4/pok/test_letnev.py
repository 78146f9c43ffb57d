"""The leaders and the mech of the Barony of Letnev."""

import pytest

from data.ti4 import Phase


def test_viscount_unlenn_gives_a_ship_another_die_in_the_combat_of_others(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    letnev = scene.seat("letnev", leaders=["Viscount Unlenn"])
    scene.dice(1, 1, 10)

    sol.attack("102", with_="cruiser")
    letnev.play("Viscount Unlenn", "cruiser/hacan")

    assert (sol.units("102"), hacan.units("102")) == ({}, {"cruiser": 1})


def test_viscount_unlenn_adds_nothing_to_a_barrage(scene):
    letnev = scene.seat("letnev", units={"101": "destroyer"}, leaders=["Viscount Unlenn"])
    scene.seat("hacan", units={"102": "carrier, fighter"})
    scene.dice(10, 1, 10, 1, 1)

    letnev.attack("102", with_="destroyer")
    letnev.play("Viscount Unlenn", "destroyer/letnev")

    assert scene.dice_left == []
    assert letnev.topic == "end_turn"


def test_rear_admiral_farran_pays_for_each_of_his_own_units_that_sustains_damage(scene):
    letnev = scene.seat("letnev", units={"101": "2 dreadnoughts"}, leaders=["Rear Admiral Farran"])
    hacan = scene.seat("hacan", units={"102": "dreadnought, cruiser"})
    scene.dice(10, 1, 10, 10, 10, 10, 1, 1)

    letnev.attack("102", with_="2 dreadnoughts")
    letnev.sustain("2 dreadnoughts")
    hacan.sustain("dreadnought")

    assert (letnev.sheet.trade_goods, hacan.sheet.trade_goods) == (2, 0)


@pytest.mark.parametrize(("fleet_pool", "unlocked"), [(3, True), (2, False)])
def test_rear_admiral_farran_unlocks_only_with_five_ships_that_may_stay(scene, fleet_pool, unlocked):
    fleets = {"101": "2 cruisers", "102": "3 cruisers"}
    letnev = scene.seat("letnev", units=fleets, tokens=(3, fleet_pool, 2), locked=["Rear Admiral Farran"])

    letnev.attack("102", with_="2 cruisers")
    scene.play_on()

    assert ("rear_admiral_farran" in letnev.sheet.leaders) is unlocked


@pytest.mark.parametrize("custodians_taken", [False, True])
def test_darktalon_treilla_lifts_the_fleet_limit_until_the_round_is_over(scene, custodians_taken):
    fleets = {"101": "5 cruisers", "102": "5 destroyers", "103": "3 cruisers"}
    letnev = scene.seat("letnev", units=fleets, leaders=["Darktalon Treilla"])
    scene.law("Fleet Regulations")
    scene.start(custodians_taken=custodians_taken, agendas=["Mutiny", "Economic Equality"])

    letnev.play("Darktalon Treilla")
    letnev.end_turn()
    letnev.attack("102", with_="5 cruisers from 101")
    letnev.end_turn()
    letnev.pass_()
    scene.play_on(until="trim_fleet")

    assert letnev.units("102") == {"cruiser": 5, "destroyer": 5}
    assert letnev.topic == "trim_fleet"
    assert scene.game.phase is (Phase.AGENDA if custodians_taken else Phase.STATUS)


def test_the_dunlain_reaper_replaces_one_infantry_a_round(scene):
    scene.tiles({"102": "Wellon"})
    letnev = scene.seat("letnev", units={"101": "carrier, 2 infantry"}, trade_goods=4)
    scene.seat("hacan", units={"Wellon": "infantry"})
    scene.dice(1, 1, 1)

    letnev.attack("102", with_="carrier, 2 infantry")
    letnev.land("2 infantry on Wellon")
    letnev.play("Dunlain Reaper")
    letnev.pay(trade_goods=2)

    assert letnev.units("Wellon") == {"mech": 1, "infantry": 1}
    assert (letnev.sheet.trade_goods, scene.dice_left) == (2, [])
    assert letnev.can_play("Dunlain Reaper")


def test_the_dunlain_reaper_needs_an_infantry_to_replace(scene):
    scene.tiles({"102": "Wellon"})
    letnev = scene.seat("letnev", units={"101": "carrier, mech"})
    scene.seat("hacan", units={"Wellon": "infantry"})
    scene.dice(6, 1)

    letnev.attack("102", with_="carrier, mech")
    letnev.land("mech on Wellon")

    assert "wellon" in letnev.planets

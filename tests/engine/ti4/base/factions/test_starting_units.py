"""The units that are printed on a faction's sheet, each beside the common one that the Hacan have."""

import pytest

from tests.engine.ti4.base.factions.wellon import invade_wellon
from tests.engine.ti4.rules.landmarks import HIT


def beside_the_hacan(faction, special, common):
    return pytest.mark.parametrize(("faction", "expected"), [(faction, special), ("hacan", common)])


def most_infantry_aboard(scene, faction, ship):
    player = scene.seat(faction, units={"101": ship, "Wellon": "9 infantry"})
    scene.tiles({"101": "Wellon"})
    player.activate("102")
    return player.question.room({f"{ship}/101": 1}, player.question.by_id["infantry/101/wellon"])


@beside_the_hacan("sol", 6, 4)
def test_advanced_carrier_i_carries_more(scene, faction, expected):
    assert most_infantry_aboard(scene, faction, "carrier") == expected


@beside_the_hacan("l1z1x", 2, 1)
def test_super_dreadnought_i_carries_more(scene, faction, expected):
    assert most_infantry_aboard(scene, faction, "dreadnought") == expected


@beside_the_hacan("sardakk", 1, 3)
def test_exotrireme_i_bombards_with_two_dice_on_a_four(scene, faction, expected):
    scene.tiles({"102": "Wellon"})
    player = scene.seat(faction, units={"101": "dreadnought"})
    winnu = scene.seat("winnu", units={"Wellon": "3 infantry"})
    scene.dice(4, 4)

    player.attack("102", with_="dreadnought")
    player.take_suggestion("bombard")

    assert winnu.units("Wellon") == {"infantry": expected}


@beside_the_hacan("naalu", {}, {"cruiser": 1})
def test_hybrid_crystal_fighter_i_hits_on_an_eight(scene, faction, expected):
    scene.tiles({"102": "Wellon"})
    winnu = scene.seat("winnu", units={"101": "cruiser"})
    scene.seat(faction, units={"102": "fighter", "Wellon": "space dock"}, tokens=(3, 3, 0))
    scene.dice(HIT, 8)

    winnu.attack("102", with_="cruiser")

    assert winnu.units("102") == expected


@beside_the_hacan("sol", {}, {"infantry": 1})
def test_spec_ops_i_hit_on_a_seven(scene, faction, expected):
    player = scene.seat(faction, units={"101": "carrier, infantry"})
    winnu = scene.seat("winnu", units={"Wellon": "infantry"})
    scene.dice(7, HIT)

    invade_wellon(player)

    assert winnu.units("Wellon") == expected


@beside_the_hacan("arborec", "produce", "end_turn")
def test_letani_warrior_i_produces(scene, faction, expected):
    player = scene.seat(faction, units={"Mecatol Rex": "infantry"})

    player.activate("000")

    assert player.topic == expected


@beside_the_hacan("saar", ["space_dock/101"], [])
def test_floating_factory_i_moves(scene, faction, expected):
    scene.tiles({"101": "Wellon"})
    player = scene.seat(faction, units={"101" if faction == "saar" else "Wellon": "space dock"})

    player.activate("102")

    assert [option for option in player.options if option.startswith("space_dock")] == expected


@beside_the_hacan("muaat", True, False)
def test_prototype_war_sun_i_needs_no_technology(scene, faction, expected):
    player = scene.seat(faction, units={"Mecatol Rex": "space dock"}, trade_goods=12)

    player.activate("000")

    assert ("war_sun" in player.options) is expected

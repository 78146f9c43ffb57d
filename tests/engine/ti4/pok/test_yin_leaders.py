"""The leaders and the mech of the Yin Brotherhood, as first printed."""

from dataclasses import replace

import pytest

from engine.core.question import named
from engine.ti4.computer.cards import for_the_battle
from engine.ti4.computer.outlook import Outlook
from engine.ti4.orders.this_battle import FightItOut

OMAR = ["Brother Omar"]


def lose_a_ship(scene, ship, *dice):
    yin = scene.seat("yin", units={"301": ship}, leaders=["Brother Milor"])
    sol = scene.seat("sol", units={"201": "carrier"})
    scene.dice(1, 10, *dice)

    yin.attack("201", with_=ship)
    while yin.topic == "announce_retreat":
        yin.decline()

    return yin, sol


def test_brother_milor_keeps_a_combat_going_with_two_fighters(scene):
    yin, sol = lose_a_ship(scene, "cruiser", 10, 1, 1)

    yin.play("Brother Milor")
    scene.play_on()

    assert (sol.units("201"), scene.dice_left) == ({}, [])
    assert yin.units("201") == {}  # They have no capacity.


def test_brother_milor_does_not_replace_a_carrier(scene):
    yin, _sol = lose_a_ship(scene, "carrier")

    assert (yin.topic, "brother_milor" in yin.sheet.exhausted) == ("end_turn", False)


@pytest.mark.parametrize(("holdings", "open_"), [({"leaders": OMAR}, True), ({"locked": OMAR}, False)])
def test_brother_omar_meets_one_biotic_prerequisite(scene, holdings, open_):
    yin = scene.seat("yin", strategy_cards=["Technology"], **holdings)

    yin.play("Technology")

    assert (yin.can_play("Dacxive Animators"), yin.can_play("Hyper Metabolism")) == (open_, False)


def test_brother_omar_adds_an_infantry_to_each_payment(scene):
    yin = scene.seat("yin", units={"Darien": "space dock"}, leaders=OMAR, exhausted=["Darien"], trade_goods=3)

    yin.activate("301")
    yin.produce("9 infantry")

    assert (yin.units("Darien")["infantry"], yin.sheet.trade_goods) == (9, 0)


def indoctrinate(scene, home=None, **holdings):
    yin = scene.seat("yin", units={"203": "carrier, infantry", **(home or {})}, **holdings)
    scene.seat("sol", units={"Jord": "infantry"})

    yin.attack("304", with_="carrier, infantry")
    yin.land("infantry on Jord")
    yin.play("Indoctrination")
    return yin


def test_brother_omar_unlocks_with_indoctrination(scene):
    yin = indoctrinate(scene, locked=OMAR)
    assert yin.sheet.leaders == []

    yin.choose("infantry")

    assert (yin.sheet.leaders, yin.units("Jord")) == (["brother_omar"], {"infantry": 2})


def test_moyins_ashes_is_paid_for_together_with_the_indoctrination(scene):
    yin = indoctrinate(scene)

    yin.choose("mech")

    assert yin.units("Jord") == {"infantry": 1, "mech": 1}
    assert "darien" in yin.exhausted_planets


@pytest.mark.parametrize("holdings", [{"home": {"Darien": "4 mechs"}}, {"exhausted": ["Darien"], "trade_goods": 2}])
def test_moyins_ashes_needs_a_piece_and_the_third_influence(scene, holdings):
    yin = indoctrinate(scene, **holdings)

    assert yin.units("Jord") == {"infantry": 2}


def test_dannel_readies_each_planet_or_doubles_its_infantry(scene):
    scene.tiles({"201": "Abyz", "101": "Wellon"})
    yin = scene.seat(
        "yin",
        units={"Darien": "infantry", "Abyz": "3 infantry, mech", "Wellon": "2 infantry"},
        planets=["Fria"],
        exhausted=["Darien", "Abyz", "Fria"],
        leaders=["Dannel of the Tenth"],
    )

    yin.play("Dannel of the Tenth", "Darien")

    assert [yin.units(planet)["infantry"] for planet in ("Darien", "Abyz", "Wellon")] == [1, 6, 4]
    assert (yin.exhausted_planets, yin.units("Abyz")["mech"]) == (["abyz"], 1)


@pytest.mark.parametrize("is_ordered", [True, False])
def test_an_order_for_the_battle_does_not_spend_brother_milor_on_the_enemy(scene, is_ordered):
    yin = scene.seat("yin", units={"301": "dreadnought"}, leaders=["Brother Milor"])
    sol = scene.seat("sol", units={"201": "cruiser"})
    scene.start()
    scene.dice(10, 1)
    if is_ordered:
        FightItOut(player="yin", turn=scene.game.turns, system="201", cards=["brother_milor"]).file(scene.game)

    yin.attack("201", with_="dreadnought")
    while yin.topic == "announce_retreat":
        yin.decline()

    assert (sol.units("201"), yin.sheet.exhausted[1:]) == ({}, [])
    assert yin.can_play("Brother Milor") is not is_ordered


def test_the_computer_names_for_a_battle_only_what_it_can_judge_for_all_of_it(scene):
    yin = scene.seat("yin", units={"301": "cruiser"}, leaders=["Brother Milor"], hand=["Scramble Frequency"])
    scene.seat("sol", units={"201": "cruiser"})
    yin.attack("201", with_="cruiser")
    question = replace(yin.question, options=named(["brother_milor", "scramble_frequency"]))

    assert for_the_battle(Outlook(scene.game.view("yin"), "yin"), question) == {"brother_milor": 1}

"""The omega printings of the Yin's leaders."""

import pytest

from data.ti4 import Phase
from engine.ti4.odds.attacks import battles_ahead
from engine.ti4.rules.units import Destroy

OMAR = ["Brother Omar"]
DANNEL = "Dannel of the Tenth"


def test_brother_milor_replaces_anyones_last_defender_with_two_infantry(scene):
    hacan = scene.seat("hacan", units={"203": "carrier, infantry"})
    sol = scene.seat("sol", units={"Jord": "infantry"})
    yin = scene.seat("yin", leaders=["Brother Milor"])
    scene.dice(10, 1, 1, 10, 1)

    hacan.attack("304", with_="carrier, infantry")
    hacan.land("infantry on Jord")
    yin.play("Brother Milor")

    assert (sol.units("Jord"), hacan.units("Jord")) == ({"infantry": 2}, {})


@pytest.mark.parametrize(
    ("phase", "kind", "offered"),
    [(Phase.ACTION, "carrier", True), (Phase.STRATEGY, "carrier", False), (Phase.ACTION, "pds", False)],
)
def test_brother_milor_is_for_ships_and_ground_forces_in_the_action_phase(scene, phase, kind, offered):
    yin = scene.seat("yin", units={"301": "carrier", "Darien": "pds"}, leaders=["Brother Milor"])
    scene.start(phase)

    scene.interrupt(Destroy(units=[unit for unit in scene.game.units.values() if unit.kind == kind]))

    assert yin.can_play("Brother Milor") is offered


def test_brother_milor_wins_the_combat_that_the_van_hauge_ends(scene):
    yin = scene.seat("yin", units={"301": "damaged flagship"}, leaders=["Brother Milor"])
    scene.seat("sol", units={"201": "carrier"})
    scene.dice(1, 1, 10)

    yin.attack("201", with_="flagship")
    scene.play_on(until="react")
    yin.decline()  # The carrier, in the blast.
    yin.play("Brother Milor")

    assert "Yin wins the combat" in scene.log()


def research(scene, **holdings):
    yin = scene.seat("yin", strategy_cards=["Technology"], leaders=OMAR, **holdings)
    scene.seat("sol", technologies=["Assault Cannon", "Dacxive Animators", "Advanced Carrier II", "Gravity Drive"])
    yin.play("Technology")
    return yin


def test_brother_omar_trades_an_infantry_for_the_prerequisites_of_what_another_owns(scene):
    yin = research(scene, units={"Darien": "2 infantry"})
    assert not any(map(yin.can_play, ["Duranium Armor", "Carrier II", "Advanced Carrier II"]))

    yin.choose("Assault Cannon")

    assert (yin.sheet.technologies, yin.units("Darien")) == (["assault_cannon"], {"infantry": 1})


def test_brother_omar_takes_no_infantry_where_his_prerequisite_is_enough(scene):
    yin = research(scene, units={"Darien": "infantry"})

    yin.choose("Dacxive Animators")

    assert (yin.sheet.technologies, yin.units("Darien")) == (["dacxive_animators"], {"infantry": 1})


def test_brother_omar_is_one_choice_beside_a_specialty(scene):
    scene.tiles({"201": "Gral"})
    yin = research(scene, units={"Darien": "infantry"}, planets=["Gral"])

    yin.choose("Gravity Drive")
    assert yin.options == ["gral", "brother_omar"]
    yin.choose("Gral")

    assert yin.units("Darien") == {"infantry": 1}


def test_brother_omar_needs_an_infantry(scene):
    assert not research(scene).can_play("Assault Cannon")


def test_brother_omar_unlocks_with_devotion_and_not_with_a_mere_combat(scene):
    yin = scene.seat("yin", units={"301": "2 cruisers"}, locked=OMAR)
    scene.seat("sol", units={"201": "2 carriers"})
    scene.dice(10, 1, 1, 1)

    yin.attack("201", with_="2 cruisers")
    scene.play_on(until="react")
    assert yin.sheet.leaders == []
    yin.play("Devotion")

    assert yin.sheet.leaders == ["brother_omar"]


def test_dannel_invades_several_systems_past_the_space_cannons(scene):
    scene.tiles({"102": "Wellon", "104": "Lodor"})
    yin = scene.seat("yin", leaders=[DANNEL])
    sol = scene.seat("sol", units={"Lodor": "2 infantry, pds", "104": "dreadnought"})
    scene.dice(10, 1, 1, 1)

    yin.play(DANNEL)
    assert set(yin.options) == {"wellon", "lodor", "mallice"} & set(scene.game.planets)
    yin.answer({"wellon": 1, "lodor": 2})
    yin.choose("104")
    assert [battle.planet for battle in battles_ahead(scene.game.view("yin"))] == ["lodor"]
    yin.play("Indoctrination", "infantry")

    assert (yin.units("Lodor"), yin.units("Wellon"), sol.units("Lodor")) == ({"infantry": 3}, {"infantry": 1}, {})
    assert {"lodor", "wellon"} < set(yin.planets)
    assert (yin.topic, scene.game.systems["104"].tokens) == ("end_turn", [])


def test_a_parley_sends_dannels_infantry_into_a_space_without_capacity(scene):
    scene.tiles({"104": "Lodor"})
    yin = scene.seat("yin", leaders=[DANNEL])
    sol = scene.seat("sol", planets=["Lodor"], hand=["Parley"])

    yin.play(DANNEL)
    yin.answer({"lodor": 3})
    sol.play("Parley")

    assert (scene.game.units_of("yin"), "lodor" in sol.planets) == ([], True)

"""A ship that stays in the active system lifts ground forces off its planets: rule 83.1."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.computer.seat import let_play


def on_abyz(scene, fleet="carrier", infantry=2, **holdings):
    """Fria is the other planet of the system."""
    scene.tiles({"102": "Abyz"})
    return scene.seat("hacan", units={"102": fleet, "Abyz": f"{infantry} infantry"}, **holdings)


def test_a_carrier_that_stays_lifts_infantry_from_one_planet_to_invade_the_other(scene):
    hacan = on_abyz(scene)

    hacan.attack("102", with_="infantry from Abyz")
    hacan.land("infantry on Fria")

    assert (hacan.units("Abyz"), hacan.units("Fria")) == ({"infantry": 1}, {"infantry": 1})
    assert "fria" in hacan.planets
    assert "lifts 1 infantry off Abyz" in scene.log()


def test_a_ship_without_capacity_lifts_nothing(scene):
    hacan = on_abyz(scene, "destroyer")

    hacan.activate("102")

    assert hacan.topic == "end_turn"


def test_no_more_are_lifted_than_the_ships_can_carry(scene):
    hacan = on_abyz(scene, "dreadnought")
    hacan.activate("102")

    with refused(Rule.CAPACITY):
        hacan.move("2 infantry")
    hacan.move("infantry")

    assert hacan.units("102") == {"dreadnought": 1, "infantry": 1}


def test_a_ship_that_stays_fetches_nothing_from_elsewhere(scene):
    scene.tiles({"102": "Abyz", "101": "Wellon"})
    hacan = scene.seat(
        "hacan", units={"102": "carrier", "Abyz": "infantry", "101": "dreadnought", "Wellon": "2 infantry"}
    )
    hacan.activate("102")

    with refused(Rule.TRANSPORT):
        hacan.move("dreadnought, 2 infantry from Wellon, infantry from Abyz")
    hacan.move("dreadnought, infantry from Wellon, infantry from Abyz")

    assert hacan.units("102") == {"carrier": 1, "dreadnought": 1, "infantry": 2}


def test_lifting_moves_no_ship_into_the_system(scene):
    """Experimental Battlestation answers only ships that arrive."""
    hacan = on_abyz(scene)
    scene.tiles({"101": "Wellon"})
    scene.seat("sol", units={"Wellon": "space dock"}, hand=["Experimental Battlestation"])

    hacan.attack("102", with_="infantry")

    assert scene.awaited == {"hacan": "land"}


def test_a_ceasefire_keeps_ships_out_but_lets_those_that_are_there_lift(scene):
    scene.tiles({"102": "Abyz"})
    hacan = scene.seat("hacan", units={"102": "carrier", "Abyz": "2 infantry", "101": "cruiser"})
    sol = scene.seat("sol", units={"Fria": "space dock"}, notes=["ceasefire/hacan"])
    hacan.activate("102")
    sol.play("Ceasefire")

    with refused(Rule.MOVEMENT):
        hacan.move("cruiser")
    hacan.move("infantry")
    hacan.land("infantry on Fria")

    assert "fria" in hacan.planets


@pytest.mark.parametrize(
    ("fleet", "defenders", "lifted"),
    [
        ("carrier", "", 1),
        ("carrier", "infantry", 3),
        ("carrier, 2 fighters", "infantry", 2),
        ("carrier, infantry", "", 0),
    ],
)
def test_what_the_other_planet_calls_for_is_suggested_as_far_as_there_is_room(scene, fleet, defenders, lifted):
    hacan = on_abyz(scene, fleet, infantry=3)
    scene.seat("sol", units={"Fria": defenders})

    hacan.activate("102")

    assert sum(hacan.question.suggest().values()) == lifted


def test_a_planned_turn_lifts_and_lands(scene):
    sol = scene.seat("sol")
    hacan = on_abyz(scene)
    hacan.order("plan/turn", "tactical_action", "102", "infantry/102/abyz", "infantry/fria", None)

    sol.pass_()

    assert "fria" in hacan.planets


def test_a_computer_player_takes_the_other_planet_from_the_first(scene):
    hacan = on_abyz(scene, tokens=(1, 3, 0))

    let_play(hacan)

    assert "fria" in hacan.planets

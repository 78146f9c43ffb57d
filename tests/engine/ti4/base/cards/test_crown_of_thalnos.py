"""The Crown's holder chooses whose dice are rolled again, since those units are at stake."""

import pytest


def crowned(scene, fleet, *dice):
    scene.law("The Crown of Thalnos", owner="sol")
    sol = scene.seat("sol", units={"101": fleet})
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(*dice)

    sol.attack("102", with_=fleet)
    sol.play("The Crown of Thalnos")
    return sol


@pytest.mark.parametrize(("risked", "damaged"), [("dreadnought/damaged", {}), ("dreadnought", {"dreadnought": 1})])
def test_of_like_ships_the_holder_risks_the_damaged_or_the_whole_one(scene, risked, damaged):
    sol = crowned(scene, "dreadnought, damaged dreadnought, cruiser", 1, 2, 10, 1, 1)

    sol.confirm("dreadnought/miss", risked)

    assert (sol.units("102"), sol.damaged("102")) == ({"dreadnought": 1, "cruiser": 1}, damaged)


def test_the_damaged_ship_is_suggested(scene):
    sol = crowned(scene, "dreadnought, damaged dreadnought", 1, 2)

    sol.answer({"dreadnought/miss": 1})

    assert sol.question.suggest() == {"dreadnought/damaged": 1}


@pytest.mark.parametrize(("answer", "left"), [(None, 2), ({"war_sun/1": 2}, 1)])
def test_the_dice_of_a_war_sun_that_has_hit_are_suggested_before_lower_ones(scene, answer, left):
    sol = crowned(scene, "2 war suns", 1, 1, 1, 10, 2, 2, 1, 1, 1)

    sol.answer({"war_sun/miss": 2})
    assert scene.words(sol.question.options[0].name) == "War Sun that rolled 10 2 2"
    sol.answer(answer or sol.question.suggest())

    assert sol.units("102") == {"war_sun": left}


def test_nothing_more_is_asked_when_all_the_misses_are_rolled_again(scene):
    sol = crowned(scene, "dreadnought, damaged dreadnought", 1, 1, 10, 10, 1)

    sol.take_suggestion("reroll")

    assert (sol.topic, sol.units("102")) == ("end_turn", {"dreadnought": 2})

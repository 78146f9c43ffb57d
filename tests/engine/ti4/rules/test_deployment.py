"""Where the starting units stand: step 11 of the set-up."""

import pytest

from data.ti4 import Colour, Phase, Rule
from engine.core.command import advance
from engine.ti4.setup import Setup, new_game
from tests.actor import Actor, refused
from tests.engine.ti4.computer.seat import let_play


def opening(scene, *seats):
    game = new_game(Setup(colours=dict(zip(seats, Colour, strict=False))), "seed")
    advance(game)
    scene.restore(game.save())
    return [Actor(scene, seat) for seat in seats]


def test_starting_units_may_stand_on_any_home_planet(scene):
    hacan, *others = opening(scene, "hacan", "sol", "muaat")
    hacan.confirm(hacan.options[0], "space_dock/kamdorn", {"infantry/hercant": 3, "infantry/kamdorn": 1})
    assert set(scene.awaited) == {"sol", "muaat"}

    for other in others:
        other.take_suggestion("return_secret")

    assert scene.game.phase is Phase.STRATEGY
    assert [hacan.units(planet) for planet in ("Arretze", "Hercant", "Kamdorn")] == [
        {},
        {"infantry": 3},
        {"infantry": 1, "space_dock": 1},
    ]
    assert "places 3 infantry at Hercant" in scene.log()


def test_every_starting_unit_has_to_stand_on_a_home_planet(scene):
    jolnar, *_others = opening(scene, "jolnar", "sol", "muaat")
    jolnar.take_suggestion("return_secret")
    jolnar.take_suggestion("deploy")

    for wrong in ({}, {"pds/jol": 1}, {"pds/jol": 2, "pds/nar": 1}, {"pds/mecatol_rex": 2}):
        with refused(Rule.SETUP):
            jolnar.answer(wrong)
    jolnar.answer({"pds/jol": 2})
    scene.play_on("strategy_card")

    assert jolnar.units("Jol") == {"pds": 2, "infantry": 1}


@pytest.mark.parametrize(
    ("faction", "kinds"), [("sol", []), ("saar", ["infantry"]), ("xxcha", ["space_dock", "pds", "infantry"])]
)
def test_only_the_units_that_have_a_choice_of_planets_are_asked_about(scene, faction, kinds):
    player, *_others = opening(scene, faction, "hacan", "muaat")
    player.take_suggestion("return_secret")

    asked = []
    while player.question:
        asked += player.question.about
        player.take_suggestion("deploy")

    assert asked == kinds


def test_computer_players_keep_the_dock_on_the_richest_planet(scene):
    players = opening(scene, "hacan", "letnev", "xxcha")

    for player in players:
        let_play(player, until="strategy_card")

    assert scene.game.phase is Phase.STRATEGY
    assert players[0].units("Arretze") == {"space_dock": 1, "infantry": 2}
    assert "places" not in scene.log()

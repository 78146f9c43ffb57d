"""Typing the units and the leaders of the expansion."""

import pytest

from bot.games.ti4.typing.choices import play
from bot.games.ti4.typing.tactical import activate, move, produce
from tests.bot.typing.keyboard import Keyboard


@pytest.fixture
def sol(scene):
    scene.sets = ["pok"]
    units = {"301": "carrier", "Jord": "2 mechs, space dock"}
    return scene.seat("sol", units=units, leaders=["Jace X"], activated=["101"])


@pytest.mark.parametrize("words", ["carrier, 2 mechs", "Carrier 2 MECH"])
def test_mechs_are_moved_by_their_name(sol, words):
    keyboard = Keyboard(sol)
    keyboard.type(activate, "201")

    assert keyboard.type(move, words).answers[-1] == {"carrier/301": 1, "mech/301/jord": 2}


def test_a_mech_is_produced_by_its_name(sol):
    keyboard = Keyboard(sol)
    keyboard.type(activate, "home")

    assert {"mech/jord": 1} in keyboard.type(produce, "mech").answers


def test_a_hero_is_played_by_its_first_name(sol):
    assert Keyboard(sol).type(play, "jace").answers == [{"jace_x": 1}]

"""Typing what the Argent, the Naaz-Rokha and the Keleres are asked."""

import pytest

from bot.games.ti4.typing.choices import play
from bot.typing.typist import Typist
from tests.bot.typing.keyboard import Keyboard


@pytest.fixture
def scene(scene):
    scene.sets = ["pok", "codex"]
    return scene


def test_the_helix_protocol_is_typed_and_confirmed_as_one_draft(scene):
    units = {"101": "cruiser", "210": "carrier, 2 infantry"}
    argent = scene.seat("argent", units=units, activated=["105"], leaders=["Mirik Aun Sissiri"])

    Keyboard(argent).type(play, "mirik aun sissiri").type(Typist.say, "carrier, 2 inf").confirm()

    assert argent.units("105") == {"carrier": 1, "infantry": 2}


@pytest.mark.parametrize(("words", "ware"), [("relic", "relic"), ("token", "command_token")])
def test_what_fabrication_makes_is_typed(scene, words, ware):
    naaz = scene.seat("naaz_rokha", fragments=["cultural_relic_fragment"] * 2)

    assert Keyboard(naaz).type(play, "fabrication").type(Typist.say, words).last == {ware: 1}


def test_a_payment_in_commodities_is_typed(scene):
    keleres = scene.seat(
        "keleres", units={"Moll Primus": "space dock"}, leaders=["xander_alexin_victori_iii"], commodities=2
    )
    keleres.activate("301")
    keleres.pick_units("cruiser")

    assert Keyboard(keleres).type(Typist.say, "2 commodities").last == {"commodity": 2}
